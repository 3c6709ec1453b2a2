// A level of triangles, drawn with a depth buffer, whole or cut open above one storey.

/** @import {Camera} from './camera.js' */
/** @import {Model, Point} from './types.js' */
import { contextOf, make } from './dom.js';
import { GROUND, mix } from './terrain.js';
import { bytesOf } from './words.js';

/** In metres above a storey's floor: where the level is cut, and from where down what is drawn belongs to the one below. */
const CUT = 1.6;
const BELOW = -0.75;

/** In metres: a jump in depth that is drawn as an edge. */
const LEDGE = 0.12;

export class Scenery {
  /** The index of the storey that is shown, or -1 for all. */
  storey = -1;

  #picture = make('canvas');
  #drawnFor = '';
  #pixels = new Uint32Array();

  /** For each pixel: how near to the eye what it shows is, and its height. */
  #nearness = new Float32Array();
  #heights = new Float32Array();

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.corners = new Float32Array(bytesOf(model.triangles).buffer);
  }

  /** The heights between which entities and shapes are shown. */
  get range() {
    const { storeys } = this.model;
    if (this.storey < 0) return [-Infinity, Infinity];
    return [this.storey ? storeys[this.storey] + BELOW : -Infinity, (storeys[this.storey + 1] ?? Infinity) + BELOW];
  }

  /** @param {number} y */
  storeyAt(y) {
    return Math.max(0, this.model.storeys.filter((floor) => y >= floor + BELOW).length - 1);
  }

  /** That of the storey that is shown, or of the lowest. */
  heightAt() {
    return this.model.storeys[Math.max(0, this.storey)];
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  covers(left, top) {
    return Boolean(this.#pixels[Math.floor(top) * this.#picture.width + Math.floor(left)]);
  }

  /**
   * What a pixel showed when it was last drawn.
   * @param {Camera} camera
   * @param {number} left
   * @param {number} top
   * @returns {Point}
   */
  pointAt(camera, left, top) {
    const pixel = Math.floor(top) * this.#picture.width + Math.floor(left);
    return camera.pointAt(left, top, this.#pixels[pixel] ? this.#heights[pixel] : this.heightAt());
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  draw(context, camera) {
    const { centre, scale, yaw, pitch, width, height } = camera;
    const state = JSON.stringify([centre, scale, yaw, pitch, width, height, this.storey]);
    if (state !== this.#drawnFor) this.#render(camera);
    this.#drawnFor = state;
    context.drawImage(this.#picture, 0, 0);
  }

  /** @param {Camera} camera */
  #render(camera) {
    const image = new ImageData(camera.width, camera.height);
    const cut = this.storey < 0 ? Infinity : this.heightAt() + CUT;
    Object.assign(this.#picture, { width: image.width, height: image.height });
    this.#pixels = new Uint32Array(image.data.buffer);
    this.#nearness = new Float32Array(this.#pixels.length).fill(-Infinity);
    this.#heights = new Float32Array(this.#pixels.length);
    for (let at = 0; at < this.corners.length; at += 9) this.#fill(this.corners.subarray(at, at + 9), camera, cut);
    this.#outline(image.width, LEDGE + 4 / camera.scale);
    contextOf(this.#picture).putImageData(image, 0, 0);
    if (camera.view !== 'side') this.#drawSection(camera, cut);
  }

  /**
   * @param {Float32Array} triangle
   * @param {Camera} camera
   * @param {number} cut
   */
  #fill(triangle, camera, cut) {
    const [a, b, c] = [0, 3, 6].map((at) => {
      const y = triangle[at + 1];
      const { left, top, depth } = camera.project(triangle[at], y, triangle[at + 2]);
      return { left, top, y, near: depth * camera.cosPitch + y * camera.sinPitch };
    });
    const area = (b.left - a.left) * (c.top - a.top) - (b.top - a.top) * (c.left - a.left);
    if (Math.abs(area) < 1e-6 || Math.min(a.y, b.y, c.y) > cut) return;
    const [colour, dimmed] = this.#coloursOf(triangle);
    const [floor] = this.range;
    const last = Math.min(camera.height - 1, Math.max(a.top, b.top, c.top) - 0.5);
    for (let row = Math.max(0, Math.ceil(Math.min(a.top, b.top, c.top) - 0.5)); row <= last; row++) {
      const [from, to] = spanOf([a, b, c], row + 0.5);
      for (let column = Math.max(0, Math.ceil(from - 0.5)); column < Math.min(camera.width, to - 0.5); column++) {
        const across = column + 0.5 - a.left;
        const down = row + 0.5 - a.top;
        const one = (across * (c.top - a.top) - down * (c.left - a.left)) / area;
        const other = (down * (b.left - a.left) - across * (b.top - a.top)) / area;
        const y = a.y + one * (b.y - a.y) + other * (c.y - a.y);
        const near = a.near + one * (b.near - a.near) + other * (c.near - a.near);
        const pixel = row * camera.width + column;
        if (y > cut || near <= this.#nearness[pixel] + 1e-3 || (camera.view === 'side' && near > camera.slice))
          continue;
        this.#pixels[pixel] = y < floor ? dimmed : colour;
        this.#nearness[pixel] = near;
        this.#heights[pixel] = y;
      }
    }
  }

  /**
   * Floors darken with their height, and walls by how they face. The second colour is for lower storeys.
   * @param {Float32Array} triangle
   */
  #coloursOf([x0, y0, z0, x1, y1, z1, x2, y2, z2]) {
    const x = (y1 - y0) * (z2 - z0) - (z1 - z0) * (y2 - y0);
    const y = (z1 - z0) * (x2 - x0) - (x1 - x0) * (z2 - z0);
    const z = (x1 - x0) * (y2 - y0) - (y1 - y0) * (x2 - x0);
    const length = Math.hypot(x, y, z);
    const { min, max } = this.model;
    const floor = mix(GROUND.low, GROUND.high, ((y0 + y1 + y2) / 3 - min[1]) / (max[1] - min[1] || 1));
    const colour = mix(floor, GROUND.wall, (1 - Math.abs(y) / length) * (0.55 + (0.3 * Math.abs(x)) / length));
    return [colour, mix(colour, GROUND.wall, 0.3)].map(([r, g, b]) => (0xff000000 | (b << 16) | (g << 8) | r) >>> 0);
  }

  /**
   * Darkens the pixels where the depth breaks.
   * @param {number} width
   * @param {number} jump
   */
  #outline(width, jump) {
    const near = this.#nearness;
    for (let pixel = width; pixel < near.length - width; pixel++) {
      const across = 2 * near[pixel] - near[pixel - 1] - near[pixel + 1];
      const down = 2 * near[pixel] - near[pixel - width] - near[pixel + width];
      if (Math.max(across, down) > jump) this.#pixels[pixel] = 0xff000000 | ((this.#pixels[pixel] & 0xfefefe) >> 1);
    }
  }

  /**
   * Where the cut goes through walls, as a floor plan has them.
   * @param {Camera} camera
   * @param {number} cut
   */
  #drawSection(camera, cut) {
    const context = contextOf(this.#picture);
    const { corners } = this;
    for (let at = 0; at < corners.length; at += 9) {
      let started = false;
      for (let side = 0; side < 3; side++) {
        const [from, to] = [at + 3 * side, at + 3 * ((side + 1) % 3)];
        if (corners[from + 1] > cut === corners[to + 1] > cut) continue;
        const share = (cut - corners[from + 1]) / (corners[to + 1] - corners[from + 1]);
        const [x, z] = [0, 2].map((axis) => corners[from + axis] + share * (corners[to + axis] - corners[from + axis]));
        const { left, top } = camera.project(x, cut, z);
        context[started ? 'lineTo' : 'moveTo'](left, top);
        started = true;
      }
    }
    Object.assign(context, { strokeStyle: `rgb(${GROUND.wall})`, lineWidth: 3, lineCap: 'round' }).stroke();
  }
}

/**
 * Where a row of pixels enters a triangle, and where it leaves.
 * @param {{left: number, top: number}[]} corners
 * @param {number} row
 */
function spanOf(corners, row) {
  let [from, to] = [Infinity, -Infinity];
  corners.forEach((start, i) => {
    const end = corners[(i + 1) % 3];
    if (start.top > row === end.top > row) return;
    const left = start.left + ((row - start.top) * (end.left - start.left)) / (end.top - start.top);
    [from, to] = [Math.min(from, left), Math.max(to, left)];
  });
  return [from, to];
}

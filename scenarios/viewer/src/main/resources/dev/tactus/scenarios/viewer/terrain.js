// The map: its ground, shaded by height and slope, and its walls.

/** @import {Camera} from './camera.js' */
/** @import {Survey} from './types.js' */
import { contextOf, make } from './dom.js';
import { bytesOf } from './words.js';

export const GROUND = { low: [251, 250, 246], high: [214, 205, 182], costly: [176, 200, 190], wall: [112, 123, 138] };

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
export const mix = (from, to, share) => from.map((value, i) => value + share * (to[i] - value));

/** In metres. A map does not say how high its walls are. From above they are kept low, or those behind one would seem to stand on it. */
const WALL_HEIGHTS = { side: 2, orbit: 0.8, top: 0 };

export class Terrain {
  #tilted = make('canvas');
  #tiltedFor = '';

  /** @param {Survey} survey */
  constructor(survey) {
    this.survey = survey;
    this.size = { x: survey.width * survey.metres, z: survey.height * survey.metres };
    this.steps = new Uint16Array(bytesOf(survey.heights).buffer);
    this.rise = this.steps.length ? 0xffff * survey.step : 0;
    this.walls = bytesOf(survey.walls);
    this.costs = bytesOf(survey.costs);
    this.ground = this.#picture((pixel) => [...this.#colourOf(pixel), 255]);
    this.blocks = this.#picture((pixel) => [...GROUND.wall, this.walls[pixel]]);
  }

  /**
   * @param {number} x
   * @param {number} z
   */
  heightAt(x, z) {
    const { width, height, metres, lowest, step } = this.survey;
    if (!this.rise) return lowest;
    const across = Math.max(0, Math.min(width - 1e-6, x / metres));
    const down = Math.max(0, Math.min(height - 1e-6, z / metres));
    const near = (down | 0) * (width + 1) + (across | 0);
    const far = near + width + 1;
    const share = across - (across | 0);
    const front = this.steps[near] + share * (this.steps[near + 1] - this.steps[near]);
    const back = this.steps[far] + share * (this.steps[far + 1] - this.steps[far]);
    return lowest + step * (front + (down - (down | 0)) * (back - front));
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  draw(context, camera) {
    if (camera.view !== 'top') return this.#drawTilted(context, camera);
    const cell = this.survey.metres * camera.scale;
    const { left, top, cosYaw, sinYaw, sinPitch } = camera.project(0, this.survey.lowest, 0);
    context.save();
    context.transform(cell * cosYaw, cell * sinYaw * sinPitch, -cell * sinYaw, cell * cosYaw * sinPitch, left, top);
    context.imageSmoothingEnabled = this.rise > 0;
    context.drawImage(this.ground.canvas, 0, 0);
    context.imageSmoothingEnabled = cell < 2;
    context.drawImage(this.blocks.canvas, 0, 0);
    context.restore();
  }

  /** @param {number} pixel */
  #colourOf(pixel) {
    const { width, metres, lowest } = this.survey;
    const [x, z] = [((pixel % width) + 0.5) * metres, (Math.floor(pixel / width) + 0.5) * metres];
    const plain = this.rise ? mix(GROUND.low, GROUND.high, (this.heightAt(x, z) - lowest) / this.rise) : GROUND.low;
    const colour = this.costs[pixel] > 1 ? mix(plain, GROUND.costly, Math.min(1, 0.3 + this.costs[pixel] / 8)) : plain;
    // The light comes from the top left.
    const slope = (this.heightAt(x + metres, z + metres) - this.heightAt(x - metres, z - metres)) / (2 * metres);
    return colour.map((value) => value * (1 + Math.max(-0.16, Math.min(0.04, 0.12 * slope))));
  }

  /** @param {(pixel: number) => number[]} colourOf */
  #picture(colourOf) {
    const { width, height } = this.survey;
    const image = new ImageData(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) image.data.set(colourOf(pixel), 4 * pixel);
    const canvas = make('canvas', { width, height });
    contextOf(canvas).putImageData(image, 0, 0);
    return { canvas, pixels: new Uint32Array(image.data.buffer) };
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Camera} camera
   */
  #drawTilted(context, camera) {
    const state = JSON.stringify([camera.centre, camera.scale, camera.yaw, camera.pitch, camera.width, camera.height]);
    if (state !== this.#tiltedFor) {
      const image = new ImageData(Math.ceil(camera.width / 2), Math.ceil(camera.height / 2));
      const pixels = new Uint32Array(image.data.buffer);
      for (let column = 0; column < image.width; column++) this.#scan(pixels, image.width, column, camera);
      contextOf(Object.assign(this.#tilted, { width: image.width, height: image.height })).putImageData(image, 0, 0);
      this.#tiltedFor = state;
    }
    context.drawImage(this.#tilted, 0, 0, 2 * this.#tilted.width, 2 * this.#tilted.height);
  }

  /**
   * Walks away from the eye along one column of the screen, and fills what rises above all that is nearer.
   * @param {Uint32Array} pixels
   * @param {number} width
   * @param {number} column
   * @param {Camera} camera
   */
  #scan(pixels, width, column, camera) {
    const { centre, scale, sinYaw, cosYaw, sinPitch, cosPitch } = camera;
    const rows = pixels.length / width;
    const wallHeight = WALL_HEIGHTS[camera.view];
    const start = camera.along((2 * column + 1 - camera.width / 2) / scale, 0);
    const reach = Math.min(camera.slice, this.size.x + this.size.z, (rows / scale + this.rise + wallHeight) / sinPitch);
    let filledTo = camera.view === 'side' ? rows : -1;
    for (let depth = camera.view === 'side' ? 0 : reach; depth >= -reach && filledTo !== 0; depth -= reach / 400) {
      const x = centre.x + start.x + depth * sinYaw;
      const z = centre.z + start.z + depth * cosYaw;
      if (!(x >= 0 && z >= 0 && x < this.size.x && z < this.size.z)) continue;
      const row = Math.round(rows / 2 + ((depth * sinPitch - (this.heightAt(x, z) - centre.y) * cosPitch) * scale) / 2);
      if (filledTo < 0) filledTo = Math.max(0, Math.min(rows, row + 1));
      const cell = Math.floor(z / this.survey.metres) * this.survey.width + Math.floor(x / this.survey.metres);
      const top = this.walls[cell] > 127 ? Math.round(row - (wallHeight * cosPitch * scale) / 2) : row;
      const ground = this.#pixelAt(x, z, camera.view !== 'side');
      const wall = this.blocks.pixels[cell] | 0xff000000;
      // More than a few rows at once are the face of a wall, which is darker than its top.
      const colour = filledTo - top > 2 ? wall - 0x202020 : wall + 0x181818;
      while (filledTo > Math.max(0, top)) pixels[--filledTo * width + column] = filledTo >= row ? ground : colour;
    }
  }

  /**
   * @param {number} x
   * @param {number} z
   * @param {boolean} chequered
   */
  #pixelAt(x, z, chequered) {
    const [column, row] = [Math.floor(x / this.survey.metres), Math.floor(z / this.survey.metres)];
    const pixel = row * this.survey.width + column;

    // A faint chequer shows the lie of the land. From the side it is darker, to stand out from the sky.
    return this.ground.pixels[pixel] - (chequered ? ((column + row) % 2) * 0x060606 : 0x38281c);
  }
}

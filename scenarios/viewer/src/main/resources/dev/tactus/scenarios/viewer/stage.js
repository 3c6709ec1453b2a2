// The picture in the middle of the page, and what is selected in it.

/** @import {Group} from './markers.js' */
/** @import {Catalogue, Component, Drawing, Frame, Point} from './types.js' */
import { carried, keyOf } from './blend.js';
import { Camera, VIEWS } from './camera.js';
import { find, prepare } from './dom.js';
import { Markers, drawGroup, drawRing, isThrong, sizeOf } from './markers.js';
import { COLOURS } from './pens.js';
import { Scenery } from './scenery.js';
import { areaAround, drawLabels, drawShapes, outlineOf } from './shapes.js';
import { Terrain } from './terrain.js';

const TRACK_SECONDS = 6;
const AREAS = ['AREA', 'CIRCLE', 'BOX'];

/**
 * @param {Component[]} [components]
 * @returns {Point | undefined}
 */
function placeIn(components) {
  const [x, y, z] = components?.find(({ type }) => type.name === 'position')?.items[0].map(Number) ?? [];
  return x === undefined ? undefined : { x, y, z };
}

export class Stage {
  canvas = find('map', HTMLCanvasElement);
  camera = new Camera();
  selected = 0;
  following = false;

  /** @type {Set<number>} the overlays that are switched off */
  hidden = new Set();

  /** @type {Drawing[]} */
  drawings = [];

  /** @type {Group[]} */
  groups = [];

  /** @type {(Point & {tick: number})[]} where the selected entity has been */
  #track = [];
  #markers = new Markers();

  /**
   * @param {Catalogue} catalogue
   * @param {Frame} frame
   */
  constructor(catalogue, frame) {
    this.catalogue = catalogue;
    this.frame = frame;
    this.terrain = catalogue.terrain && new Terrain(catalogue.terrain);
    this.scenery = catalogue.model && new Scenery(catalogue.model);
    this.level = this.terrain ?? this.scenery;
    this.take(frame, null);
    this.fit();
  }

  /** @param {number} entity */
  select(entity) {
    this.selected = entity;
    this.#track = [];
  }

  /**
   * @param {number} entity
   * @returns {Point | null}
   */
  placeOf(entity, frame = this.frame) {
    const { keys, x, y, z } = frame.entities;
    const row = keys.indexOf(entity);
    return Number.isFinite(x[row]) ? { x: x[row], y: y[row], z: z[row] } : null;
  }

  /**
   * Like the camera's, but a height that is no number is that of the ground.
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  project(x, y, z) {
    return this.camera.project(x, Number.isNaN(y) ? (this.terrain?.heightAt(x, z) ?? 0) : y, z);
  }

  /**
   * The ground under a pixel. Each guess at its height gives a better one.
   * @param {number} left
   * @param {number} top
   */
  groundAt(left, top) {
    if (this.scenery) return this.scenery.pointAt(this.camera, left, top);
    let point = this.camera.pointAt(left, top);
    for (let i = 0; i < 6; i++) point = this.camera.pointAt(left, top, this.terrain?.heightAt(point.x, point.z) ?? 0);
    return point;
  }

  /** @param {Point} point */
  isOnTheMap({ x, y, z }) {
    const { left, top } = this.camera.project(x, y, z);
    if (this.scenery) return this.scenery.covers(left, top);
    return !this.terrain || (x >= 0 && z >= 0 && x < this.terrain.size.x && z < this.terrain.size.z);
  }

  /** @param {keyof typeof VIEWS} view */
  look(view) {
    this.camera.turnTo(VIEWS[view][0], VIEWS[view][1]);
    const { centre } = this.camera;
    centre.y = this.level?.heightAt(centre.x, centre.z) ?? 0;
  }

  /** @param {number} storey its index, or -1 for all */
  showStorey(storey) {
    if (!this.scenery || !(storey === -1 || storey in this.scenery.model.storeys)) return;
    this.scenery.storey = storey;
    this.camera.range = this.scenery.range;
  }

  /** Shows the whole map, or without one all that is drawn. */
  fit() {
    const { x, z } = this.frame.entities;
    const [low, high] = [
      { x: Infinity, z: Infinity },
      { x: -Infinity, z: -Infinity },
    ];
    const include = (/** @type {number} */ across, /** @type {number} */ down, wide = 0, deep = 0) => {
      if (!Number.isFinite(across + down)) return;
      Object.assign(low, { x: Math.min(low.x, across - wide), z: Math.min(low.z, down - deep) });
      Object.assign(high, { x: Math.max(high.x, across + wide), z: Math.max(high.z, down + deep) });
    };
    if (this.terrain) {
      include(0, 0);
      include(this.terrain.size.x, this.terrain.size.z);
    } else if (this.scenery) {
      for (const [across, , down] of [this.scenery.model.min, this.scenery.model.max]) include(across, down);
    } else {
      x.forEach((across, row) => include(across, z[row], 1, 1));
      for (const { op, points, sizes } of this.drawings.flatMap((drawing) => drawing.shapes)) {
        include(points[0], points[2], op === 'BOX' ? sizes[0] / 2 : 0, op === 'BOX' ? sizes[2] / 2 : 0);
      }
    }
    if (low.x > high.x) include(0, 0, 10, 10);
    this.following = false;
    this.#measure();
    this.camera.fit(low, high, this.level?.heightAt((low.x + high.x) / 2, (low.z + high.z) / 2) ?? 0);
  }

  /**
   * @param {Frame} frame
   * @param {Frame | null} details which may draw the selected entity where the frame has not
   */
  take(frame, details) {
    const [then, now] = [details && placeIn(details.subjects.get(this.selected)), this.placeOf(this.selected, frame)];
    const earlier =
      details && then && now
        ? details.drawings
            .filter(({ entity }) => entity === this.selected)
            .map((drawing) => carried(drawing, then, now))
        : [];
    const extra = details?.tick === frame.tick ? details.drawings : earlier;
    const byKey = new Map([...extra, ...frame.drawings].map((drawing) => [keyOf(drawing), drawing]));
    this.frame = frame;
    this.drawings = [...byKey.values()].sort((a, b) => a.overlay - b.overlay);
    this.groups = this.#markers.groupsOf(frame.entities);
    const place = this.placeOf(this.selected);
    const since = frame.tick - TRACK_SECONDS * this.catalogue.ticksPerSecond;
    this.#track = this.#track.filter(({ tick }) => tick >= since && tick < frame.tick);
    if (place) this.#track.push({ ...place, tick: frame.tick });
    if (!place || !this.following) return;
    this.camera.centre = { ...place, y: this.#eyeHeight(place) };
    if (this.scenery && this.scenery.storey >= 0) this.showStorey(this.scenery.storeyAt(place.y));
  }

  draw() {
    this.#measure();
    const context = prepare(this.canvas);
    const { entities } = this.frame;
    const shown = this.shownDrawings();
    context.lineJoin = 'round';
    this.level?.draw(context, this.camera);
    this.groups.filter(isThrong).forEach((group) => drawGroup(context, entities, group, this));
    this.#drawLayers(context, shown);
    this.#drawTrack(context);
    const bodiesLast = this.groups
      .filter((group) => !isThrong(group))
      .sort((a, b) => Number(a.hasBody) - Number(b.hasBody));
    bodiesLast.forEach((group) => drawGroup(context, entities, group, this));
    if (this.placeOf(this.selected)) drawRing(context, entities, entities.keys.indexOf(this.selected), this);
    drawLabels(context, shown, this);
    if (this.level || entities.x.some(Number.isFinite)) this.#drawScale(context);
    return context;
  }

  shownDrawings() {
    return this.drawings.filter((drawing) => !this.hidden.has(drawing.overlay));
  }

  /**
   * The nearest entity within reach of a pixel, or else the one with the smallest shape around it.
   * @param {number} left
   * @param {number} top
   */
  entityAt(left, top) {
    const { keys, x, y, z, radius } = this.frame.entities;
    let [found, best] = [0, Infinity];
    keys.forEach((entity, row) => {
      const seen = this.camera.project(x[row], y[row], z[row]).sees(0);
      const distance = Math.hypot(this.camera.left - left, this.camera.top - top);
      if (seen && distance < Math.min(best, sizeOf(radius[row], 4, this) + 6)) [found, best] = [entity, distance];
    });
    for (const { entity, shapes } of found ? [] : this.shownDrawings()) {
      for (const shape of shapes.filter(({ op }) => AREAS.includes(op))) {
        const area = areaAround(outlineOf(shape, this), left, top);
        if (entity && area < best) [found, best] = [entity, area];
      }
    }
    return found;
  }

  /**
   * In each layer that the selected entity has, the others step back.
   * @param {CanvasRenderingContext2D} context
   * @param {Drawing[]} drawings
   */
  #drawLayers(context, drawings) {
    const own = new Set(
      drawings.filter(({ entity }) => entity && entity === this.selected).map(({ overlay }) => overlay),
    );
    for (const drawing of drawings) {
      context.globalAlpha = own.has(drawing.overlay) && drawing.entity !== this.selected ? 0.45 : 1;
      drawShapes(context, drawing, this);
    }
    context.globalAlpha = 1;
  }

  #measure() {
    Object.assign(this.camera, {
      width: Math.max(1, this.canvas.clientWidth),
      height: Math.max(1, this.canvas.clientHeight),
    });
  }

  /**
   * The camera rises only when it must, or a jump would look like the ground falling away.
   * @param {Point} place
   */
  #eyeHeight(place) {
    const slack = this.camera.height / this.camera.scale / 4;
    return Math.max(place.y - slack, Math.min(place.y + slack, this.camera.centre.y));
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawTrack(context) {
    context.fillStyle = `${COLOURS.BLACK}70`;
    for (const { x, y, z } of this.#track) {
      const { camera } = this;
      if (camera.project(x, y, z).sees(0)) context.fillRect(camera.left - 1, camera.top - 1, 2, 2);
    }
  }

  /** @param {CanvasRenderingContext2D} context */
  #drawScale(context) {
    const { scale, height } = this.camera;
    const power = 10 ** Math.floor(Math.log10(120 / scale));
    const metres = power * ([5, 2].find((times) => times * power * scale <= 120) ?? 1);
    Object.assign(context, { fillStyle: '#ffffffc0', font: '11px system-ui, sans-serif', textAlign: 'left' });
    context.fillRect(8, height - 34, metres * scale + 12, 26);
    context.fillStyle = COLOURS.BLACK;
    context.fillRect(14, height - 15, metres * scale, 2);
    context.fillText(`${Number(metres.toPrecision(1))} m`, 14, height - 20);
  }
}

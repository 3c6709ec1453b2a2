// Motion between two frames, so that a thinned or slowed run still plays smoothly.

/** @import {Drawing, Entities, Frame, Point, Shape} from './types.js' */

/** In metres a second. What is faster has been put somewhere, and is not shown on its way. */
const FASTEST = 25;

/**
 * @param {Frame} before
 * @param {Frame} after
 * @param {number} share from 0 to 1
 * @param {number} seconds between the two
 * @returns {Frame}
 */
export function between(before, after, share, seconds) {
  const reach = FASTEST * seconds;
  const later = new Map(after.drawings.map((drawing) => [keyOf(drawing), drawing.shapes]));
  const drawings = before.drawings.map((drawing) => {
    const next = later.get(keyOf(drawing));
    if (next?.length !== drawing.shapes.length) return drawing;
    return { ...drawing, shapes: drawing.shapes.map((shape, i) => blendShape(shape, next[i], share, reach)) };
  });
  return { ...before, drawings, entities: blendEntities(before.entities, after.entities, share, reach) };
}

/** In metres: what is drawn so near to an entity is taken to move with it. */
const OWN = 3;

/**
 * An entity's drawing of an earlier tick, as near as it can be told for where that is now. A path keeps its course, and starts at the entity.
 * @param {Drawing} drawing
 * @param {Point} then
 * @param {Point} now
 * @returns {Drawing}
 */
export function carried(drawing, then, now) {
  const shift = [now.x - then.x, now.y - then.y, now.z - then.z];
  const shapes = drawing.shapes.map((shape) => {
    const { points } = shape;
    const isOwn = (/** @type {number} */ at) =>
      Math.hypot(points[at - (at % 3)] - then.x, points[at - (at % 3) + 2] - then.z) < OWN;
    const moved = points.every((_, at) => isOwn(at)) ? points.length : 3 * Number(isOwn(0));
    return { ...shape, points: points.map((value, at) => (at < moved ? value + shift[at % 3] : value)) };
  });
  return { ...drawing, shapes, rows: [] };
}

/** @param {Drawing} drawing */
export const keyOf = (drawing) => `${drawing.overlay} ${drawing.entity}`;

/** @type {WeakMap<Entities, Map<number, number>>} */
const rowsByEntity = new WeakMap();

/**
 * @param {Entities} entities
 * @param {number} entity
 */
function rowIn(entities, entity) {
  const rows = rowsByEntity.get(entities) ?? new Map(Array.from(entities.keys, (key, row) => [key, row]));
  rowsByEntity.set(entities, rows);
  return rows.get(entity) ?? -1;
}

/**
 * @param {Entities} from
 * @param {Entities} to
 * @param {number} share
 * @param {number} reach
 */
function blendEntities(from, to, share, reach) {
  const [x, y, z] = [from.x.slice(), from.y.slice(), from.z.slice()];
  for (let row = 0; row < x.length; row++) {
    const next = to.keys[row] === from.keys[row] ? row : rowIn(to, from.keys[row]);
    if (!(Math.abs(to.x[next] - x[row]) + Math.abs(to.z[next] - z[row]) <= reach)) continue;
    x[row] += share * (to.x[next] - x[row]);
    y[row] += share * (to.y[next] - y[row]);
    z[row] += share * (to.z[next] - z[row]);
  }
  return { ...from, x, y, z };
}

/**
 * @param {Shape} from
 * @param {Shape} to
 * @param {number} share
 * @param {number} reach
 * @returns {Shape}
 */
function blendShape(from, to, share, reach) {
  const alike = from.op === to.op && from.pen === to.pen && from.points.length === to.points.length;
  if (!alike || from.points.some((value, i) => Math.abs(to.points[i] - value) > reach)) return from;
  const mix = (/** @type {number[]} */ first, /** @type {number[]} */ last) =>
    first.map((value, i) => value + share * (last[i] - value));
  return { ...from, points: mix(from.points, to.points), sizes: mix(from.sizes, to.sizes) };
}

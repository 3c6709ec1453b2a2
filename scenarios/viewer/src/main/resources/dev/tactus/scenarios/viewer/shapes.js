// Draws what overlays have declared.

/** @import {Stage} from './stage.js' */
/** @import {Drawing, Pen, Shape} from './types.js' */
import { COLOURS, PLAIN, apply } from './pens.js';
import { filled, textOf } from './words.js';

/** Below this many pixels a metre, labels would cover what they name. */
const LABEL_SCALE = 11;

/** How much of a shape's size says where it reaches. */
const extentOf = (/** @type {Shape} */ shape) => Math.max(0, ...shape.sizes.slice(0, shape.op === 'BOX' ? 3 : 1));

/**
 * The outline of a shape on the screen, as left and top in turn.
 * @param {Shape} shape
 * @param {Stage} stage
 */
export function outlineOf(shape, stage) {
  const points = shape.op === 'LINE' || shape.op === 'AREA' ? shape.points : ringOf(shape, stage);
  const outline = [];
  for (let i = 0; i < points.length; i += 3) {
    const { left, top } = stage.project(points[i], points[i + 1], points[i + 2]);
    outline.push(left, top);
  }
  return outline;
}

/**
 * @param {Shape} shape
 * @param {Stage} stage
 */
function ringOf({ op, points: [x, y, z], sizes }, { camera: { scale }, terrain }) {
  if (op === 'BOX') {
    const foot = Number.isNaN(y) && sizes[1] > 0 ? (terrain?.heightAt(x, z) ?? 0) : y;
    const [across, up, down] = [sizes[0] / 2, foot + Math.max(0, sizes[1]), sizes[2] / 2];
    return [x - across, up, z - down, x + across, up, z - down, x + across, up, z + down, x - across, up, z + down];
  }
  const [radius = 0, towardX = 1, towardZ = 0, degrees = 360] = sizes;
  const sweep = (Math.min(360, degrees) * Math.PI) / 180;
  const steps = Math.ceil(Math.min(16, Math.max(2, Math.sqrt(Math.abs(radius) * scale))) * sweep) || 1;
  const ring = degrees < 360 ? [x, y, z] : [];
  for (let step = 0; step <= steps; step++) {
    const angle = Math.atan2(towardZ, towardX) + sweep * (step / steps - 0.5);
    ring.push(x + radius * Math.cos(angle), y, z + radius * Math.sin(angle));
  }
  return ring;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number[]} outline
 * @param {boolean} closed
 */
export function trace(context, outline, closed) {
  context.beginPath();
  for (let i = 0; i < outline.length; i += 2) context.lineTo(outline[i], outline[i + 1]);
  if (closed) context.closePath();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing} drawing
 * @param {Stage} stage
 */
export function drawShapes(context, drawing, stage) {
  const strong = drawing.entity === stage.selected && drawing.entity !== 0;
  for (const shape of drawing.shapes) {
    if (shape.op === 'LABEL' || shape.op === 'HANDLE' || !isInView(shape, stage)) continue;
    const pen = penOf(shape, stage);
    if (shape.op === 'MARK') {
      context.beginPath();
      context.arc(stage.camera.left, stage.camera.top, 3.5, 0, 2 * Math.PI);
    } else {
      const { view } = stage.camera;
      if (shape.op === 'BOX' && (shape.sizes[1] > 0 ? view !== 'top' : view === 'side'))
        drawSides(context, shape, pen, stage);
      trace(context, outlineOf(shape, stage), shape.op !== 'LINE');
    }
    apply(context, pen, shape.op !== 'LINE', strong);
  }
}

/**
 * @param {Shape} shape
 * @param {Stage} stage
 */
export const penOf = (shape, stage) => (shape.pen ? /** @type {Pen} */ (stage.catalogue.interned[shape.pen]) : PLAIN);

/**
 * @param {Shape} shape
 * @param {Stage} stage
 */
function isInView(shape, stage) {
  const { points } = shape;
  let reach = extentOf(shape);
  for (let i = 3; i < points.length; i++) reach = Math.max(reach, Math.abs(points[i] - points[i % 3]) || 0);
  return stage.project(points[0], points[1], points[2]).sees(1.5 * reach * stage.camera.scale + 4);
}

/**
 * The faces of a box that are turned towards the eye.
 * @param {CanvasRenderingContext2D} context
 * @param {Shape} box
 * @param {Pen} pen
 * @param {Stage} stage
 */
function drawSides(context, box, pen, stage) {
  const lid = outlineOf(box, stage);
  const drop = Math.abs(box.sizes[1]) * stage.camera.cosPitch * stage.camera.scale;
  for (let i = 0; i < 8; i += 2) {
    const [left, top, nextLeft, nextTop] = [lid[i], lid[i + 1], lid[(i + 2) % 8], lid[(i + 3) % 8]];
    if (nextLeft >= left) continue;
    trace(context, [left, top, nextLeft, nextTop, nextLeft, nextTop + drop, left, top + drop], true);
    apply(context, pen, true);
    context.fillStyle = i % 4 ? '#1d273330' : '#1d273318';
    context.fill();
  }
}

/**
 * Draws each label that covers no earlier one.
 * @param {CanvasRenderingContext2D} context
 * @param {Drawing[]} drawings
 * @param {Stage} stage
 */
export function drawLabels(context, drawings, stage) {
  /** @type {{left: number, top: number, half: number}[]} */
  const placed = [];
  Object.assign(context, { font: '12px system-ui, sans-serif', textAlign: 'center', lineWidth: 3 });
  Object.assign(context, { strokeStyle: '#ffffffd0', fillStyle: COLOURS.BLACK });
  for (const shape of stage.camera.scale < LABEL_SCALE ? [] : drawings.flatMap((drawing) => drawing.shapes)) {
    if (shape.op !== 'LABEL' || !isInView(shape, stage)) continue;
    const text = filled(shape.text, shape.values).map(textOf).join('');
    const { left, top } = stage.camera;
    const half = context.measureText(text).width / 2;
    if (placed.some((other) => Math.abs(other.top - top) < 13 && Math.abs(other.left - left) < other.half + half))
      continue;
    placed.push({ left, top, half });
    context.strokeText(text, left, top - 7);
    context.fillText(text, left, top - 7);
  }
}

/**
 * The area of an outline if it holds a pixel, and otherwise infinity.
 * @param {number[]} outline
 * @param {number} left
 * @param {number} top
 */
export function areaAround(outline, left, top) {
  let [inside, area] = [false, 0];
  for (let i = 0, last = outline.length - 2; i < outline.length; last = i, i += 2) {
    const [x, y, lastX, lastY] = [outline[i], outline[i + 1], outline[last], outline[last + 1]];
    if (y > top !== lastY > top && left < x + ((top - y) * (lastX - x)) / (lastY - y)) inside = !inside;
    area += (lastX * y - x * lastY) / 2;
  }
  return inside ? Math.abs(area) : Infinity;
}

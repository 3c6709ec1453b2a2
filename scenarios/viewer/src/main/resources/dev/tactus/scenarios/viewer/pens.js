// Colours and strokes. No two things differ by colour alone: pens also have styles, and prefabs shapes.

/** @import {Pen} from './types.js' */
import { contextOf, make } from './dom.js';

/**
 * The palette of Okabe and Ito.
 * @type {Record<string, string>}
 */
export const COLOURS = {
  BLUE: '#0072b2',
  RED: '#d55e00',
  GREEN: '#009e73',
  PURPLE: '#cc79a7',
  ORANGE: '#e69f00',
  SKY: '#56b4e9',
  BLACK: '#1d2733',
  YELLOW: '#f0e442',
  GREY: '#98a2ae',
};

/** @type {Pen} */
export const PLAIN = { meaning: '', colour: 'BLACK', style: 'LINE' };

/** @type {Map<string, CanvasPattern | null>} */
const hatchings = new Map();

/** @param {string} colour */
function hatchingOf(colour) {
  if (!hatchings.has(colour)) {
    const tile = contextOf(make('canvas', { width: 7, height: 7 }));
    tile.strokeStyle = `${colour}a0`;
    tile.stroke(new Path2D('M-1 1L1 -1M0 7L7 0M6 8L8 6'));
    hatchings.set(colour, tile.createPattern(tile.canvas, 'repeat'));
  }
  return hatchings.get(colour) ?? colour;
}

/**
 * Fills and strokes the present path.
 * @param {CanvasRenderingContext2D} context
 * @param {Pen} pen
 * @param {boolean} isArea
 */
export function apply(context, pen, isArea, strong = false) {
  const colour = COLOURS[pen.colour];
  const fill = { SOLID: colour, TINTED: colour + (strong ? '58' : '24'), HATCHED: hatchingOf(colour) }[pen.style];
  if (isArea && fill) {
    context.fillStyle = fill;
    context.fill();
  }
  // Yellow is too faint for a line on pale ground.
  const line = pen.colour === 'YELLOW' ? '#b3a612' : colour;
  const edge = { SOLID: '#1d273380', TINTED: strong ? line : `${line}90` }[pen.style];
  context.strokeStyle = (isArea && edge) || line;
  context.lineWidth = (pen.style === 'BOLD' ? 2 : 1) + (strong ? 1 : 0);
  context.setLineDash(pen.style === 'DASHED' ? [5, 4] : []);
  context.stroke();
  context.setLineDash([]);
}

/** The corners of each marker but the circle, around the origin. */
const MARKERS = [
  [],
  [0, -1.25, 1.25, 0, 0, 1.25, -1.25, 0],
  [-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9],
  [0, -1.25, 1.15, 0.85, -1.15, 0.85],
];

/**
 * Adds the marker of a prefab to the present path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} rank
 * @param {number} left
 * @param {number} top
 * @param {number} size
 */
export function marker(context, rank, left, top, size) {
  const corners = MARKERS[rank % MARKERS.length];
  context.moveTo(left + size * (corners[0] ?? 1), top + size * (corners[1] ?? 0));
  if (!corners.length) context.arc(left, top, size, 0, 2 * Math.PI);
  for (let i = 2; corners.length && i <= corners.length; i += 2) {
    context.lineTo(left + size * corners[i % corners.length], top + size * corners[(i + 1) % corners.length]);
  }
}

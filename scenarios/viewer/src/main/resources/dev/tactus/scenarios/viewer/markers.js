// Draws the entities, a prefab at a time, since one path of many markers is far cheaper than many paths.

/** @import {Stage} from './stage.js' */
/** @import {Entities} from './types.js' */
import { COLOURS, marker } from './pens.js';

/** A marker smaller than this many pixels is a plain dot, which is the cheapest to draw. */
const DOT = 2.2;

/** Markers in one path. A browser fills a very long one slowly. */
const BATCH = 64;

/** More of one prefab than this are drawn pale, and under the layers. */
const THRONG = 2000;

/**
 * The entities of one prefab. Beside others that have bodies, those without are fixtures, such as zones: grey and small.
 * @typedef {{prefab: number, rank: number, rows: number[], hasBody: boolean, isFixture: boolean}} Group
 */

/** @param {Group} group */
export const isThrong = (group) => group.rows.length > THRONG;

/** @param {Group} group */
export const colourOf = (group) => (group.isFixture ? COLOURS.GREY : Object.values(COLOURS)[group.rank % 7]);

export class Markers {
  /** @type {Map<number, number>} */
  #ranks = new Map();

  /**
   * The entities by prefab. Those with bodies get the first colours, and each keeps the one that it got.
   * @param {Entities} entities
   */
  groupsOf(entities) {
    /** @type {Map<number, Group>} */
    const groups = new Map();
    entities.prefab.forEach((prefab, row) => {
      if (!groups.has(prefab))
        groups.set(prefab, { prefab, rank: 0, rows: [], hasBody: entities.radius[row] >= 0, isFixture: false });
      groups.get(prefab)?.rows.push(row);
    });
    const all = [...groups.values()].sort(
      (a, b) => Number(b.hasBody) - Number(a.hasBody) || b.rows.length - a.rows.length,
    );
    for (const group of all) {
      group.isFixture = all[0].hasBody && !group.hasBody;
      if (!group.isFixture)
        this.#ranks.set(group.prefab, (group.rank = this.#ranks.get(group.prefab) ?? this.#ranks.size));
    }
    return all;
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Entities} entities
 * @param {Group} group
 * @param {Stage} stage
 */
export function drawGroup(context, entities, group, stage) {
  const { rows, rank } = group;
  const { camera } = stage;
  const least = group.isFixture ? 2.5 : [4, 1.6, 1][Number(rows.length > 200) + Number(isThrong(group))];
  Object.assign(context, {
    fillStyle: colourOf(group) + (isThrong(group) ? '90' : ''),
    strokeStyle: '#fff',
    lineWidth: 1,
  });
  for (let first = 0; first < rows.length; first += BATCH) {
    context.beginPath();
    for (let i = first; i < Math.min(rows.length, first + BATCH); i++) {
      const row = rows[i];
      const size = sizeOf(entities.radius[row], least, stage);
      if (!camera.project(entities.x[row], entities.y[row], entities.z[row]).sees(size)) continue;
      if (size < DOT) context.fillRect(camera.left - size, camera.top - size, 2 * size, 2 * size);
      else marker(context, rank, camera.left, camera.top, size);
      if (size > 5) addHeading(context, entities.heading[row], size, stage);
    }
    context.fill();
    context.stroke();
  }
}

/**
 * From the top a marker is as large as its body. In other views it stays small, so as not to hide the figure above it.
 * @param {number} radius
 * @param {number} least
 * @param {Stage} stage
 */
export function sizeOf(radius, least, { camera }) {
  return Math.max(least, Math.min(camera.view === 'top' ? Infinity : 4, radius * camera.scale || 0));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} heading
 * @param {number} size
 * @param {Stage} stage
 */
function addHeading(context, heading, size, { camera }) {
  const [x, z] = [((heading << 24) >> 24) / 127, ((heading << 16) >> 24) / 127];
  context.moveTo(camera.left, camera.top);
  context.lineTo(
    camera.left + size * (x * camera.cosYaw - z * camera.sinYaw),
    camera.top + size * (x * camera.sinYaw + z * camera.cosYaw),
  );
}

/**
 * Rings the selected entity.
 * @param {CanvasRenderingContext2D} context
 * @param {Entities} entities
 * @param {number} row
 * @param {Stage} stage
 */
export function drawRing(context, entities, row, stage) {
  const { left, top } = stage.project(entities.x[row], entities.y[row], entities.z[row]);
  context.beginPath();
  context.arc(left, top, 1.25 * sizeOf(entities.radius[row], 4, stage) + 5, 0, 2 * Math.PI);
  Object.assign(context, { strokeStyle: '#fff', lineWidth: 5 }).stroke();
  Object.assign(context, { strokeStyle: COLOURS.BLACK, lineWidth: 2 }).stroke();
}

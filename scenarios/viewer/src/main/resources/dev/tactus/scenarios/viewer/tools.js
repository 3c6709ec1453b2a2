// A control that takes values from the pointer or the keys. Source.java says what each source means.

/** @import {Stage} from './stage.js' */
/** @import {Frame, Item, Point, Shape, Texts, Use} from './types.js' */
import { notify, part } from './dom.js';
import { Keys } from './keys.js';
import { apply } from './pens.js';
import { outlineOf, trace } from './shapes.js';
import { handleOf } from './words.js';

const HANDLE_REACH = 12;
const AHEAD_METRES = 4;

/** What to do, by the start of a source's name. The first that fits is shown. */
const HINTS = [
  ['SPACE', 'Steer with the arrow keys or WASD, and jump with Space'],
  ['KEYS', 'Steer with the arrow keys or WASD'],
  ['AHEAD', 'Steer with the arrow keys or WASD'],
  ['CORNER', 'Click each corner, and then the first again or press Enter'],
  ['HANDLE_X', 'Drag one of the squares'],
  ['HANDLE', 'Click one of the squares'],
  ['DRAG', 'Drag on the map'],
  ['POINTER', 'Click on the map'],
];

/**
 * @param {Item} item
 * @param {string[]} starts
 */
const takes = (item, ...starts) =>
  item.control.arguments.some(({ source }) => starts.some((start) => source.startsWith(start)));

/** @param {Item} item */
export const isTool = (item) => takes(item, ...HINTS.map(([start]) => start));

export class Tools {
  /** @type {{item: Item, form: () => Texts} | null} */
  #armed = null;

  /** @type {{from: Point, to: Point, entity: number, handle: Shape | null} | null} */
  #gesture = null;
  /** @type {Point[]} */
  #corners = [];

  /**
   * @param {Stage} stage
   * @param {() => Frame} latest the world as it is now, which a paused picture is not
   * @param {(uses: Use[]) => void} send
   */
  constructor(stage, latest, send) {
    this.latest = latest;
    this.stage = stage;
    this.send = send;
    this.keys = new Keys((right, down, space) => this.#steer(right, down, space));
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.disarm());
    stage.canvas.addEventListener('keydown', ({ key }) => key === 'Enter' && this.#closePolygon());
  }

  /** @param {Item} item */
  isArmed({ number, entity }) {
    return this.#armed?.item.number === number && this.#armed.item.entity === entity;
  }

  /**
   * @param {Item} item
   * @param {() => Texts} form the values that the panel has for it
   */
  toggle(item, form) {
    const wasArmed = this.isArmed(item);
    this.disarm();
    if (wasArmed) return;
    this.#armed = { item, form };
    if (takes(item, 'KEYS', 'AHEAD', 'SPACE')) this.keys.take(takes(item, 'AHEAD'));
    this.stage.canvas.classList.add('armed');
    this.stage.canvas.focus();
    part('hint').textContent =
      `${item.control.label}. ${HINTS.find(([start]) => takes(item, start))?.[1]}; Escape ends it.`;
  }

  disarm() {
    this.keys.leave();
    this.#armed = this.#gesture = null;
    this.#corners = [];
    this.stage.canvas.classList.remove('armed');
    part('hint').textContent = '';
  }

  /**
   * Puts a tool down that the panel no longer has.
   * @param {Item[]} items
   */
  keepAmong(items) {
    if (this.#armed && !items.some((item) => this.isArmed(item))) this.disarm();
  }

  /**
   * Returns whether the tool takes this press.
   * @param {number} left
   * @param {number} top
   */
  press(left, top) {
    const item = this.#armed?.item;
    const point = this.stage.groundAt(left, top);
    const [nearest] = this.#handles()
      .map((each) => ({ ...each, distance: Math.hypot(each.left - left, each.top - top) }))
      .filter(({ distance }) => distance <= HANDLE_REACH)
      .sort((a, b) => a.distance - b.distance);
    const taken = item && (takes(item, 'HANDLE') ? nearest : takes(item, 'POINTER', 'DRAG', 'CORNER'));
    this.#gesture = taken
      ? { from: point, to: point, entity: nearest?.entity ?? 0, handle: nearest?.shape ?? null }
      : null;
    return Boolean(taken);
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  drag(left, top) {
    if (this.#gesture) this.#gesture.to = this.stage.groundAt(left, top);
  }

  release() {
    if (!this.#gesture || !this.#armed) return;
    const { from, to, entity, handle } = this.#gesture;
    const {
      points: [x, y, z],
      sizes: [across = 0, , down = 0],
    } = this.#dragged();
    const origin = this.stage.placeOf(entity) ?? { x: 0, z: 0 };
    this.#gesture = null;
    if (from === to && takes(this.#armed.item, 'DRAG', 'HANDLE_X')) return;
    if (takes(this.#armed.item, 'CORNER')) return this.#addCorner(to);
    if (takes(this.#armed.item, 'POINTER_Y', 'HANDLE_X') && !this.stage.isOnTheMap(to))
      return notify('That place is off the map.');
    const shown = handle
      ? { entity: handleOf(entity), item: Number(handle.values[0]), x: handle.points[0], z: handle.points[2] }
      : undefined;
    this.#use(
      [
        {
          POINTER_X: x,
          POINTER_Y: y,
          POINTER_Z: z,
          DRAG_RADIUS: across,
          DRAG_WIDTH: across,
          DRAG_DEPTH: down,
          HANDLE_ENTITY: handleOf(entity),
          HANDLE_ITEM: String(handle?.values[0]),
          HANDLE_X: to.x - origin.x,
          HANDLE_Z: to.z - origin.z,
        },
      ],
      shown,
    );
  }

  /** @param {Point} point */
  #addCorner(point) {
    const isNear = (/** @type {Point} */ other) =>
      Math.hypot(other.x - point.x, other.z - point.z) * this.stage.camera.scale <= HANDLE_REACH;
    const most = this.#armed?.item.control.arguments.find(({ source }) => source === 'CORNER_NUMBER')?.max ?? Infinity;
    const closes = [this.#corners[0], this.#corners.at(-1)].some((corner) => corner && isNear(corner));
    if (!closes) this.#corners.push(point);
    if (closes || this.#corners.length > most) this.#closePolygon();
  }

  #closePolygon() {
    if (this.#corners.length < 3) return;
    this.#use(this.#corners.splice(0).map(({ x, z }, number) => ({ CORNER_X: x, CORNER_Z: z, CORNER_NUMBER: number })));
  }

  /** @param {CanvasRenderingContext2D} context */
  draw(context) {
    const corners = this.#corners.map(({ x, y, z }) => ({ ...this.stage.project(x, y, z) }));
    trace(
      context,
      corners.flatMap(({ left, top }) => [left, top]),
      false,
    );
    apply(context, { meaning: '', colour: 'BLACK', style: 'DASHED' }, false, true);
    for (const { left, top } of [...this.#handles(), ...corners]) {
      context.beginPath();
      context.rect(left - 5, top - 5, 10, 10);
      apply(context, { meaning: '', colour: 'YELLOW', style: 'SOLID' }, true, true);
    }
    if (!this.#gesture) return;
    const shape = this.#dragged();
    trace(context, outlineOf(shape, this.stage), shape.op !== 'LINE');
    apply(context, { meaning: '', colour: 'BLACK', style: 'DASHED' }, false, true);
  }

  /** @returns {Shape} what the gesture marks out */
  #dragged() {
    const { from, to } = this.#gesture ?? { from: this.stage.camera.centre, to: this.stage.camera.centre };
    const plain = { pen: 0, text: '', values: [] };
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.z - from.z)];
    if (this.#armed && takes(this.#armed.item, 'DRAG_RADIUS')) {
      return { ...plain, op: 'CIRCLE', points: [from.x, from.y, from.z], sizes: [Math.hypot(across, down)] };
    }
    if (this.#armed && takes(this.#armed.item, 'DRAG')) {
      return {
        ...plain,
        op: 'BOX',
        points: [(from.x + to.x) / 2, from.y, (from.z + to.z) / 2],
        sizes: [across, 0, down],
      };
    }
    return { ...plain, op: 'LINE', points: [to.x, to.y, to.z, from.x, from.y, from.z], sizes: [] };
  }

  #handles() {
    const item = this.#armed?.item;
    if (!item || !takes(item, 'HANDLE')) return [];
    return this.stage.drawings.flatMap(({ entity, shapes }) =>
      shapes
        .filter(({ op, text }) => op === 'HANDLE' && text === item.control.input)
        .map((shape) => {
          const { left, top } = this.stage.project(shape.points[0], shape.points[1], shape.points[2]);
          return { entity, shape, left, top };
        }),
    );
  }

  /**
   * @param {number} right
   * @param {number} down
   * @param {boolean} space
   */
  #steer(right, down, space) {
    const { x, z } = this.stage.camera.along(right, down);
    const place = this.stage.placeOf(this.#armed?.item.entity ?? 0, this.latest()) ?? this.stage.camera.centre;
    this.#use([
      {
        KEYS_X: x,
        KEYS_Z: z,
        AHEAD_X: place.x + AHEAD_METRES * x,
        AHEAD_Y: place.y,
        AHEAD_Z: place.z + AHEAD_METRES * z,
        SPACE_BAR: String(space),
      },
    ]);
  }

  /**
   * @param {Record<string, number | string>[]} inputs for each, its values by their sources
   * @param {Use['handle']} [handle]
   */
  #use(inputs, handle) {
    if (!this.#armed) return;
    const { item, form } = this.#armed;
    this.send(inputs.map((bySource) => ({ item, values: { ...form(), ...textsFrom(item, bySource) }, handle })));
  }
}

/**
 * @param {Item} item
 * @param {Record<string, number | string>} bySource
 * @returns {Texts}
 */
function textsFrom({ control }, bySource) {
  return Object.fromEntries(
    control.arguments
      .filter(({ source }) => source in bySource)
      .map(({ name, source, kind }) => {
        const value = bySource[source];
        return [name, typeof value === 'string' ? value : value.toFixed(kind === 'FLOAT' || kind === 'DOUBLE' ? 3 : 0)];
      }),
  );
}

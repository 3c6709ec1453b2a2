// Reads the records that the world writes. Opcode.java says what each holds.

/** @import {Catalogue, Component, Drawing, Entities, Field, Frame, ReasonKind, Shape, Value} from './types.js' */
import { SLOTS } from './words.js';

/**
 * @param {Int32Array} words
 * @param {Catalogue} catalogue
 * @returns {Frame}
 */
export function readTape(words, catalogue) {
  const reader = new Reader(words, catalogue);
  while (reader.end < words.length) {
    const header = words[reader.end];
    reader.at = reader.end + 1;
    reader.end = reader.at + (header >>> 8);
    const op = catalogue.ops[header & 0xff];
    RECORDS[op](reader, op);
  }
  return reader.frame;
}

/**
 * The records from each one of a kind that names an entity, up to the next of that kind.
 * @param {Int32Array} words
 * @param {number} op
 * @param {number} offset the word of such a record at which its entity starts
 * @param {number} entity
 */
export function recordsAbout(words, op, offset, entity) {
  const found = [];
  let wanted = false;
  for (let at = 0, end; at < words.length; at = end) {
    end = at + 1 + (words[at] >>> 8);
    if ((words[at] & 0xff) === op) wanted = words[at + offset] + SLOTS * words[at + offset + 1] === entity;
    for (let i = at; wanted && i < end; i++) found.push(words[i]);
  }
  return Int32Array.from(found);
}

class Reader {
  at = 0;
  end = 0;
  pen = 0;

  /** @type {Value[]} where values go: to the last label, row or reason */
  values = [];

  /** @type {Component[]} */
  components = [];

  /** @type {Drawing} */
  drawing = { overlay: 0, entity: 0, shapes: [], rows: [] };

  /**
   * @param {Int32Array} words
   * @param {Catalogue} catalogue
   */
  constructor(words, catalogue) {
    this.words = words;
    this.catalogue = catalogue;
    this.bytes = new DataView(words.buffer, words.byteOffset, words.byteLength);
    /** @type {Frame} */
    this.frame = {
      tick: 0,
      total: 0,
      entities: this.entities(),
      metrics: [],
      costs: [],
      marks: [],
      drawings: [],
      subjects: new Map(),
      controls: [],
      reasons: [],
    };
  }

  whole() {
    return this.words[this.at++];
  }

  single() {
    return this.bytes.getFloat32(4 * this.at++, true);
  }

  number() {
    return this.bytes.getFloat64(4 * (this.at += 2) - 8, true);
  }

  entity() {
    return this.whole() + SLOTS * this.whole();
  }

  text() {
    return String(this.catalogue.interned[this.whole()]);
  }

  symbol() {
    return this.catalogue.symbols[this.words[this.at++]] ?? `symbol ${this.words[this.at - 1]}`;
  }

  point() {
    return [this.single(), this.single(), this.single()];
  }

  /**
   * @template T
   * @param {() => T} read
   */
  rest(read) {
    const all = [];
    while (this.at < this.end) all.push(read());
    return all;
  }

  /** @param {string} op */
  shape(op) {
    /** @type {Shape} */
    const shape = { op, pen: this.pen, points: this.point(), sizes: [], text: '', values: [] };
    this.drawing.shapes.push(shape);
    return shape;
  }

  /** @returns {Entities} */
  entities() {
    const count = (this.end - this.at) / 8;
    const ints = (/** @type {number} */ column) => this.words.subarray(this.at + column * count).subarray(0, count);
    const floats = (/** @type {number} */ column) =>
      new Float32Array(this.words.buffer, ints(column).byteOffset, count);
    const [index, generation] = [ints(0), ints(1)];
    const keys = new Float64Array(count);
    for (let row = 0; row < count; row++) keys[row] = index[row] + SLOTS * generation[row];
    return { keys, prefab: ints(2), x: floats(3), y: floats(4), z: floats(5), radius: floats(6), heading: ints(7) };
  }

  /**
   * @param {Field} field
   * @returns {Value}
   */
  cell(field) {
    switch (field.kind) {
      case 'FLOAT':
        return this.single();
      case 'DOUBLE':
        return this.number();
      case 'LONG':
        return String(this.bytes.getBigInt64(4 * (this.at += 2) - 8, true));
      case 'ENTITY':
        return { entity: this.entity() };
      case 'SYMBOL':
        return this.symbol();
      case 'ENUM':
        return field.constants[this.whole()] ?? '?';
      case 'BOOLEAN':
        return String(this.whole() !== 0);
      default:
        return this.whole();
    }
  }
}

/** @type {(reader: Reader, op: string) => void} */
const sized = (reader, op) => (reader.shape(op).sizes = reader.rest(() => reader.single()));

/** @type {Record<string, (reader: Reader, op: string) => unknown>} */
const RECORDS = {
  TICK: (reader) => Object.assign(reader.frame, { tick: reader.number(), total: reader.whole() }),
  ENTITIES: (reader) => (reader.frame.entities = reader.entities()),
  METRICS: (reader) => (reader.frame.metrics = reader.rest(() => reader.number())),
  COSTS: (reader) => (reader.frame.costs = reader.rest(() => reader.number())),
  EVENTS: (reader) => reader.frame.marks.push({ type: reader.whole(), tick: reader.number(), count: reader.whole() }),
  OVERLAY(reader) {
    reader.drawing = { overlay: reader.whole(), entity: reader.entity(), shapes: [], rows: [] };
    reader.pen = 0;
    reader.frame.drawings.push(reader.drawing);
  },
  PEN: (reader) => (reader.pen = reader.whole()),
  MOVE: (reader) => reader.shape('LINE'),
  LINE(reader) {
    const line = reader.drawing.shapes.at(-1);
    if (line?.op === 'LINE') line.points.push(...reader.point());
    else reader.shape('LINE');
  },
  CLOSE(reader) {
    const line = reader.drawing.shapes.at(-1);
    if (line?.op === 'LINE') line.op = 'AREA';
  },
  CIRCLE: sized,
  SECTOR: sized,
  BOX: sized,
  MARK: sized,
  HANDLE: (reader, op) => Object.assign(reader.shape(op), { text: reader.text(), values: [reader.whole()] }),
  LABEL: (reader, op) => Object.assign(reader.shape(op), { text: reader.text(), values: (reader.values = []) }),
  ROW: (reader) => reader.drawing.rows.push((reader.values = [])),
  REASON: (reader) =>
    reader.frame.reasons.push({
      tick: reader.number(),
      entity: reader.entity(),
      .../** @type {ReasonKind} */ (reader.catalogue.interned[reader.whole()]),
      values: (reader.values = []),
    }),
  NUMBER: (reader) => reader.values.push(reader.number()),
  ENTITY: (reader) => reader.values.push({ entity: reader.entity() }),
  SYMBOL: (reader) => reader.values.push(reader.symbol()),
  TEXT: (reader) => reader.values.push(reader.text()),
  SHARE: (reader) => reader.values.push({ share: reader.number() }),
  SUBJECT: (reader) => reader.frame.subjects.set(reader.entity(), (reader.components = [])),
  COMPONENT(reader) {
    const type = reader.catalogue.components[reader.whole()];
    const count = reader.whole();
    reader.components.push({ type, count, items: reader.rest(() => type.fields.map((field) => reader.cell(field))) });
  },
  CONTROL: (reader) =>
    reader.frame.controls.push({
      number: reader.whole(),
      entity: reader.entity(),
      values: reader.rest(() => reader.number()),
    }),
};

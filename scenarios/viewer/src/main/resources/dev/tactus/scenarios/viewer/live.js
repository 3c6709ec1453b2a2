// A running world, over a WebSocket. It keeps the latest frames, so that one can pause and look back.

/** @import {Catalogue, Frame, Mark, Reason, Time, Use} from './types.js' */
import { notify } from './dom.js';
import { readTape } from './tape.js';
import { handleOf } from './words.js';

const MOST_BYTES = 128e6;
const MOST_FRAMES = 9000;
const MOST_REASONS = 20_000;
const CURVE_STRIDE = 10;
const RETRY_MILLIS = 1000;

export class Live {
  /** @type {number[]} */
  ticks = [];

  /** @type {Mark[]} */
  marks = [];

  /** @type {Frame | null} */
  latest = null;

  /** @type {number[][]} */
  curves = [];
  /** @type {number[]} */
  detailTicks = [];
  /** @type {Time} */
  time = { driven: false, stopped: false, speed: 1, cause: '', condition: '', earliest: 0, undo: '', undoTick: -1 };
  /** The entity whose details are asked for. */
  watched = 0;

  /** @type {Catalogue | null} */
  #catalogue = null;

  /** @type {Int32Array[]} */
  #tapes = [];
  #bytes = 0;

  /** @type {{words: Int32Array, frame: Frame}[]} */
  #recent = [];

  /** @type {Reason[]} */
  #reasons = [];
  #subject = 0;

  /** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #requests = 0;
  /** @type {Promise<unknown>} the answer to the latest request */
  #asked = Promise.resolve();
  /** @type {(() => void)[]} */
  #awaitingFrame = [];

  /** How many of the interned texts this connection has brought. */
  #entries = 0;
  #trouble = 'Connecting';
  #changed;
  #socket;

  /** @param {() => void} changed is called after each message */
  constructor(changed) {
    this.#changed = changed;
    this.#socket = this.#connect();
  }

  get catalogue() {
    if (this.#catalogue) return this.#catalogue;
    throw new Error('The world has not answered yet.');
  }

  status() {
    const { stopped, cause } = this.time;
    const state = stopped ? `Stopped at tick ${this.latest?.tick ?? 0}${cause && `: ${cause}`}` : 'Live';
    return this.#trouble || `${state}, seed ${this.catalogue.seed}`;
  }

  /** @param {number} position */
  async fetchFrame(position) {
    return readTape(this.#tapes[position], this.catalogue);
  }

  /** @param {number} position */
  frameAt(position) {
    const words = this.#tapes[position];
    if (!words) return null;
    const known = this.#recent.find((each) => each.words === words);
    if (known) return known.frame;
    this.#recent = [{ words, frame: readTape(words, this.catalogue) }, ...this.#recent.slice(0, 4)];
    return this.#recent[0].frame;
  }

  /**
   * @param {number} entity
   * @param {Frame} frame
   */
  detailsOf(entity, frame) {
    return frame.subjects.has(entity) ? frame : null;
  }

  /** @param {number} entity */
  reasonsOf(entity) {
    return entity === this.#subject ? this.#reasons : [];
  }

  /**
   * @param {string} ask RequestHandler.java has the kinds
   * @param {Use[]} uses
   * @returns {Promise<unknown>}
   */
  request(ask, uses = [], more = {}) {
    if (this.#trouble) return Promise.reject(new Error('Nothing was changed, because the console is not connected.'));
    const id = ++this.#requests;
    const filled = uses.map(({ item, ...rest }) => ({ control: item.number, entity: handleOf(item.entity), ...rest }));
    this.#socket.send(JSON.stringify({ id, ask, uses: filled, ...more }));
    const answer = new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    this.#asked = Promise.allSettled([this.#asked, answer]).then(() => {});
    return answer;
  }

  /** Waits until the latest frame shows all that has been asked for. The first that comes may have been written before. */
  async settled() {
    await this.#asked;
    for (let frames = 0; frames < 2; frames++)
      await new Promise((resolve) => this.#awaitingFrame.push(() => resolve(null)));
  }

  #connect() {
    const socket = new WebSocket(new URL(`socket${location.search}`, location.href.replace(/^http/, 'ws')));
    let refusal = '';
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }) => {
      if (typeof data === 'string') refusal = this.#hear(JSON.parse(data));
      else this.#keep(new Int32Array(data));
      this.#changed();
    };
    socket.onclose = () => {
      this.#trouble = refusal || 'Not connected; trying again. After a restart, open the newly printed address.';
      this.#waiting.forEach((each) => each.reject(new Error('The connection was lost before the answer came.')));
      this.#waiting.clear();
      this.#changed();
      setTimeout(() => (this.#socket = this.#connect()), RETRY_MILLIS);
    };
    return socket;
  }

  /**
   * Returns the cause, if the console turns this tab away.
   * @param {{catalogue?: Catalogue, interned?: Catalogue['interned'], reply?: number, result?: unknown,
   *   error?: string, refusal?: string, time?: Time}} message
   */
  #hear({ catalogue, interned, time, reply = 0, result, error, refusal = '' }) {
    if (catalogue && this.#catalogue && catalogue.run !== this.#catalogue.run) {
      location.reload();
      return 'The world has restarted.';
    }
    this.time = time ?? this.time;
    if (catalogue) {
      // It is the same world, so the frames from before a break still fit the interned texts that come again.
      this.#catalogue ??= { ...catalogue, interned: [] };
      this.#entries = 0;
      this.#trouble = '';
      this.#askForFrame();
    }
    interned?.forEach((entry) => this.#learn(entry));
    if (error === undefined) this.#waiting.get(reply)?.resolve(result);
    else this.#waiting.get(reply)?.reject(new Error(error));
    this.#waiting.delete(reply);
    return refusal;
  }

  /** @param {Catalogue['interned'][number]} entry */
  #learn(entry) {
    const { interned } = this.catalogue;
    if (this.#entries++ < interned.length) return;
    interned.push(entry);
    if (typeof entry === 'object' && 'fault' in entry) notify(entry.fault, true);
  }

  /** @param {Int32Array} words */
  #keep(words) {
    const frame = readTape(words, this.catalogue);
    while ((this.ticks.at(-1) ?? -1) >= frame.tick) this.#forget(this.ticks.length - 1);
    while (this.#bytes > MOST_BYTES || this.ticks.length > MOST_FRAMES) this.#forget(0);
    this.ticks.push(frame.tick);
    this.#tapes.push(words);
    this.#bytes += words.byteLength;
    this.#recent = [{ words, frame }, ...this.#recent.slice(0, 4)];
    this.latest = frame;
    if (frame.marks.length) this.marks = frame.marks;
    this.#noteReasons(frame);
    this.#noteMetrics(frame);
    this.#awaitingFrame.splice(0).forEach((resume) => resume());
    // A hidden tab gets no animation frames, and so asks for nothing.
    requestAnimationFrame(() => this.#askForFrame());
  }

  /** @param {Frame} frame */
  #noteMetrics({ tick, metrics }) {
    this.curves = this.curves.filter(([at]) => at >= this.ticks[0] && at < tick);
    if (tick >= (this.curves.at(-1)?.[0] ?? -Infinity) + CURVE_STRIDE) this.curves.push([tick, ...metrics]);
  }

  /** @param {Frame} frame */
  #noteReasons(frame) {
    const [subject = this.#subject] = frame.subjects.keys();
    const from = frame.reasons[0]?.tick ?? frame.tick;
    const last = this.#reasons.at(-1);
    if (subject === this.#subject && !frame.reasons.length && !(last && last.tick >= from)) return;
    const earlier = subject === this.#subject ? this.#reasons.filter((reason) => reason.tick < from) : [];
    this.#reasons = [...earlier, ...frame.reasons].slice(-MOST_REASONS);
    this.#subject = subject;
  }

  /** @param {number} position */
  #forget(position) {
    this.ticks.splice(position, 1);
    this.#bytes -= this.#tapes.splice(position, 1)[0].byteLength;
  }

  #askForFrame() {
    if (!this.#trouble) this.#socket.send(JSON.stringify({ watch: handleOf(this.watched) }));
  }
}

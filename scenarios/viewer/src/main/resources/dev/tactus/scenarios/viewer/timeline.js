// The timeline, with a lane for each topic of the selection's reasons and for each type of event.
/** @import {Player} from './player.js' */
/** @import {Reason} from './types.js' */
import { find, prepare } from './dom.js';
import { COLOURS } from './pens.js';

/** In pixels. The lanes start under the middle of the slider's knob. */
const LANE = 13;
const LEFT = 120;
const RIGHT = 8;
/** There is always room for so many, or the map would change its size with the selection. */
const LANES = 8;

/** @typedef {{name: string, colour: string, marks: {tick: number, count: number}[]}} Lane */

/**
 * A reason of a tick shows from the next on.
 * @param {Reason[]} reasons
 * @returns {Lane[]}
 */
function lanesOf(reasons) {
  const starts = reasons.filter(({ topic, part }) => topic && part === 'START');
  return [...new Set(starts.map(({ topic }) => topic))]
    .sort()
    .slice(0, LANES)
    .map((name) => ({
      name,
      colour: COLOURS.GREEN,
      marks: starts.filter(({ topic }) => topic === name).map(({ tick }) => ({ tick: tick + 1, count: 1 })),
    }));
}

export class Timeline {
  #scrub = find('scrub', HTMLInputElement);
  #marks = find('marks', HTMLCanvasElement);

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.#scrub.oninput = () => player.seek(Number(this.#scrub.value));
    this.#marks.onpointerdown = this.#marks.onpointermove = (event) => event.buttons && this.#seekTo(event.offsetX);
  }

  /** @param {Reason[]} reasons those of the selected entity */
  update(reasons) {
    const { source, time, end } = this.player;
    Object.assign(this.#scrub, { min: source.ticks[0], max: end, value: time });
    const own = lanesOf(reasons);
    this.#drawLanes([...own, ...this.#eventLanes().slice(0, LANES - own.length)]);
  }

  /** @param {number} tick */
  #leftOf(tick) {
    const [start] = this.player.source.ticks;
    return LEFT + ((tick - start) / Math.max(1, this.player.end - start)) * (this.#marks.clientWidth - LEFT - RIGHT);
  }

  /** @param {number} left */
  #seekTo(left) {
    const [start] = this.player.source.ticks;
    this.player.seek(
      start + 0.5 + ((left - LEFT) / (this.#marks.clientWidth - LEFT - RIGHT)) * (this.player.end - start),
    );
  }

  /** @returns {Lane[]} the rarest first, since those are the ones that one looks for */
  #eventLanes() {
    const { marks, catalogue } = this.player.source;
    return [...new Set(marks.map(({ type }) => type))]
      .map((type) => ({
        name: catalogue.events[type],
        colour: COLOURS.BLUE,
        marks: marks.filter((mark) => mark.type === type),
      }))
      .sort((a, b) => a.marks.length - b.marks.length);
  }

  /** @param {Lane[]} lanes */
  #drawLanes(lanes) {
    const [start] = this.player.source.ticks;
    this.#marks.style.height = `${LANE * LANES}px`;
    this.#marks.ariaLabel = `Lanes: ${lanes.map(({ name }) => name).join(', ')}`;
    const context = Object.assign(prepare(this.#marks), { font: '11px system-ui, sans-serif', textAlign: 'right' });
    lanes.forEach(({ name, colour, marks }, row) => {
      const most = marks.reduce((greatest, { count }) => Math.max(greatest, count), 1);
      Object.assign(context, { fillStyle: '#5c6877' }).fillText(name, LEFT - 8, LANE * row + 10, LEFT - 12);
      Object.assign(context, { fillStyle: '#f3f5f8' }).fillRect(
        LEFT,
        LANE * row + 1,
        this.#leftOf(this.player.end) - LEFT,
        LANE - 2,
      );
      context.fillStyle = colour;
      for (const { tick, count } of marks.filter((mark) => mark.tick >= start)) {
        const height = 3 + ((LANE - 5) * count) / most;
        context.fillRect(this.#leftOf(tick) - 1, LANE * (row + 1) - 1 - height, 2, height);
      }
    });
    Object.assign(context, { fillStyle: COLOURS.RED }).fillRect(
      this.#leftOf(this.player.time) - 0.5,
      0,
      1,
      LANE * lanes.length,
    );
  }
}

// Which moment of a run is shown.

/** @import {Frame, Source} from './types.js' */
import { between } from './blend.js';

/**
 * The position of the last tick that is not after a time, or 0.
 * @param {number[]} ticks
 * @param {number} time
 */
export function positionOf(ticks, time) {
  let [low, high] = [0, ticks.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (ticks[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class Player {
  speed = 1;
  playing = false;

  /** @type {Frame | null} */
  #shown = null;
  #asked = 0;

  /**
   * @param {Source} source
   * @param {boolean} isLive whether the end of the run moves on
   */
  constructor(source, isLive) {
    this.source = source;
    this.isLive = isLive;
    this.keepingUp = isLive;
    this.time = source.ticks[0];
  }

  get end() {
    return this.source.ticks.at(-1) ?? 0;
  }

  keepUp() {
    [this.playing, this.keepingUp] = [false, true];
  }

  toggle() {
    if (this.playing || this.keepingUp) return this.seek(this.time);
    if (!this.isLive && this.time >= this.end) this.time = this.source.ticks[0];
    this.playing = true;
  }

  /**
   * Pauses on the frame at or before a time.
   * @param {number} time
   */
  seek(time) {
    this.playing = this.keepingUp = false;
    this.time = this.source.ticks[positionOf(this.source.ticks, time)];
  }

  /** @param {number} frames */
  step(frames) {
    const { ticks } = this.source;
    this.seek(ticks[positionOf(ticks, this.time) + frames] ?? this.time);
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { ticks, catalogue } = this.source;
    if (this.playing) this.time += seconds * this.speed * catalogue.ticksPerSecond;
    if (this.playing && this.time >= this.end) [this.playing, this.keepingUp] = [false, this.isLive];
    this.time = this.keepingUp ? this.end : Math.max(ticks[0], Math.min(this.end, this.time));
  }

  /** The frame of the present time, or the last one shown while that is being unpacked. */
  frame() {
    const { source, time } = this;
    const position = positionOf(source.ticks, time);
    const before = source.frameAt(position);
    const after = this.playing ? source.frameAt(position + 1) : null;
    const ticksAhead = (this.speed * source.catalogue.ticksPerSecond) / 30;
    if (this.playing) source.frameAt(Math.max(position + 2, positionOf(source.ticks, time + ticksAhead)));
    if (before && after) {
      const span = after.tick - before.tick;
      this.#shown = between(before, after, (time - before.tick) / span, span / source.catalogue.ticksPerSecond);
    } else {
      this.#shown = before ?? this.#nearest(position) ?? this.#shown;
    }
    return this.#shown;
  }

  /**
   * At a high speed the wanted frame is never ready in time, but the one that was wanted last is by now.
   * @param {number} position
   */
  #nearest(position) {
    const frame = this.source.frameAt(this.#asked);
    if (frame) this.#asked = position;
    return frame;
  }
}

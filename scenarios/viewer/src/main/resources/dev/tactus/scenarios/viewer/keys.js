// The keys, while a tool steers with them. They go by their place on the keyboard, so any layout works.

import { isTyping } from './dom.js';

const REPEAT_MILLIS = 250;

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  KeyW: [0, -1],
  ArrowDown: [0, 1],
  KeyS: [0, 1],
};

export class Keys {
  isTaken = false;

  /** @type {Set<string>} */
  #held = new Set();
  #repeating = 0;

  /** @param {(right: number, down: number, space: boolean) => void} steer gets a direction of length 1 or 0 */
  constructor(steer) {
    this.steer = steer;
    addEventListener('keydown', (event) => this.#pressed(event));
    addEventListener('keyup', ({ code }) => this.#held.delete(code) && this.#tell(false));
    // A key that is let go in another window is never heard of.
    addEventListener('blur', () => this.#letGo());
  }

  /** @param {boolean} repeats whether to tell of held keys again and again */
  take(repeats) {
    this.isTaken = true;
    if (repeats) this.#repeating = setInterval(() => this.#held.size && this.#tell(false), REPEAT_MILLIS);
  }

  leave() {
    this.#letGo();
    clearInterval(this.#repeating);
    this.isTaken = false;
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const isOurs = event.code === 'Space' || event.code in DIRECTIONS;
    if (!this.isTaken || !isOurs || isTyping(event) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.code !== 'Space') this.#held.add(event.code);
    if (!event.repeat) this.#tell(event.code === 'Space');
  }

  #letGo() {
    if (!this.#held.size) return;
    this.#held.clear();
    this.#tell(false);
  }

  /** @param {boolean} space */
  #tell(space) {
    const [right, down] = [0, 1].map((axis) =>
      Math.sign([...this.#held].reduce((sum, code) => sum + DIRECTIONS[code][axis], 0)),
    );
    const length = Math.hypot(right, down) || 1;
    this.steer(right / length, down / length, space);
  }
}

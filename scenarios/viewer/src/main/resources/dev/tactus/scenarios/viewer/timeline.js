// The buttons that play, and the timeline with a lane of marks for each type of event.

/** @import {Player} from './player.js' */
import { find, isTyping, part, prepare } from './dom.js';
import { COLOURS } from './pens.js';

/** In pixels. The lanes start under the middle of the slider's knob. */
const LANE = 13;
const LEFT = 120;
const RIGHT = 8;
const MOST_LANES = 8;

export class Timeline {
  #scrub = find('scrub', HTMLInputElement);
  #marks = find('marks', HTMLCanvasElement);

  /**
   * @param {Player} player
   * @param {() => boolean} keysAreTaken
   */
  constructor(player, keysAreTaken) {
    this.player = player;
    const speed = find('speed', HTMLSelectElement);
    // A run of a few ticks, such as a battle's turns, would be over in a blink.
    if (!player.isLive && player.end - player.time < 2 * player.source.catalogue.ticksPerSecond)
      speed.value = String((player.speed = 0.1));
    speed.onchange = () => (player.speed = Number(speed.value));
    part('play').onclick = () => player.toggle();
    part('back').onclick = () => player.step(-1);
    part('forward').onclick = () => player.step(1);
    part('live').onclick = () => Object.assign(player, { keepingUp: true, playing: false });
    part('live').hidden = !player.isLive;
    this.#scrub.oninput = () => player.seek(Number(this.#scrub.value));
    this.#scrub.onkeydown = (event) => this.#pressed(event);
    this.#marks.onpointerdown = this.#marks.onpointermove = (event) => event.buttons && this.#seekTo(event.offsetX);
    addEventListener('keydown', (event) => !keysAreTaken() && !isTyping(event) && this.#pressed(event));
  }

  /** @param {number} tick the one that is shown */
  update(tick) {
    const { source, playing, keepingUp, time, end } = this.player;
    Object.assign(this.#scrub, { min: source.ticks[0], max: end, value: time });
    part('play').textContent = playing || keepingUp ? 'Pause' : 'Play';
    part('live').ariaPressed = String(keepingUp);
    part('clock').textContent = `tick ${tick}, ${(tick / source.catalogue.ticksPerSecond).toFixed(1)} s`;
    this.#drawLanes();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const isClick = event.target instanceof HTMLElement && event.target.matches('button, summary');
    if (event.code === 'Space' && !isClick) this.player.toggle();
    else if (event.code === 'ArrowLeft' || event.code === 'ArrowRight')
      this.player.step(event.code === 'ArrowLeft' ? -1 : 1);
    else return;
    event.preventDefault();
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

  #drawLanes() {
    const { marks, ticks, catalogue } = this.player.source;
    const lanes = [...new Set(marks.map(({ type }) => type))]
      .map((type) => marks.filter((mark) => mark.type === type))
      // If there are too many, the rare ones are those that one looks for.
      .sort((a, b) => a.length - b.length)
      .slice(0, MOST_LANES)
      .sort((a, b) => a[0].type - b[0].type);
    this.#marks.style.height = `${LANE * lanes.length}px`;
    const context = Object.assign(prepare(this.#marks), { font: '11px system-ui, sans-serif', textAlign: 'right' });
    lanes.forEach((lane, row) => {
      const most = Math.max(...lane.map(({ count }) => count));
      Object.assign(context, { fillStyle: '#5c6877' }).fillText(
        catalogue.events[lane[0].type],
        LEFT - 8,
        LANE * row + 10,
        LEFT - 12,
      );
      Object.assign(context, { fillStyle: '#f3f5f8' }).fillRect(
        LEFT,
        LANE * row + 1,
        this.#leftOf(this.player.end) - LEFT,
        LANE - 2,
      );
      context.fillStyle = COLOURS.BLUE;
      for (const { tick, count } of lane.filter((mark) => mark.tick >= ticks[0])) {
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

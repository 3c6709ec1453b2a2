// The buttons and keys that play. At the present of a live world they run that world, and otherwise the picture.
/** @import {Live} from './live.js' */
/** @import {Player} from './player.js' */
import { complain, find, isTyping, part } from './dom.js';

export class Transport {
  #speed = find('speed', HTMLSelectElement);

  /**
   * @param {Player} player
   * @param {Live | null} live
   * @param {() => boolean} keysAreTaken
   */
  constructor(player, live, keysAreTaken) {
    this.player = player;
    this.live = live;
    // A run of a few ticks, such as a battle's turns, would be over in a blink.
    if (!live && player.end - player.time < 2 * player.source.catalogue.ticksPerSecond) player.speed = 0.1;
    this.#speed.onchange = () => this.#pace(Number(this.#speed.value));
    part('play').onclick = () => this.#toggle();
    part('back').onclick = () => this.#step(-1);
    part('forward').onclick = () => this.#step(1);
    part('live').onclick = () => player.keepUp();
    part('live').hidden = !live;
    part('rewind').onclick = () => this.#order('back', player.frame()?.tick)?.then(() => player.keepUp());
    part('scrub').onkeydown = (event) => this.#pressed(event);
    addEventListener(
      'keydown',
      (event) => !keysAreTaken() && !isTyping(event) && !event.defaultPrevented && this.#pressed(event),
    );
    // The space bar would press it again.
    addEventListener(
      'click',
      ({ target, detail }) =>
        detail && target instanceof HTMLElement && target.matches('button, summary') && target.blur(),
    );
  }

  /** @param {number} tick the one that is shown */
  update(tick) {
    const { source, playing, keepingUp, speed } = this.player;
    const time = this.#worldTime;
    part('play').textContent = (time ? !time.stopped : playing || keepingUp) ? 'Pause' : 'Play';
    part('live').ariaPressed = String(keepingUp);
    part('rewind').hidden = keepingUp || !this.live?.time.driven || tick < this.live.time.earliest;
    part('clock').textContent = `tick ${tick}, ${(tick / source.catalogue.ticksPerSecond).toFixed(1)} s`;
    const pace = String(time?.speed ?? speed);
    if (pace !== this.#speed.dataset.shown) this.#speed.value = this.#speed.dataset.shown = pace;
  }

  get #worldTime() {
    return this.player.keepingUp && this.live?.time.driven ? this.live.time : null;
  }

  #toggle() {
    if (this.#worldTime) this.#order(this.#worldTime.stopped ? 'run' : 'stop');
    else this.player.toggle();
  }

  /** @param {number} frames */
  #step(frames) {
    if (this.#worldTime && frames > 0) {
      this.#order('step');
      return;
    }
    this.player.step(frames);
    if (this.live?.time.driven && this.player.time === this.player.end && frames > 0) this.player.keepUp();
  }

  /** @param {number} speed */
  #pace(speed) {
    if (this.#worldTime) this.#order('speed', speed);
    else this.player.speed = speed;
  }

  /**
   * @param {string} ask
   * @param {number} [value]
   */
  #order(ask, value) {
    return this.live?.request(ask, [], { value }).catch(complain);
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const isClick = event.target instanceof HTMLElement && event.target.matches('button, summary, [type=checkbox]');
    if (event.code === 'Space' && !isClick) this.#toggle();
    else if (event.code === 'ArrowLeft' || event.code === 'ArrowRight') this.#step(event.code === 'ArrowLeft' ? -1 : 1);
    else return;
    event.preventDefault();
  }
}

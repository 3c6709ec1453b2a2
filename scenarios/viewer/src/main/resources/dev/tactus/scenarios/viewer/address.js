// The view as the end of the page's address, such as #tick=90&select=7&view=side&storey=1&zoom=40&at=3,0,4&follow.
/** @import {Player} from './player.js' */
/** @import {Stage} from './stage.js' */
import { complain, notify, part } from './dom.js';
import { positionOf } from './player.js';
import { entityNamed, nameOf } from './words.js';

/** Browsers refuse to change the address much more often. */
const WRITE_MILLIS = 400;

/**
 * @param {URLSearchParams} place
 * @param {string} key
 */
function numbersIn(place, key, count = 1) {
  const all = (place.get(key) || 'none').split(',').map(Number);
  return all.length === count && all.every(Number.isFinite) ? all : null;
}

export class Address {
  /** The last that this page wrote or went to. */
  #known = '';

  /**
   * @param {Player} player
   * @param {Stage} stage
   * @param {() => void} changed
   */
  constructor(player, stage, changed) {
    this.player = player;
    this.stage = stage;
    this.changed = changed;
    addEventListener('hashchange', () => this.open());
    setInterval(() => this.#write(), WRITE_MILLIS);
    part('share').onclick = () => this.#copy();
  }

  open(hash = location.hash) {
    const { stage } = this;
    const place = new URLSearchParams(hash.slice(1));
    const tick = numbersIn(place, 'tick');
    this.#known = location.hash;
    if (tick) this.player.seek(tick[0]);
    if (place.has('select') || stage.placeOf(stage.selected)) stage.select(entityNamed(place.get('select') ?? ''));
    this.#aim(place);
    stage.following = place.has('follow');
    if (stage.following && !place.has('at')) this.#findLastPlace().catch(complain);
    this.changed();
  }

  /** @param {URLSearchParams} place */
  #aim(place) {
    const { stage } = this;
    const view = place.get('view');
    const [zoom, turn, at] = [numbersIn(place, 'zoom'), numbersIn(place, 'turn', 2), numbersIn(place, 'at', 3)];
    stage.look(view === 'side' || view === 'orbit' ? view : 'top');
    if (turn) stage.camera.turnTo(turn[0], turn[1]);
    if (zoom && zoom[0] > 0) stage.camera.zoom(zoom[0] / stage.camera.scale);
    if (at) stage.camera.centre = { x: at[0], y: at[1], z: at[2] };
    stage.showStorey(numbersIn(place, 'storey')?.[0] ?? -1);
  }

  #write() {
    const { stage, player } = this;
    const { camera, selected } = stage;
    const short = (/** @type {number[]} */ ...values) => values.map((value) => Number(value.toFixed(3))).join(',');
    const storey = stage.scenery?.storey ?? -1;
    const hash = `#${[
      !player.keepingUp && `tick=${Math.floor(player.time)}`,
      selected && `select=${nameOf(selected).slice(1)}`,
      camera.view !== 'top' && `view=${camera.view}`,
      (camera.view === 'orbit' || camera.yaw) && `turn=${short(camera.yaw)},${camera.pitch}`,
      storey >= 0 && `storey=${storey}`,
      `zoom=${Number(camera.scale.toPrecision(4))}`,
      !(stage.following && stage.placeOf(selected)) && `at=${short(camera.centre.x, camera.centre.y, camera.centre.z)}`,
      stage.following && 'follow',
    ]
      .filter(Boolean)
      .join('&')}`;
    // An address that has just been typed is yet to be opened.
    if (location.hash !== this.#known || hash === this.#known) return;
    history.replaceState(null, '', hash);
    this.#known = location.hash;
  }

  async #copy() {
    this.#write();
    try {
      await navigator.clipboard.writeText(location.href);
      notify(this.player.isLive ? 'The address is copied. Whoever has it is a game master.' : 'The address is copied.');
    } catch {
      notify(`This browser lets no page copy, so do it by hand: ${location.href}`, true);
    }
  }

  /** An entity that has gone by the tick is looked at where it last was. This goes back in doubling steps, and then bisects. */
  async #findLastPlace() {
    const { stage, player } = this;
    const { selected } = stage;
    const placeAt = async (/** @type {number} */ position) =>
      stage.placeOf(selected, await player.source.fetchFrame(position));
    let gone = positionOf(player.source.ticks, player.time) + 1;
    let [alive, place] = [gone - 1, await placeAt(gone - 1)];
    for (let step = 1; !place && alive > 0; step *= 2) {
      [gone, alive] = [alive, Math.max(0, alive - step)];
      place = await placeAt(alive);
    }
    while (place && gone - alive > 1) {
      const middle = (alive + gone) >> 1;
      const there = await placeAt(middle);
      if (there) [alive, place] = [middle, there];
      else gone = middle;
    }
    if (place && stage.following && stage.selected === selected) stage.camera.centre = place;
    this.changed();
  }
}

// The world's metrics and tables, and what its ticks cost.

/** @import {Player} from './player.js' */
/** @import {Frame, Source} from './types.js' */
import { make, part, prepare } from './dom.js';
import { COLOURS } from './pens.js';
import { showTables, tableOf } from './tables.js';

import { brief } from './words.js';

export class Meters {
  /** @type {number[]} the totals at the last reading */
  #totals = [];

  /**
   * @param {Source} source
   * @param {Player} player
   */
  constructor(source, player) {
    this.source = source;
    this.catalogue = source.catalogue;
    this.rows = this.catalogue.metrics.map((name) => ({
      name,
      value: make('span'),
      curve: make('canvas', { className: 'curve', ariaLabel: `${name} over time` }),
    }));
    for (const { name, value, curve } of this.rows) {
      curve.onclick = ({ offsetX }) => player.seek(source.ticks[0] + (offsetX / curve.clientWidth) * this.#span);
      part('metrics').append(make('div', { className: 'heading' }, name, value), curve);
    }
    if (!this.rows.length) part('metrics').append('None');
  }

  get #span() {
    return Math.max(1, (this.source.ticks.at(-1) ?? 0) - this.source.ticks[0]);
  }

  /**
   * A gap in a curve is a time without a value.
   * @param {number} metric
   * @param {number} tick
   */
  #drawCurve(metric, tick) {
    const { curve } = this.rows[metric];
    const samples = this.source.curves.map((sample) => [sample[0] ?? 0, sample[metric + 1] ?? NaN]);
    const values = samples.map(([, value]) => value).filter(Number.isFinite);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const leftOf = (/** @type {number} */ at) => ((at - this.source.ticks[0]) / this.#span) * (curve.clientWidth - 1);
    const context = prepare(curve);
    context.beginPath();
    samples.forEach(([at, value], i) => {
      const top = 1 + (curve.clientHeight - 2) * (1 - (value - least) / (most - least || 1));
      context[Number.isFinite(samples[i - 1]?.[1]) ? 'lineTo' : 'moveTo'](leftOf(at), top);
    });
    Object.assign(context, { strokeStyle: COLOURS.BLUE, lineWidth: 1.5 }).stroke();
    Object.assign(context, { fillStyle: COLOURS.RED }).fillRect(leftOf(tick), 0, 1, curve.clientHeight);
    curve.title = values.length ? `From ${brief(least)} to ${brief(most)}` : '';
  }

  /** @param {Frame} frame */
  update({ tick, metrics, drawings }) {
    this.rows.forEach(({ value }, metric) => {
      value.textContent = brief(metrics[metric]);
      this.#drawCurve(metric, tick);
    });
    showTables(
      part('world-tables'),
      drawings.filter(({ entity }) => !entity),
      this.catalogue,
      'h2',
    );
  }

  /**
   * Shows the means of about a second's ticks.
   * @param {number[]} totals ticks, their nanoseconds, and then the nanoseconds and bytes of each system
   */
  updateCosts(totals) {
    if (!this.#totals.length) this.#totals = totals;
    const ticks = totals[0] - this.#totals[0];
    if (!(ticks >= this.catalogue.ticksPerSecond)) return;
    const mean = (/** @type {number} */ at) => (totals[at] - this.#totals[at]) / ticks;
    const rows = this.catalogue.systems.map((name, i) => [
      name,
      Math.round(mean(2 + 2 * i) / 1000),
      Math.ceil(mean(3 + 2 * i)),
    ]);
    part('costs').replaceChildren(
      make('h2', {}, `A tick takes ${(mean(1) / 1e6).toFixed(2)} ms`),
      tableOf(['System', 'µs', 'Bytes'], rows),
    );
    this.#totals = totals;
  }
}

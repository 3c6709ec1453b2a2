// The world's metrics and tables, and what its ticks cost.

/** @import {Catalogue, Frame} from './types.js' */
import { make, part, show } from './dom.js';
import { showTables, tableOf } from './tables.js';

export class Meters {
  /** @type {number[]} the totals at the last reading */
  #totals = [];

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
  }

  /** @param {Frame} frame */
  update({ metrics, drawings }) {
    const rows = metrics.map((value, i) => [this.catalogue.metrics[i], value]);
    show(part('metrics'), rows, () => [rows.length ? tableOf([], rows) : 'None']);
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

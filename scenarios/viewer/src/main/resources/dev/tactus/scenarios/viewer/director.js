// A game master's hold on the run as a whole: undo, a condition to stop on, and a restart with other params.
/** @import {Live} from './live.js' */
import { complain, make, notify, part } from './dom.js';

/**
 * @param {string} label
 * @param {HTMLInputElement} box
 */
const line = (label, box) =>
  make('label', { className: 'line' }, make('span', {}, label), Object.assign(box, { ariaLabel: label }));

export class Director {
  #undo = make('button', { id: 'undo' });
  #condition = make('input', { type: 'text', placeholder: 'count(walker) < 5' });
  #shownCondition = '';

  /**
   * @param {Live} live
   * @param {() => void} showPresent
   */
  constructor(live, showPresent) {
    this.live = live;
    const { params } = live.catalogue;
    this.#undo.onclick = () =>
      live
        .request('undo')
        .then((what) => notify(String(what)))
        .then(showPresent, complain);
    this.#condition.onchange = () => live.request('when', [], { value: this.#condition.value }).catch(complain);
    part('director').append(
      this.#undo,
      ...(params ? [line('Stop when', this.#condition), ...this.#paramsForm(params)] : []),
    );
  }

  update() {
    const { driven, undo, undoTick, condition } = this.live.time;
    const how = undoTick < 0 ? '' : `, back to tick ${undoTick}`;
    part('director').hidden = !driven;
    Object.assign(this.#undo, { disabled: !undo, textContent: undo ? `Undo "${undo}"${how}` : 'Nothing to undo' });
    if (condition !== this.#shownCondition) this.#condition.value = this.#shownCondition = condition;
  }

  /** @param {Record<string, string>} params */
  #paramsForm(params) {
    const boxes = Object.entries(params).map(([name, value]) => make('input', { type: 'text', name, value }));
    const restart = () =>
      this.live
        .request('restart', [], { value: Object.fromEntries(boxes.map((box) => [box.name, box.value.trim()])) })
        .catch(complain);
    return [
      make(
        'details',
        {},
        make('summary', {}, 'Params'),
        ...boxes.map((box) => line(box.name, box)),
        make('button', { onclick: restart }, 'Restart the world'),
      ),
    ];
  }
}

// The game master's side of a live page: the panel of controls, its tools and its files.

/** @import {Live} from './live.js' */
/** @import {Stage} from './stage.js' */
/** @import {Item, Use} from './types.js' */
import { Director } from './director.js';
import { complain, make, notify, part } from './dom.js';
import { spell } from './fields.js';
import { titleOf } from './inspector.js';
import { Panel, isParameter, textsOf } from './panel.js';
import { Tools } from './tools.js';

const MOST_FILE_BYTES = 4e6;

export class GameMasterDesk {
  /** @type {Item[]} */
  #items = [];

  /**
   * @param {Live} live
   * @param {Stage} stage
   * @param {() => void} showPresent
   */
  constructor(live, stage, showPresent) {
    this.showPresent = showPresent;
    this.director = new Director(live, showPresent);
    part('desk').hidden = false;
    this.live = live;
    this.stage = stage;
    this.tools = new Tools(
      stage,
      () => live.latest ?? stage.frame,
      (uses) => this.send(uses),
    );
    this.panel = new Panel(part('controls'), live.catalogue, this);
    part('files').append(make('h2', {}, 'JSON files'), ...live.catalogue.files.map((kind) => this.#fileButtons(kind)));
  }

  /** The panel always shows the world as it is now, also while the picture is paused. */
  update() {
    const shown = this.live.latest?.controls ?? [];
    const items = shown.map((each) => ({ ...each, control: this.live.catalogue.controls[each.number] }));
    this.#items = [...items.filter(({ entity }) => entity), ...items.filter(({ entity }) => !entity)];
    this.tools.keepAmong(this.#items);
    this.panel.update(this.#items);
    this.director.update();
  }

  /** @param {Use[]} uses an edit is of the present, so that is then shown. Resolves to whether it was done */
  send(uses) {
    this.showPresent();
    return this.live.request('use', uses).then(
      () => true,
      (error) => (complain(error), false),
    );
  }

  /** @param {Use[]} uses */
  preview(uses) {
    return /** @type {Promise<Record<string, number>>} */ (this.live.request('preview', uses));
  }

  /** @param {number} entity */
  titleOf(entity) {
    return `Controls of ${entity ? titleOf(entity, this.live.latest ?? this.stage.frame, this.live.catalogue) : 'the world'}`;
  }

  /** @param {string} kind */
  #fileButtons(kind) {
    const picker = make('input', { type: 'file', accept: '.json,application/json', hidden: true, name: kind });
    picker.onchange = () =>
      this.#import(kind, picker.files?.[0])
        .catch(complain)
        .finally(() => (picker.value = ''));
    return make(
      'div',
      {},
      picker,
      make('button', { onclick: () => this.#export(kind).catch(complain) }, `Export ${kind}`),
      make('button', { onclick: () => picker.click() }, `Import ${kind}`),
    );
  }

  /**
   * @param {string} [allAlike]
   * @returns {Promise<Use[]>} the value of each parameter, once all edits have taken effect
   */
  async #values(allAlike) {
    await this.live.settled();
    this.update();
    return this.#items.filter(isParameter).map((item) => ({
      item,
      values: textsOf(item, (i) => {
        const argument = item.control.arguments[i];
        if (argument.source === 'ALL_ALIKE') return allAlike;
        return argument.shown ? spell(argument, item.values[i], this.live.catalogue) : undefined;
      }),
    }));
  }

  /** @param {string} file */
  async #export(file) {
    const text = String(await this.live.request('export', await this.#values(), { file }));
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    make('a', { href, download: `${file}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * @param {string} file the kind
   * @param {File | undefined} chosen
   */
  async #import(file, chosen) {
    if (!chosen) return;
    if (chosen.size > MOST_FILE_BYTES) throw new Error(`${chosen.name}: the file is larger than the limit of 4 MB`);
    // The bytes go as they are, so that the world reads them as it does any other file.
    const base64 = btoa(
      Array.from(new Uint8Array(await chosen.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''),
    );
    const changes = await this.live.request('import', await this.#values(this.panel.allAlike), {
      file,
      name: chosen.name,
      base64,
    });
    notify(`${chosen.name}: ${changes} ${changes === 1 ? 'change' : 'changes'}`);
  }
}

// Builds a panel from whatever controls it is given. It knows none of them by name.

/** @import {Tools} from './tools.js' */
/** @import {Catalogue, Item, Texts, Use} from './types.js' */
import { make, show } from './dom.js';
import { FormField, spell } from './fields.js';
import { tableOf } from './tables.js';
import { isTool } from './tools.js';
import { inWords } from './words.js';

/**
 * How a panel reaches the world.
 * @typedef {object} Desk
 * @property {Tools} tools
 * @property {(uses: Use[]) => Promise<boolean>} send
 * @property {(uses: Use[]) => Promise<Record<string, number>>} preview
 * @property {(entity: number) => string} titleOf
 */

/**
 * @template T, K
 * @param {T[]} all
 * @param {(each: T) => K} by
 */
function groups(all, by) {
  return [...new Set(all.map(by))].map((key) => ({ key, members: all.filter((each) => by(each) === key) }));
}

/** @param {Item} item */
export function isParameter(item) {
  const asked = item.control.arguments.filter(({ source }) => source === 'FORM');
  return !isTool(item) && asked.length > 0 && asked.every(({ shown }) => shown);
}

/**
 * An empty box stands for the default, but an empty name is a name.
 * @param {Item} item
 * @param {(position: number) => string | undefined} textAt
 * @returns {Texts}
 */
export function textsOf(item, textAt) {
  return Object.fromEntries(
    item.control.arguments
      .map(({ name, kind }, i) => [name, kind === 'SYMBOL' ? textAt(i) : textAt(i)?.trim() || undefined])
      .filter(([, text]) => text !== undefined),
  );
}

/** @param {Item} item */
const keyOf = ({ number, entity }) => `${number} ${entity}`;

export class Panel {
  /** @type {Map<string, {fields: (FormField | undefined)[], button: HTMLButtonElement, changed: () => void}>} */
  #rows = new Map();

  /** @type {Map<string, boolean>} the categories that have been opened or closed */
  #opened = new Map();
  #allAlike = make('input', { type: 'checkbox' });

  /**
   * @param {HTMLElement} element
   * @param {Catalogue} catalogue
   * @param {Desk | null} desk without one, the panel is a plain row of the page's own buttons
   */
  constructor(element, catalogue, desk) {
    this.element = element;
    this.catalogue = catalogue;
    this.desk = desk;
  }

  /** @param {Item[]} items */
  update(items) {
    const titles = [...new Set(items.map(({ entity }) => entity))].map((entity) => this.desk?.titleOf(entity));
    // A rebuild would take the box away from one who is typing. ":focus" would miss one who is in another window.
    const active = document.activeElement;
    if (!(active?.matches('[type=text]') && this.element.contains(active)))
      show(this.element, [items.map(keyOf), titles], () => this.#build(items));
    /** @type {Set<() => void>} */
    const stale = new Set();
    for (const item of items) {
      const row = this.#rows.get(keyOf(item));
      if (!row) continue;
      const { fields, button, changed } = row;
      fields.forEach((field, i) => {
        if (field?.argument.shown && field.show(spell(field.argument, item.values[i], this.catalogue)))
          stale.add(changed);
      });
      const isOn = item.isOn?.() ?? (isTool(item) ? this.desk?.tools.isArmed(item) : undefined);
      if (isOn !== undefined) button.ariaPressed = String(isOn);
    }
    stale.forEach((changed) => changed());
  }

  /** @param {Item[]} items */
  #build(items) {
    const { desk } = this;
    // What has been typed into a control that stays is kept.
    const keys = new Set(items.map(keyOf));
    this.#rows = new Map([...this.#rows].filter(([key]) => keys.has(key)));
    if (!desk) return this.#section('', items);
    return groups(items, (item) => item.entity).flatMap(({ key: entity, members }, owner) => [
      make('h2', {}, desk.titleOf(entity)),
      ...(owner === 0 && members.some((item) => item.control.arguments.some(({ source }) => source === 'ALL_ALIKE'))
        ? [make('label', { className: 'key quiet' }, this.#allAlike, 'Change all of the same prefab')]
        : []),
      ...groups(members, (item) => item.control.category).map(({ key, members: inCategory }) =>
        this.#category(key, inCategory),
      ),
    ]);
  }

  /**
   * @param {string} name
   * @param {Item[]} members
   */
  #category(name, members) {
    const sections = groups(members, (item) => item.control.subCategory)
      .sort((a, b) => Number(a.key !== '') - Number(b.key !== ''))
      .flatMap((group) => this.#section(group.key, group.members));
    const details = make(
      'details',
      { open: this.#opened.get(name) ?? members.length <= 8 },
      make('summary', {}, name),
      ...sections,
    );
    details.ontoggle = () => this.#opened.set(name, details.open);
    return details;
  }

  /**
   * @param {string} name
   * @param {Item[]} members
   */
  #section(name, members) {
    const preview = make('div', { className: 'preview' });
    const changed = () => {
      if (!members.some((item) => item.control.previews)) return;
      this.desk?.preview(members.map((item) => ({ item, values: this.#textsOf(item) }))).then(
        (shares) =>
          show(preview, shares, () => [
            tableOf(
              [],
              Object.entries(shares).map(([label, share]) => [label, { share }]),
            ),
          ]),
        (error) => show(preview, String(error), () => [error.message]),
      );
    };
    const rows = members.map((item) => this.#row(item, changed));
    // Values that are previewed together are weighed against each other, so their sliders share a scale.
    const weighed = members
      .filter((item) => item.control.previews)
      .flatMap((item) => this.#rows.get(keyOf(item))?.fields ?? [])
      .filter((field) => field !== undefined);
    weighed.forEach((field) => (field.peers = weighed));
    // The values of the world are in the boxes by then.
    queueMicrotask(changed);
    return [...(name ? [make('h3', {}, name)] : []), ...rows, preview];
  }

  /**
   * @param {Item} item
   * @param {() => void} changed
   */
  #row(item, changed) {
    const { label, arguments: all } = item.control;
    const asked = all.filter(({ source }) => source === 'FORM');
    const alone = isParameter(item) && asked.length === 1;
    const fields =
      this.#rows.get(keyOf(item))?.fields ??
      all.map((argument) =>
        asked.includes(argument)
          ? new FormField(alone ? label : inWords(argument.name.replace(/.*\./, '')), argument, this.catalogue)
          : undefined,
      );
    const texts = () => this.#textsOf(item);
    const use = item.run ?? (() => (isTool(item) ? this.desk?.tools.toggle(item, texts) : this.#send(item, fields)));
    const button = make('button', { onclick: use }, label);
    const row = make('div', { className: asked.length ? 'control' : 'control bare', oninput: changed });
    if (isParameter(item)) row.onchange = use;
    if (isParameter(item) && !alone) row.append(make('h3', {}, label));
    if (!isParameter(item)) row.append(button);
    row.append(...fields.flatMap((field) => field?.element ?? []));
    this.#rows.set(keyOf(item), { fields, button, changed });
    return row;
  }

  /**
   * @param {Item} item
   * @param {(FormField | undefined)[]} fields
   */
  async #send(item, fields) {
    const shown = fields.flatMap((field) => (field?.argument.shown ? [field] : []));
    const seen = Object.fromEntries(shown.map((field) => [field.argument.name, field.takeSeen()]));
    const isDone = await this.desk?.send([{ item, values: this.#textsOf(item), seen }]);
    if (!isDone) shown.forEach((field) => field.noteRefusal());
  }

  get allAlike() {
    return String(this.#allAlike.checked);
  }

  /** @param {Item} item */
  #textsOf(item) {
    const fields = this.#rows.get(keyOf(item))?.fields ?? [];
    return textsOf(item, (i) => (item.control.arguments[i].source === 'ALL_ALIKE' ? this.allAlike : fields[i]?.text));
  }
}

// Builds a panel from whatever controls it is given. It knows none of them by name.

/** @import {Tools} from './tools.js' */
/** @import {Catalogue, Item, Texts} from './types.js' */
import { make, show } from './dom.js';
import { FormField, spell } from './fields.js';
import { tableOf } from './tables.js';
import { isTool } from './tools.js';
import { inWords } from './words.js';

/**
 * How a panel reaches the world.
 * @typedef {object} Desk
 * @property {Tools} tools
 * @property {(item: Item, texts: Texts) => void} send
 * @property {(uses: [Item, Texts][]) => Promise<Record<string, number>>} preview
 * @property {(entity: number) => string} titleOf
 */

/**
 * @template T, K
 * @param {T[]} all
 * @param {(each: T) => K} keyOf
 */
function groups(all, keyOf) {
  return [...new Set(all.map(keyOf))].map((key) => ({ key, members: all.filter((each) => keyOf(each) === key) }));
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

export class Panel {
  /** @type {{fields: (FormField | undefined)[], button: HTMLButtonElement, changed: () => void}[]} by item */
  #rows = [];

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
    show(
      this.element,
      items.map(({ number, entity }) => [number, entity]),
      () => this.#build(items),
    );
    /** @type {Set<() => void>} */
    const stale = new Set();
    items.forEach((item, position) => {
      const { fields, button, changed } = this.#rows[position];
      fields.forEach((field, i) => {
        if (field?.argument.shown && field.show(spell(field.argument, item.values[i], this.catalogue)))
          stale.add(changed);
      });
      const isOn = item.isOn?.() ?? (isTool(item) ? this.desk?.tools.isArmed(item) : undefined);
      if (isOn !== undefined) button.ariaPressed = String(isOn);
    });
    stale.forEach((changed) => changed());
  }

  /** @param {Item[]} items */
  #build(items) {
    const { desk } = this;
    const placed = items.map((item, position) => ({ item, position }));
    this.#rows = [];
    if (!desk) return this.#section('', placed);
    return groups(placed, ({ item }) => item.entity).flatMap(({ key: entity, members }, owner) => [
      make('h2', {}, desk.titleOf(entity)),
      ...(owner === 0 && members.some(({ item }) => item.control.arguments.some(({ source }) => source === 'ALL_ALIKE'))
        ? [make('label', { className: 'key quiet' }, this.#allAlike, 'Change all of the same prefab')]
        : []),
      ...groups(members, ({ item }) => item.control.category).map(({ key, members: inCategory }) =>
        this.#category(key, inCategory),
      ),
    ]);
  }

  /**
   * @param {string} name
   * @param {{item: Item, position: number}[]} members
   */
  #category(name, members) {
    const sections = groups(members, ({ item }) => item.control.subCategory)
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
   * @param {{item: Item, position: number}[]} members
   */
  #section(name, members) {
    const preview = make('div', { className: 'preview' });
    const changed = () => {
      if (!members.some(({ item }) => item.control.previews)) return;
      this.desk?.preview(members.map(({ item, position }) => [item, this.#textsAt(item, position)])).then(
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
    const rows = members.map(({ item, position }) => this.#row(item, position, changed));
    // The values of the world are in the boxes by then.
    queueMicrotask(changed);
    return [...(name ? [make('h3', {}, name)] : []), ...rows, preview];
  }

  /**
   * @param {Item} item
   * @param {number} position
   * @param {() => void} changed
   */
  #row(item, position, changed) {
    const { label, arguments: all } = item.control;
    const asked = all.filter(({ source }) => source === 'FORM');
    const alone = isParameter(item) && asked.length === 1;
    const fields = all.map((argument) =>
      asked.includes(argument)
        ? new FormField(alone ? label : inWords(argument.name), argument, this.catalogue)
        : undefined,
    );
    const texts = () => this.#textsAt(item, position);
    const use =
      item.run ?? (() => (isTool(item) ? this.desk?.tools.toggle(item, texts) : this.desk?.send(item, texts())));
    const button = make('button', { onclick: use }, label);
    const row = make('div', { className: asked.length ? 'control' : 'control bare', oninput: changed });
    if (isParameter(item)) row.onchange = use;
    if (isParameter(item) && !alone) row.append(make('h3', {}, label));
    if (!isParameter(item)) row.append(button);
    row.append(...fields.flatMap((field) => field?.element ?? []));
    this.#rows[position] = { fields, button, changed };
    return row;
  }

  /**
   * @param {Item} item
   * @param {number} position
   */
  #textsAt(item, position) {
    const fields = this.#rows[position]?.fields ?? [];
    return textsOf(item, (i) =>
      item.control.arguments[i].source === 'ALL_ALIKE' ? String(this.#allAlike.checked) : fields[i]?.text,
    );
  }
}

// Values as parts of the page: an entity is a link, and a share a bar.

/** @import {Catalogue, Drawing, Value} from './types.js' */
import { make, show } from './dom.js';
import { textOf } from './words.js';

/**
 * @param {Value} value
 * @returns {Node | string}
 */
export function nodeOf(value) {
  if (typeof value !== 'object' || ('entity' in value && !value.entity)) return textOf(value);
  if ('entity' in value)
    return make('button', { className: 'link', value: String(value.entity), name: 'entity' }, textOf(value));
  const bar = make('span', { className: 'share' }, textOf(value));
  bar.style.setProperty('--share', `${100 * value.share}%`);
  return bar;
}

/**
 * @param {number} tick the one that it goes to
 * @param {string} label
 */
export const tickLink = (tick, label) =>
  make('button', { className: 'link', value: String(tick), name: 'tick' }, label);

/**
 * @param {string[]} headings
 * @param {Value[][]} rows
 */
export function tableOf(headings, rows) {
  const styled = (/** @type {Value} */ value) => ({ className: typeof value === 'number' ? 'number' : '' });
  return make(
    'div',
    { className: 'wide' },
    make(
      'table',
      {},
      make('tr', {}, ...headings.map((heading, i) => make('th', styled(rows[0]?.[i]), heading))),
      ...rows.map((row) => make('tr', {}, ...row.map((value) => make('td', styled(value), nodeOf(value))))),
    ),
  );
}

/**
 * Shows the tables that overlays have filled.
 * @param {HTMLElement} element
 * @param {Drawing[]} drawings
 * @param {Catalogue} catalogue
 * @param {'h2' | 'h3'} heading
 */
export function showTables(element, drawings, catalogue, heading) {
  const filled = drawings.filter(({ rows }) => rows.length);
  show(element, filled, () =>
    filled.flatMap(({ overlay, rows }) => {
      const { name, columns } = catalogue.overlays[overlay];
      return [make(heading, {}, name), tableOf(columns, rows)];
    }),
  );
}

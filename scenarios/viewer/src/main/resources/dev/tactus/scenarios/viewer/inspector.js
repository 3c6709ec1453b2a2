// What is known of the selected entity: its tables, its reasons and its components.

/** @import {Catalogue, Component, Frame, Source} from './types.js' */
import { make, part, show } from './dom.js';
import { nodeOf, showTables, tableOf } from './tables.js';
import { SLOTS, filled, nameOf } from './words.js';

const MOST_REASONS = 60;

/** @type {Set<string>} the components that have been opened */
const opened = new Set();

/**
 * @param {number} entity
 * @param {Frame} frame
 * @param {Catalogue} catalogue
 */
export function titleOf(entity, { entities }, catalogue) {
  return `${catalogue.interned[entities.prefab[entities.keys.indexOf(entity)]] ?? ''} ${nameOf(entity)}`.trim();
}

/**
 * @param {Source} source
 * @param {number} entity
 * @param {Frame} frame
 * @param {Frame | null} details
 */
export function inspect(source, entity, frame, details) {
  const { catalogue } = source;
  const isAlive = frame.entities.keys.includes(entity) || (frame.total > frame.entities.keys.length && entity > 0);
  const components = (isAlive && details?.subjects.get(entity)) || [];
  const drawings = components.length ? (details?.drawings ?? []) : [];
  part('selection').textContent = entity ? titleOf(entity, frame, catalogue) : 'Nothing is selected';
  part('selection-note').textContent = entity
    ? [noteOn(isAlive, entity, frame, details), noteOnReasons(entity, catalogue)].join(' ').trim()
    : 'Click an entity. Drag to pan, scroll to zoom, and drag with Shift to turn.';
  showTables(
    part('tables'),
    drawings.filter((drawing) => drawing.entity && details?.subjects.has(drawing.entity)),
    catalogue,
    'h3',
  );
  showReasons(source, entity, frame.tick);
  showComponents(components);
}

/**
 * @param {boolean} isAlive
 * @param {number} entity
 * @param {Frame} frame
 * @param {Frame | null} details
 */
function noteOn(isAlive, entity, frame, details) {
  if (!isAlive) return 'It is not alive at this tick.';
  if (details && !details.subjects.has(entity)) return 'There are no details of it at this tick.';
  return details && details.tick !== frame.tick ? `Details as of tick ${details.tick}.` : '';
}

/**
 * @param {number} entity
 * @param {Catalogue} catalogue
 */
function noteOnReasons(entity, { reasonsKept }) {
  if (reasonsKept && entity % SLOTS > reasonsKept.lastEntity)
    return `This page has room for reasons up to #${reasonsKept.lastEntity}.`;
  return reasonsKept?.firstTick ? `Reasons start at tick ${reasonsKept.firstTick}.` : '';
}

/**
 * @param {Source} source
 * @param {number} entity
 * @param {number} tick
 */
function showReasons(source, entity, tick) {
  const reasons = entity
    ? source
        .reasonsOf(entity)
        .filter((reason) => reason.tick < tick)
        .slice(-MOST_REASONS)
        .reverse()
    : [];
  show(part('reasons'), reasons, () =>
    reasons.length
      ? [
          make('h3', {}, 'Reasons, latest first'),
          make(
            'ol',
            {},
            ...reasons.map((reason) =>
              make(
                'li',
                {},
                make('span', { className: 'quiet' }, String(reason.tick)),
                make(
                  'span',
                  {},
                  ...(reason.entity === entity ? [] : [nodeOf({ entity: reason.entity }), ' ']),
                  ...filled(reason.text, reason.values).map(nodeOf),
                ),
              ),
            ),
          ),
        ]
      : [],
  );
}

/** @param {Component[]} components */
function showComponents(components) {
  const element = part('components');
  show(
    element,
    components.map(({ type }) => type.name),
    () => [
      ...(components.length ? [make('h2', {}, 'Components')] : []),
      ...components.map(({ type: { name } }) => {
        const details = make('details', { open: opened.has(name) }, make('summary', {}, name), make('div'));
        details.ontoggle = () => (details.open ? opened.add(name) : opened.delete(name));
        return details;
      }),
    ],
  );
  element.querySelectorAll('details').forEach(({ open, lastElementChild: body }, i) => {
    if (open && body) show(body, components[i].items, () => contentOf(components[i]));
  });
}

/** @param {Component} component */
function contentOf({ type: { list, fields }, count, items }) {
  if (!list)
    return [
      tableOf(
        [],
        fields.map(({ name, unit }, i) => [name, items[0][i], unit]),
      ),
    ];
  const note =
    count > items.length ? `The first ${items.length} of ${count} items` : `${count} ${count === 1 ? 'item' : 'items'}`;
  return [make('p', { className: 'quiet' }, note), tableOf(count ? fields.map(({ name }) => name) : [], items)];
}

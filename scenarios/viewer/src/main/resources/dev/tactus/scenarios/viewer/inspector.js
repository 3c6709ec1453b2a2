// What is known of the selected entity: its tables, its reasons and its components.

/** @import {Catalogue, Component, Frame, Source} from './types.js' */
import { make, part, show } from './dom.js';
import { positionOf } from './player.js';
import { showReasons } from './reasons.js';
import { showTables, tableOf, tickLink } from './tables.js';
import { SLOTS, nameOf } from './words.js';

const HOW_TO_SELECT = 'Click an entity. Drag to pan, scroll to zoom, and drag with Shift to turn.';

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
  const components = (isAlive && details?.tick === frame.tick && details.subjects.get(entity)) || [];
  const drawings = components.length ? (details?.drawings ?? []) : [];
  part('selection').textContent = entity ? titleOf(entity, frame, catalogue) : 'Nothing is selected';
  const notes = entity
    ? [noteOn(isAlive, components.length > 0, frame.tick, source), noteOnReasons(entity, catalogue)].flat()
    : [HOW_TO_SELECT];
  show(part('selection-note'), notes, () =>
    notes.flatMap((note) => [typeof note === 'number' ? tickLink(note, String(note)) : note, ' ']),
  );
  showTables(
    part('tables'),
    drawings.filter((drawing) => drawing.entity && details?.subjects.has(drawing.entity)),
    catalogue,
    'h3',
  );
  showReasons(entity ? source.reasonsOf(entity) : [], entity, frame.tick);
  showComponents(components);
}

/**
 * Tables are shown only at the tick that they are of. A number in the note is a tick that has them.
 * @param {boolean} isAlive
 * @param {boolean} hasDetails
 * @param {number} tick
 * @param {Source} source
 * @returns {(string | number)[]}
 */
function noteOn(isAlive, hasDetails, tick, { detailTicks }) {
  if (!isAlive) return ['It is not alive at this tick.'];
  if (hasDetails) return [];
  const position = positionOf(detailTicks, tick);
  if (detailTicks[position] === tick || !detailTicks.length) return ['There are no details of it at this tick.'];
  return ['Its tables and components are kept at the ticks', ...detailTicks.slice(position, position + 2)];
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

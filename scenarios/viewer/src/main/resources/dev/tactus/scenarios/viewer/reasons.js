// Why the selected entity does what it does: the latest reason of each topic, and a list of all.
/** @import {Reason, Value} from './types.js' */
import { find, make, part, show } from './dom.js';
import { nodeOf, tableOf, tickLink } from './tables.js';
import { filled, textOf } from './words.js';

const MOST_LISTED = 300;

/**
 * @param {Reason[]} reasons those of the entity and of the ones that are linked to it, oldest first
 * @param {number} entity
 * @param {number} tick the one that is shown
 */
export function showReasons(reasons, entity, tick) {
  const past = reasons.filter((reason) => reason.tick < tick);
  const pins = pinsOf(past.filter((reason) => reason.entity === entity && reason.topic));
  show(part('pinned'), pins, () => pins.map(pinOf));
  part('reasons').hidden = !past.length;
  showList(past, entity);
}

/**
 * Each topic's last start, with its rows and its end.
 * @param {Reason[]} reasons
 */
function pinsOf(reasons) {
  /** @type {Map<string, Reason[]>} */
  const byTopic = new Map();
  for (const reason of reasons) {
    if (reason.part === 'START') byTopic.set(reason.topic, [reason]);
    else byTopic.get(reason.topic)?.push(reason);
  }
  return [...byTopic.keys()].sort().map((topic) => byTopic.get(topic) ?? []);
}

/** @param {Reason[]} pin */
function pinOf([start, ...rest]) {
  const rows = rest.filter((reason) => reason.part === 'ROW').map(cellsOf);
  const told = [start, ...rest.filter((reason) => reason.part === 'END').slice(0, 1)];
  const [first, ...end] = told.map((reason) =>
    make(
      'p',
      {},
      tickLink(reason.tick + 1, String(reason.tick)),
      ' ',
      ...filled(reason.text, reason.values).map(nodeOf),
    ),
  );
  return make(
    'div',
    { className: 'pin' },
    make('h3', {}, start.topic),
    first,
    ...(rows.length ? [tableOf([], rows)] : []),
    ...end,
  );
}

/**
 * A value that the text gives in per cent gets a bar.
 * @param {Reason} row
 * @returns {Value[]}
 */
function cellsOf({ text, values }) {
  const pieces = text.split('{}');
  return values.map((value, i) =>
    typeof value === 'number' && pieces[i + 1]?.startsWith('%') ? { share: value / 100 } : value,
  );
}

/**
 * @param {Reason[]} past
 * @param {number} entity
 */
function showList(past, entity) {
  const wanted = find('filter', HTMLInputElement).value.trim().toLowerCase();
  const matches = (/** @type {Reason} */ { text, values }) =>
    !wanted || filled(text, values).map(textOf).join('').toLowerCase().includes(wanted);
  const listed = past
    .filter((reason) => reason.part !== 'ROW' && matches(reason))
    .slice(-MOST_LISTED)
    .reverse();
  keepingScroll(part('reason-list'), () =>
    show(part('reason-list'), [entity, listed.length, listed[0], listed.at(-1), wanted], () =>
      listed.map((reason) => lineOf(reason, entity)),
    ),
  );
}

/**
 * @param {Reason} reason
 * @param {number} entity
 */
function lineOf(reason, entity) {
  const about = reason.entity === entity ? [] : [nodeOf({ entity: reason.entity }), ' '];
  const line = make(
    'li',
    {},
    tickLink(reason.tick + 1, String(reason.tick)),
    make('span', {}, ...about, ...filled(reason.text, reason.values).map(nodeOf)),
  );
  line.dataset.key = `${reason.tick} ${line.textContent}`;
  return line;
}

/**
 * A list that has been scrolled keeps the line at its top in place while newer ones come in above.
 * @param {HTMLElement} list
 * @param {() => void} rebuild
 */
function keepingScroll(list, rebuild) {
  const lines = () => [...list.querySelectorAll('li')];
  const { scrollTop } = list;
  const anchor = scrollTop ? lines().find((line) => line.offsetTop - list.offsetTop >= scrollTop) : undefined;
  const before = anchor?.offsetTop ?? 0;
  rebuild();
  if (!anchor || anchor.isConnected) return;
  list.scrollTop =
    scrollTop + (lines().find((line) => line.dataset.key === anchor.dataset.key)?.offsetTop ?? before) - before;
}

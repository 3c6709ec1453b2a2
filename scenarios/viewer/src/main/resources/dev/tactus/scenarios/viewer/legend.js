// What the markers and pens stand for, and switches for the layers.

/** @import {Group} from './markers.js' */
/** @import {Stage} from './stage.js' */
/** @import {Pen} from './types.js' */
import { make, part, prepare, show } from './dom.js';
import { colourOf } from './markers.js';
import { apply, marker } from './pens.js';
import { penOf } from './shapes.js';
import { GROUND } from './terrain.js';
import { brief } from './words.js';

export class Legend {
  /** @type {Map<number, Map<string, {pen: Pen, isArea: boolean}>>} by overlay, all pens that it has used so far */
  #used = new Map();
  #fixtures = make('details');

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
  }

  update() {
    const { stage } = this;
    const main = stage.groups.filter(({ isFixture }) => !isFixture).sort((a, b) => a.rank - b.rank);
    const fixtures = stage.groups.filter(({ isFixture }) => isFixture).sort((a, b) => a.prefab - b.prefab);
    const groups = [...main, ...fixtures];
    show(
      part('prefabs'),
      groups.map(({ prefab }) => prefab),
      () => {
        this.#fixtures.replaceChildren(
          make('summary', {}, 'Without a body'),
          ...fixtures.map((group) => this.#prefabKey(group)),
        );
        this.#fixtures.hidden = !fixtures.length;
        return [...main.map((group) => this.#prefabKey(group)), this.#fixtures, make('p', { className: 'quiet' })];
      },
    );
    part('prefabs')
      .querySelectorAll('.count')
      .forEach((count, i) => (count.textContent = groups[i].rows.length.toLocaleString('en')));
    const { total, entities } = stage.frame;
    part('prefabs').lastElementChild?.replaceChildren(
      ...(total > entities.keys.length ? [`Of ${total} entities, these fit.`] : []),
    );
    this.#notePens();
    const layers = [...this.#used].sort(([a], [b]) => a - b);
    show(
      part('layers'),
      layers.map(([overlay, pens]) => [overlay, pens.size]),
      () => [
        ...this.#groundKeys(),
        ...layers.flatMap(([overlay, pens]) => [this.#layerSwitch(overlay), ...[...pens.values()].map(penKey)]),
      ],
    );
  }

  #notePens() {
    for (const { overlay, shapes } of this.stage.drawings.filter((drawing) => drawing.shapes.length)) {
      const pens = this.#used.get(overlay) ?? new Map();
      this.#used.set(overlay, pens);
      for (const shape of shapes) {
        const pen = penOf(shape, this.stage);
        if (pen.meaning && !pens.has(pen.meaning)) pens.set(pen.meaning, { pen, isArea: shape.op !== 'LINE' });
      }
    }
  }

  /** @param {Group} group */
  #prefabKey(group) {
    const { prefab, rank, isFixture } = group;
    const name = String(this.stage.catalogue.interned[prefab]) || 'no prefab';
    const sample = swatch((context) => {
      marker(context, rank, 11, 7, isFixture ? 3 : 5);
      Object.assign(context, { fillStyle: colourOf(group) }).fill();
    });
    const link = make(
      'button',
      { className: 'link', title: 'Select the next of these', onclick: () => this.#selectNext(prefab) },
      name,
    );
    return make('div', { className: 'key' }, sample, link, make('span', { className: 'count' }));
  }

  /** @param {number} prefab */
  #selectNext(prefab) {
    const { entities } = this.stage.frame;
    const alike = entities.keys.filter((_, row) => entities.prefab[row] === prefab).sort();
    this.stage.select(
      alike.find((entity) => alike.includes(this.stage.selected) && entity > this.stage.selected) ?? alike[0] ?? 0,
    );
  }

  /** @param {number} overlay */
  #layerSwitch(overlay) {
    const { hidden, catalogue } = this.stage;
    const box = make('input', { type: 'checkbox', checked: !hidden.has(overlay) });
    box.onchange = () => (box.checked ? hidden.delete(overlay) : hidden.add(overlay));
    return make('label', { className: 'key' }, box, catalogue.overlays[overlay].name);
  }

  #groundKeys() {
    const { terrain } = this.stage;
    if (!terrain) return [];
    const { lowest } = terrain.survey;
    return [
      ...(terrain.walls.some(Boolean) ? [groundKey('Wall', GROUND.wall)] : []),
      ...(terrain.costs.length ? [groundKey('Costly ground', GROUND.costly)] : []),
      ...(terrain.rise
        ? [
            groundKey(
              `Height, ${brief(Number(lowest.toFixed(1)))} to ${brief(Number((lowest + terrain.rise).toFixed(1)))} m`,
              GROUND.low,
              GROUND.high,
            ),
          ]
        : []),
    ];
  }
}

/** @param {(context: CanvasRenderingContext2D) => void} draw */
function swatch(draw) {
  const canvas = make('canvas');
  draw(prepare(canvas, 22, 14));
  return canvas;
}

/** @param {{pen: Pen, isArea: boolean}} used */
function penKey({ pen, isArea }) {
  return make(
    'div',
    { className: 'key pen' },
    swatch((context) => {
      if (isArea) {
        context.roundRect(1.5, 1.5, 19, 11, 3);
      } else {
        context.moveTo(0, 7.5);
        context.lineTo(22, 7.5);
      }
      apply(context, pen, isArea);
    }),
    pen.meaning,
  );
}

/**
 * @param {string} meaning
 * @param {number[]} from
 */
function groundKey(meaning, from, to = from) {
  return make(
    'div',
    { className: 'key' },
    swatch((context) => {
      const shades = context.createLinearGradient(0, 0, 22, 0);
      [from, to].forEach((colour, end) => shades.addColorStop(end, `rgb(${colour})`));
      Object.assign(context, { fillStyle: shades }).fillRect(1, 1, 20, 12);
    }),
    meaning,
  );
}

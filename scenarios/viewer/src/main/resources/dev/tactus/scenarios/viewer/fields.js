// One value of a control, as a box, a slider or a list.

/** @import {Argument, Catalogue} from './types.js' */
import { make } from './dom.js';
import { exactFloat } from './words.js';

/** How long an edit stays in its box before the world's own value is shown again. */
const SETTLE_MILLIS = 800;

/** A range that is wider than this is too coarse for a slider. */
const WIDEST = 1000;

/**
 * A value as a scenario file would give it.
 * @param {Argument} argument
 * @param {number} value
 * @param {Catalogue} catalogue
 */
export function spell({ kind, constants }, value, catalogue) {
  if (Number.isNaN(value)) return '';
  switch (kind) {
    case 'BOOLEAN':
      return String(value !== 0);
    case 'ENUM':
      return constants[value];
    case 'SYMBOL':
      return catalogue.symbols[value] ?? '';
    case 'CHAR':
      return String.fromCharCode(value);
    case 'FLOAT':
      return exactFloat(value);
    default:
      return String(value);
  }
}

/**
 * Text that was selected whole stays so, or the next key would add to it instead of replacing it.
 * @param {HTMLInputElement} box
 * @param {string} text
 */
function replaceText(box, text) {
  const selected = document.activeElement === box && box.selectionStart === 0 && box.selectionEnd === box.value.length;
  box.value = text;
  if (selected) box.select();
}

export class FormField {
  /** @type {FormField[]} those whose sliders have one scale */
  peers = [this];
  #editedAt = -Infinity;
  /** The world's value before the edit that is under way. */
  #seen = '';
  #sent = '';
  #present = '';

  /** @type {HTMLInputElement | null} */
  #slider = null;

  /**
   * @param {string} label
   * @param {Argument} argument
   * @param {Catalogue} catalogue
   */
  constructor(label, argument, catalogue) {
    this.argument = argument;
    this.box = boxFor(argument, catalogue);
    this.box.ariaLabel = label;
    this.element = make('div', { className: 'field' }, make('span', {}, label));
    if (this.box.type === 'text' && argument.kind !== 'CHAR' && argument.kind !== 'ENTITY') this.#addSlider(label);
    this.element.append(this.box, make('span', { className: 'quiet' }, argument.unit));
    this.element.addEventListener('input', () => (this.#editedAt = Infinity));
    this.element.addEventListener('change', () => (this.#editedAt = performance.now()));
    this.element.addEventListener('focusout', () => (this.#editedAt = Math.min(this.#editedAt, performance.now())));
    this.#set(
      argument.choices.includes(String(argument.usual))
        ? String(argument.usual)
        : (argument.choices[0] ?? String(argument.usual)),
    );
  }

  get text() {
    return this.box instanceof HTMLInputElement && this.box.type === 'checkbox'
      ? String(this.box.checked)
      : this.box.value;
  }

  /**
   * Shows the world's value, unless it is being edited. Returns whether that changed anything.
   * @param {string} text
   */
  show(text) {
    this.#present = text;
    if (this.#editedAt !== Infinity && (text === this.#sent || performance.now() >= this.#editedAt + SETTLE_MILLIS))
      this.#seen = text;
    if (text === this.text || performance.now() < this.#editedAt + SETTLE_MILLIS) return false;
    this.#set(text);
    return true;
  }

  /** For an edit that is being sent. The next one starts from this one's value. */
  takeSeen() {
    const seen = this.#seen;
    this.#seen = this.#sent = this.text;
    return seen;
  }

  noteRefusal() {
    this.#seen = this.#present;
  }

  /** @param {string} text */
  #set(text) {
    const { box } = this;
    if (!(box instanceof HTMLInputElement)) box.value = text;
    else if (box.type === 'checkbox') box.checked = text === 'true';
    else replaceText(box, text);
    this.peers.forEach((peer) => peer.#placeSlider());
  }

  /** @param {string} label */
  #addSlider(label) {
    const slider = make('input', { type: 'range', ariaLabel: `${label}, slider`, tabIndex: -1 });
    slider.oninput = () => (this.box.value = slider.value);
    this.box.addEventListener('change', () => this.peers.forEach((peer) => peer.#placeSlider()));
    this.element.append((this.#slider = slider));
  }

  #placeSlider() {
    if (!this.#slider) return;
    const value = Number(this.box.value) || 0;
    const [least, most] = [this.argument.min ?? -Infinity, this.argument.max ?? Infinity];
    const greatest = Math.max(...this.peers.map(({ text }) => Math.abs(Number(text)) || 0));
    const span = most - least <= WIDEST ? Infinity : 10 ** Math.ceil(Math.log10(Math.max(10, 2 * greatest)));
    const [min, max] = [Math.max(least, -span), Math.min(most, Math.max(least, 0) + span)];
    const finest = 10 ** Math.floor(Math.log10((max - min) / 100));
    const step = this.argument.kind === 'FLOAT' || this.argument.kind === 'DOUBLE' ? finest : 1;
    // Steps count from the least value, so that one is rounded up to a step.
    const first = Number((Math.ceil(min / step) * step).toPrecision(12));
    Object.assign(this.#slider, { min: String(first), max: String(max), step: String(step), value: String(value) });
  }
}

/**
 * @param {Argument} argument
 * @param {Catalogue} catalogue
 */
function boxFor({ kind, constants, choices, none }, catalogue) {
  if (kind === 'BOOLEAN') return make('input', { type: 'checkbox' });
  if (kind !== 'ENUM' && kind !== 'SYMBOL') return make('input', { type: 'text', placeholder: 'default' });
  const names =
    [constants, choices, ['', ...Object.values(catalogue.symbols).sort()]].find((list) => list.length) ?? [];
  return make('select', {}, ...[...new Set(names)].map((name) => make('option', { value: name }, name || `(${none})`)));
}

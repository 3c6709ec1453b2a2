// Numbers and entities as people read them.

/** @import {Value} from './types.js' */

export const SLOTS = 2 ** 24;

/** @param {number} entity */
export function nameOf(entity) {
  const generation = Math.floor(entity / SLOTS);
  return entity ? `#${entity % SLOTS}${generation ? `v${generation}` : ''}` : 'none';
}

/** @param {string} name such as 7, #7 or #7v2 */
export function entityNamed(name) {
  const parts = /^#?(\d{1,8})(?:v(\d{1,8}))?$/.exec(name.trim());
  return parts ? Number(parts[1]) + SLOTS * Number(parts[2] ?? 0) : 0;
}

/**
 * The world's own 64-bit handle, as text, since a number cannot hold it.
 * @param {number} entity
 */
export const handleOf = (entity) => String((BigInt(Math.floor(entity / SLOTS)) << 32n) + BigInt(entity % SLOTS));

/** @param {number} number */
export function brief(number) {
  if (Number.isNaN(number)) return '–';
  if (Number.isInteger(number) || !Number.isFinite(number)) return String(number);
  return String(Number(Math.abs(number) >= 10 ? number.toFixed(2) : number.toPrecision(3)));
}

/**
 * The shortest text that reads back as the same 32-bit float.
 * @param {number} number
 */
export function exactFloat(number) {
  let digits = 1;
  while (digits < 9 && Math.fround(Number(number.toPrecision(digits))) !== Math.fround(number)) digits++;
  return String(Number(number.toPrecision(digits)));
}

/** @param {Value} value */
export function textOf(value) {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return brief(value);
  return 'entity' in value ? nameOf(value.entity) : `${(100 * value.share).toFixed(1)}%`;
}

/**
 * A text's parts, with a value in place of each {}.
 * @param {string} text
 * @param {Value[]} values
 * @returns {Value[]}
 */
export const filled = (text, values) =>
  text.split('{}').flatMap((piece, i) => (i ? [values[i - 1] ?? '?', piece] : [piece]));

/** @param {string} name such as highRadius */
export function inWords(name) {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

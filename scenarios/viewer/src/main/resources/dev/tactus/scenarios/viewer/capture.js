// A run that is stored in the page. CompressedBlock.java says how.

/** @import {Catalogue, Frame, Reason, Source} from './types.js' */
import { complain } from './dom.js';
import { positionOf } from './player.js';
import { readTape, recordsAbout } from './tape.js';
import { bytesOf } from './words.js';

/** @typedef {{tick: number, packed: Uint8Array<ArrayBuffer>}} Block */

/**
 * @param {string} base64
 * @param {boolean} isWhole whether the page has its end
 * @param {() => void} changed is called when something has been unpacked
 * @returns {Promise<Source>}
 */
export async function openCapture(base64, isWhole, changed) {
  const text = base64.replace(/[^\w+/=][^]*/, '');
  const [[first], frames, details, logs] = blocksByKind(bytesOf(text.slice(0, text.length - (text.length % 4))));
  if (!frames.length) throw new Error('There is no frame.');
  /** @type {Catalogue} */
  const catalogue = JSON.parse(new TextDecoder().decode(await inflate(first)));
  const [reasons = new Int32Array(), marks = new Int32Array()] = await Promise.all(logs.map(wordsOf));
  const frameAt = cached(frames, 8, (words) => readTape(words, catalogue), changed);
  const detailsAt = cached(details, 3, (words) => words, changed);
  const ticks = frames.map((block) => block.tick);
  const detailTicks = details.map((block) => block.tick);
  const about = (/** @type {Int32Array} */ words, /** @type {string} */ op, /** @type {number} */ offset, entity = 0) =>
    readTape(recordsAbout(words, catalogue.ops.indexOf(op), offset, entity), catalogue);
  /** @type {{entity: number, tick: number, frame: Frame | null}} */
  let detailed = { entity: 0, tick: 0, frame: null };
  /** @type {{entity: number, reasons: Reason[]}} */
  let told = { entity: 0, reasons: [] };
  const stride = ticks.length > 2 ? ticks[1] - ticks[0] : 1;
  return {
    catalogue,
    ticks,
    marks: readTape(marks, catalogue).marks,
    frameAt,
    fetchFrame: async (position) => readTape(await wordsOf(frames[position]), catalogue),
    curves: catalogue.curves ?? [],
    detailTicks,
    detailsOf(entity, frame) {
      const position = positionOf(detailTicks, frame.tick);
      const tick = detailTicks[position];
      const words = detailed.entity === entity && detailed.tick === tick ? null : detailsAt(position);
      if (words) detailed = { entity, tick, frame: { ...about(words, 'SUBJECT', 1, entity), tick } };
      return detailed.entity === entity ? detailed.frame : null;
    },
    reasonsOf(entity) {
      if (told.entity !== entity) told = { entity, reasons: about(reasons, 'REASON', 3, entity).reasons };
      return told.reasons;
    },
    status: () =>
      [
        `Replay of seed ${catalogue.seed}`,
        ...(catalogue.changes ?? []),
        ...(stride > 1 ? [`thinned to one tick in ${stride}`] : []),
        ...(isWhole ? [] : ['cut short: the end of this file is missing']),
      ].join(', '),
  };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
function blocksByKind(bytes) {
  const view = new DataView(bytes.buffer);
  /** @type {Block[][]} */
  const blocks = [[], [], [], []];
  for (let at = 0, end; at + 16 <= bytes.length; at = end) {
    end = at + 16 + view.getInt32(at + 4, true);
    if (end > bytes.length) break;
    blocks[view.getInt32(at, true)].push({
      tick: view.getFloat64(at + 8, true),
      packed: bytes.subarray(at + 16, end),
    });
  }
  return blocks;
}

/** @param {Block} block */
async function inflate(block) {
  const stream = new Blob([block.packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Block} block */
async function wordsOf(block) {
  const planes = await inflate(block);
  const count = planes.length / 4;
  const words = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    words[i] = planes[i] | (planes[count + i] << 8) | (planes[2 * count + i] << 16) | (planes[3 * count + i] << 24);
  }
  return words;
}

/**
 * Unpacks blocks when they are first asked for, and keeps the latest few.
 * @template T
 * @param {Block[]} blocks
 * @param {number} most
 * @param {(words: Int32Array) => T} read
 * @param {() => void} changed
 * @returns {(position: number) => T | null}
 */
function cached(blocks, most, read, changed) {
  /** @type {Map<number, {value: T | null}>} */
  const kept = new Map();
  return (position) => {
    if (!blocks[position]) return null;
    const entry = kept.get(position) ?? { value: null };
    if (!kept.delete(position)) {
      wordsOf(blocks[position])
        .then((words) => (entry.value = read(words)))
        .then(changed, complain);
    }
    kept.set(position, entry);
    if (kept.size > most) kept.delete([...kept.keys()][0]);
    return entry.value;
  };
}

// Starts the viewer on the capture in the page, or else on the world that served it.

/** @import {Source} from './types.js' */
import { complain, notify, part } from './dom.js';
import { openCapture } from './capture.js';
import { Live } from './live.js';
import { Viewer } from './viewer.js';

/** @type {Source | null} */
let source = null;

/** @type {Viewer | null} */
let viewer = null;

function changed() {
  const first = viewer ? null : source?.frameAt(0);
  if (source && first) viewer = new Viewer(source, first);
  if (viewer) viewer.changed();
  else if (source) part('status').textContent = `${source.status()}. Waiting for the first tick.`;
}

/** @param {Source} capture */
function play(capture) {
  source = capture;
  for (const entry of capture.catalogue.interned) {
    if (typeof entry === 'object' && 'fault' in entry) notify(entry.fault, true);
  }
  if (!isWhole) complain('This page is cut short, so it shows only the start of the run. Copy or write it again.');
  changed();
}

addEventListener('error', ({ message }) => complain(`The viewer has a fault: ${message}`));
const stored = document.getElementById('capture')?.textContent;
const isWhole = document.getElementById('whole') !== null;
if (stored !== undefined)
  openCapture(stored, isWhole, changed)
    .then(play)
    .catch(() => complain('This page is damaged or cut short; write it again.'));
else source = new Live(changed);

// Starts the viewer on the film in the page, or else on the world that served it.

/** @import {Source} from './types.js' */
import { complain, notify, part } from './dom.js';
import { openFilm } from './film.js';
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

/** @param {Source} film */
function play(film) {
  source = film;
  for (const entry of film.catalogue.glossary) {
    if (typeof entry === 'object' && 'fault' in entry) notify(entry.fault, true);
  }
  changed();
}

const stored = document.getElementById('film')?.textContent;
if (stored)
  openFilm(stored, changed)
    .then(play)
    .catch(() => complain('This page is damaged or cut short; write it again.'));
else source = new Live(changed);

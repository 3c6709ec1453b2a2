// Joins the parts of the page, and redraws them when something has changed.

/** @import {Frame, Item, Source} from './types.js' */
import { Address } from './address.js';
import { GameMasterDesk } from './desk.js';
import { find, make, notify, part } from './dom.js';
import { inspect } from './inspector.js';
import { Legend } from './legend.js';
import { Live } from './live.js';
import { watchKeys } from './mapkeys.js';
import { Meters } from './meters.js';
import { Panel } from './panel.js';
import { Player } from './player.js';
import { watchPointer } from './pointer.js';
import { Stage } from './stage.js';
import { Timeline } from './timeline.js';
import { Transport } from './transport.js';
import { SLOTS, entityNamed } from './words.js';

/** Text that changes more often than this cannot be read anyway. */
const TEXT_MILLIS = 125;

/** Pixels a metre at which a figure can be made out. */
const CLOSE_UP = 45;

export class Viewer {
  #stale = true;
  #textStale = true;
  #drawnAt = performance.now();
  #writtenAt = 0;
  #inspected = 0;

  /**
   * @param {Source} source
   * @param {Frame} first
   */
  constructor(source, first) {
    const { catalogue } = source;
    this.source = source;
    this.live = source instanceof Live ? source : null;
    this.player = new Player(source, this.live !== null);
    const keysAreTaken = () => Boolean(this.desk?.tools.keys.isTaken);
    this.transport = new Transport(this.player, this.live, keysAreTaken);
    this.timeline = new Timeline(this.player);
    this.#showFailure();
    // The lanes take their room before the map is fitted into the rest.
    this.timeline.update([]);
    this.stage = new Stage(catalogue, first);
    this.desk = this.live && new GameMasterDesk(this.live, this.stage, () => this.player.keepUp());
    this.legend = new Legend(this.stage);
    this.meters = new Meters(source, this.player);
    this.cameraPanel = new Panel(part('camera'), catalogue, null);
    this.cameraButtons = this.#cameraButtons();
    this.cameraPanel.update(this.cameraButtons);
    this.stage.fit();
    document.title = `${(part('title').textContent = catalogue.title)} · Tactus`;
    // Where nothing has a place, there may be nothing to click on either.
    if (!first.entities.x.some(Number.isFinite)) this.stage.select(first.entities.keys[0] ?? 0);
    this.#listen();
    watchKeys(this.stage, keysAreTaken);
    this.address = new Address(this.player, this.stage, () => this.changed());
    this.address.open(location.hash || this.#placeOfFailure());
    requestAnimationFrame((now) => this.#animate(now));
  }

  changed() {
    this.#stale = true;
  }

  #listen() {
    const finder = find('find', HTMLInputElement);
    finder.addEventListener('keydown', ({ key }) => key === 'Enter' && this.#find(finder.value));
    watchPointer(this.stage, this.desk?.tools ?? null);
    // On the press, since a table of a running world may be rebuilt before the release.
    for (const type of ['pointerdown', 'click']) {
      addEventListener(type, ({ target }) => {
        if (target instanceof HTMLButtonElement && target.name === 'entity') this.stage.select(Number(target.value));
        if (target instanceof HTMLButtonElement && target.name === 'tick') this.#seek(Number(target.value));
      });
    }
    for (const type of ['pointerdown', 'pointerup', 'click', 'input', 'change', 'keydown', 'wheel', 'toggle']) {
      addEventListener(type, () => this.changed(), true);
    }
    addEventListener('pointermove', ({ buttons }) => buttons && this.changed());
    new ResizeObserver(() => this.changed()).observe(this.stage.canvas);
  }

  /** @param {number} tick on a thinned page, the first frame from then on is shown */
  #seek(tick) {
    this.player.seek(this.source.ticks.find((each) => each >= tick) ?? tick);
  }

  /** @param {string} name without a generation, it means whichever entity has that number now */
  #find(name) {
    const wanted = entityNamed(name);
    if (!wanted) {
      notify(`"${name}" is no entity's number, such as 7 or 7v2.`);
      return;
    }
    const living = name.includes('v')
      ? undefined
      : this.stage.frame.entities.keys.find((key) => key % SLOTS === wanted);
    this.stage.select(living ?? wanted);
    const place = this.stage.placeOf(this.stage.selected);
    if (place) this.stage.camera.centre = place;
  }

  #showFailure() {
    const { failure } = this.source.catalogue;
    if (!failure) return;
    part('failure').append(
      `This run has failed: ${failure} `,
      make('button', { onclick: () => this.address.open(this.#placeOfFailure()) }, 'Go there'),
    );
  }

  #placeOfFailure() {
    const { failure } = this.source.catalogue;
    const [, handle] = /\bentity (\d+)/.exec(failure ?? '') ?? [];
    const culprit = handle ? `&select=${BigInt(handle) & 0xffffffffn}v${BigInt(handle) >> 32n}&follow` : '';
    return failure ? `#tick=${this.player.end}${culprit}` : '';
  }

  /** @returns {Item[]} */
  #cameraButtons() {
    const { stage } = this;
    const storeys = stage.scenery?.model.storeys ?? [];
    const views = /** @type {const} */ ([
      ['Top', 'top'],
      ['Orbit', 'orbit'],
      ['Side', 'side'],
    ]);
    return [
      ...views.map(([label, view]) => ({ label, run: () => this.#look(view), isOn: () => stage.camera.view === view })),
      { label: 'Follow', run: () => (stage.following = !stage.following), isOn: () => stage.following },
      { label: 'Zoom in', run: () => stage.camera.zoom(1.6) },
      { label: 'Zoom out', run: () => stage.camera.zoom(1 / 1.6) },
      { label: 'Fit', run: () => stage.fit() },
      ...(storeys.length > 1 ? [-1, ...storeys.keys()] : []).map((storey) => ({
        label: storey < 0 ? 'All storeys' : `Storey ${storey}`,
        run: () => stage.showStorey(storey),
        isOn: () => stage.scenery?.storey === storey,
      })),
    ].map(({ label, ...actions }, number) => ({
      ...actions,
      number,
      entity: 0,
      values: [],
      control: { label, category: 'Camera', subCategory: '', input: '', previews: false, arguments: [] },
    }));
  }

  /**
   * Who tilts the view with an entity selected wants to see that one.
   * @param {'top' | 'orbit' | 'side'} view
   */
  #look(view) {
    const { stage } = this;
    stage.look(view);
    if (view === 'top' || !stage.placeOf(stage.selected)) return;
    stage.following = true;
    stage.camera.scale = Math.max(CLOSE_UP, stage.camera.scale);
  }

  /** @param {number} now */
  #animate(now) {
    requestAnimationFrame((later) => this.#animate(later));
    const moving = this.player.playing;
    this.player.advance(Math.max(0, Math.min(0.25, (now - this.#drawnAt) / 1000)));
    this.#drawnAt = now;
    if (this.live) this.live.watched = this.stage.selected;
    if (this.#stale || moving) this.#draw();
    if (this.#textStale && now - this.#writtenAt >= TEXT_MILLIS) {
      this.#writtenAt = now;
      this.#write();
    }
  }

  #details(frame = this.stage.frame) {
    return this.stage.selected ? this.source.detailsOf(this.stage.selected, frame) : null;
  }

  #draw() {
    [this.#stale, this.#textStale] = [false, true];
    const frame = this.player.frame() ?? this.stage.frame;
    this.stage.take(frame, this.#details(frame));
    const context = this.stage.draw();
    this.desk?.tools.draw(context);
  }

  #write() {
    const { frame, selected } = this.stage;
    this.#textStale = false;
    part('status').textContent = this.source.status();
    this.transport.update(frame.tick);
    this.timeline.update(selected ? this.source.reasonsOf(selected).filter(({ entity }) => entity === selected) : []);
    this.legend.update();
    this.meters.update(frame);
    this.meters.updateCosts(this.live?.latest?.costs ?? []);
    this.cameraPanel.update(this.cameraButtons);
    this.desk?.update();
    inspect(this.source, selected, frame, this.#details());
    if (selected && selected !== this.#inspected && matchMedia('(max-width: 900px)').matches)
      part('about').scrollIntoView();
    this.#inspected = selected;
  }
}

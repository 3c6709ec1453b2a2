// Builds the page. Texts only ever become text nodes, so no name or label can be markup.

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${id}.`);
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/** @type {WeakMap<Element, string>} */
const contents = new WeakMap();

/**
 * Rebuilds an element only if what it shows has changed, so that a click or a selection of text in it survives.
 * @param {Element} element
 * @param {unknown} content
 * @param {() => (Node | string)[]} build
 */
export function show(element, content, build) {
  const text = JSON.stringify(content);
  if (contents.get(element) === text) return;
  contents.set(element, text);
  element.replaceChildren(...build());
}

/**
 * Sizes a canvas to its box and to the screen's pixels, and clears it.
 * @param {HTMLCanvasElement} canvas
 */
export function prepare(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = contextOf(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * A message over the map. An error stays until it is clicked, or until later ones push it out.
 * @param {string} text
 */
export function notify(text, isError = false) {
  const notices = part('notices');
  const notice = make('p', { className: isError ? 'error' : '', onclick: () => notice.remove() }, text);
  notices.append(notice);
  if (notices.children.length > 3) notices.firstElementChild?.remove();
  if (!isError) setTimeout(() => notice.remove(), 4000);
}

/** @param {unknown} error */
export const complain = (error) => notify(error instanceof Error ? error.message : String(error), true);

/** @param {Event} event */
export const isTyping = (event) =>
  event.target instanceof Element && event.target.matches('select, input:not([type=checkbox])');

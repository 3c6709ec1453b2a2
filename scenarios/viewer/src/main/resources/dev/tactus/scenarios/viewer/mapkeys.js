// The keys of the map, while it has the focus and no tool has them.
/** @import {Stage} from './stage.js' */

const PAN_PIXELS = 40;
const TURN = Math.PI / 12;

/**
 * @param {Stage} stage
 * @param {() => boolean} keysAreTaken
 */
export function watchKeys(stage, keysAreTaken) {
  const { camera } = stage;
  const pan = (/** @type {number} */ right, /** @type {number} */ down) => () => {
    stage.following = false;
    camera.pan(-PAN_PIXELS * right, -PAN_PIXELS * down);
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    KeyW: pan(0, -1),
    KeyA: pan(-1, 0),
    KeyS: pan(0, 1),
    KeyD: pan(1, 0),
    KeyQ: () => camera.turnTo(camera.yaw - TURN, camera.pitch),
    KeyE: () => camera.turnTo(camera.yaw + TURN, camera.pitch),
    '+': () => camera.zoom(1.25),
    '=': () => camera.zoom(1.25),
    '-': () => camera.zoom(0.8),
    n: () => selectNext(stage, 1),
    p: () => selectNext(stage, -1),
    f: () => (stage.following = !stage.following),
  };
  stage.canvas.onkeydown = (event) => {
    const action = actions[event.code] ?? actions[event.key];
    if (!action || keysAreTaken() || event.ctrlKey || event.metaKey || event.altKey) return;
    action();
    event.preventDefault();
  };
}

/**
 * Among those on the screen, by their numbers.
 * @param {Stage} stage
 * @param {number} direction
 */
function selectNext(stage, direction) {
  const { keys, x, y, z } = stage.frame.entities;
  const seen = keys.filter((_, row) => stage.camera.project(x[row], y[row], z[row]).sees(0)).sort();
  if (direction < 0) seen.reverse();
  stage.select(seen.find((entity) => stage.selected > 0 && direction * (entity - stage.selected) > 0) ?? seen[0] ?? 0);
}

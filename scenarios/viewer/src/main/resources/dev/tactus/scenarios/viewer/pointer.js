// The mouse or a finger on the map: it selects, pans, turns and zooms, unless a tool has it.

/** @import {Stage} from './stage.js' */
/** @import {Tools} from './tools.js' */

/** A press that moves fewer pixels than this is a click. */
const SLOP = 4;

/**
 * @param {Stage} stage
 * @param {Tools | null} tools
 */
export function watchPointer(stage, tools) {
  const { canvas, camera } = stage;
  /** @type {{left: number, top: number, moved: boolean, turns: boolean, tool: boolean} | null} */
  let press = null;
  canvas.onpointerdown = ({ offsetX: left, offsetY: top, button, shiftKey, pointerId }) => {
    const turns = button === 2 || shiftKey;
    press = { left, top, moved: false, turns, tool: button === 0 && !turns && Boolean(tools?.press(left, top)) };
    canvas.setPointerCapture(pointerId);
  };
  canvas.onpointermove = ({ offsetX: left, offsetY: top }) => {
    if (!press || (!press.moved && Math.hypot(left - press.left, top - press.top) < SLOP)) return;
    if (press.tool) {
      tools?.drag(left, top);
    } else if (press.turns) {
      camera.turnTo(camera.yaw - (left - press.left) / 150, camera.pitch + (top - press.top) / 150);
    } else {
      stage.following = false;
      camera.pan(left - press.left, top - press.top);
    }
    press = { ...press, left, top, moved: true };
  };
  canvas.onpointerup = ({ offsetX: left, offsetY: top }) => {
    if (press?.tool) tools?.release();
    else if (press && !press.moved && !press.turns) stage.select(stage.entityAt(left, top));
    press = null;
  };
  canvas.onpointercancel = () => (press = null);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    const factor = Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.0015));
    if (stage.following) camera.zoom(factor);
    else camera.zoom(factor, event.offsetX, event.offsetY);
  };
}

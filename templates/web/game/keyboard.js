// The keys. They work wherever the focus is, unless a field has a use for them.
import { DIRECTIONS } from './steering.js';

/** @typedef {import('./play.js').Play} Play */

/** @type {Map<string, (play: Play) => void>} */
const COMMANDS = new Map([
  ['Backspace', (play) => play.undo()],
  ['u', (play) => play.undo()],
  ['Home', (play) => play.toStart()],
  ['h', (play) => play.hint()],
  ['v', (play) => play.toggleZoom()],
]);

/** A letter in lower case, going by its place if it is not Latin. @param {KeyboardEvent} event */
function keyName({ key, code }) {
  if (code.startsWith('Numpad')) return code.slice('Numpad'.length);
  if (code.startsWith('Key') && !/^[ -~]$/.test(key)) return code.slice('Key'.length).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** @param {Play} play @param {KeyboardEvent} event */
function press(play, event) {
  const inField = event.target instanceof Element && event.target.matches('input, select');
  if (inField || event.ctrlKey || event.metaKey || event.altKey) return;
  const name = keyName(event);
  const direction = DIRECTIONS.find(({ keys }) => keys.includes(name));
  if (!direction && !COMMANDS.has(name)) return;
  event.preventDefault();
  if (direction) play.steer(direction, event.shiftKey);
  else COMMANDS.get(name)?.(play);
}

/** @param {Play} play @param {AbortSignal} signal */
export function listenToKeys(play, signal) {
  document.addEventListener('keydown', (event) => press(play, event), { signal });
}

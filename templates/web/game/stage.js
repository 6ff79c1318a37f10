// The elements round the board: the title, the clock, the status line and the buttons.
import { button, html, icon, iconButton, prefersStillness } from '../dom.js';
import { formatTime } from './clock.js';
import { runTitle } from './titles.js';
import { translate } from './words.js';

/** @typedef {import('./play.js').Play} Play */

const CONFETTI = 48;

/** The share of the board's height that counts as its upper part. */
const HIGH = 0.45;

/** The winner's card lets taps through for this long: a double tap on the flag presses nothing. */
const NOTICE_SHY_MS = 500;

/**
 * Rewriting the same words would have a screen reader say them again.
 * @param {Node} node @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export class Stage {
  board = html('div', {
    class: 'game-board', tabindex: '0', role: 'application', dir: 'ltr',
    'aria-label': translate('Maze. The arrow keys move your character.'),
  });
  #title = html('h2', {}, translate('Maze'));
  #code = html('code', { class: 'muted game-code' });
  #time = html('span', { class: 'game-time', role: 'timer' }, formatTime(0));
  #status = html('p', { class: 'game-status', role: 'status' });
  #warning = html('p', { class: 'game-warning', role: 'alert', hidden: '' },
    translate('This browser is not saving, so your progress ends when you leave the page.'));
  #notice = html('div', { class: 'game-notice card', hidden: '' });
  #confetti = html('div', { class: 'game-confetti' });
  #buttons;

  /** @param {() => Play | undefined} play @param {() => void} toggleSound */
  constructor(play, toggleSound) {
    const buttons = (this.#buttons = {
      undo: button('undo', translate('Undo'), () => play()?.undo()),
      start: button('start', translate('To start'), () => play()?.toStart()),
      hint: button('hint', translate('Hint'), () => play()?.hint()),
      answer: button('answer', translate('Show answer'), () => play()?.answer()),
      zoom: iconButton('closer', translate('Zoom'), () => play()?.toggleZoom()),
      sound: iconButton('silent', translate('Sound'), toggleSound),
    });
    const heading = html('div', { class: 'game-heading' }, this.#title, this.#code);
    this.element = html('section', { class: 'game-stage' },
      html('div', { class: 'game-bar' }, heading, buttons.zoom, buttons.sound, this.#time),
      html('div', { class: 'game-table card' }, this.board, this.#confetti, this.#notice),
      html('div', {}, this.#status, this.#warning),
      html('div', { class: 'game-actions' },
        buttons.undo, buttons.start, buttons.hint, buttons.answer));
  }

  /** @param {Play} play */
  show({ run, board, answerArmed }) {
    const { undo, start, hint, answer, zoom } = this.#buttons;
    setText(this.#title, runTitle(run));
    setText(this.#code, run.maze.data.code);
    setText(this.#time, formatTime(run.clock.elapsed));
    this.#time.classList.toggle('running', run.clock.running);
    this.board.dataset.cell = String(run.cell);
    // Not `disabled`, which would drop the keyboard's focus.
    undo.ariaDisabled = String(!run.canUndo);
    start.ariaDisabled = String(run.solved || run.route.length === 1);
    hint.ariaDisabled = String(run.solved);
    answer.ariaPressed = String(run.showsAnswer);
    answer.classList.toggle('primary', answerArmed);
    // A card must not cover the hamster.
    const [, y] = board.camera.toBoard(run.maze.cells[run.cell]);
    if (this.#notice.hidden) this.#notice.classList.toggle('low', y < HIGH * board.camera.size[1]);
    this.#toggle(zoom, board.camera.zoomed, 'whole', 'closer');
  }

  /** @param {boolean} on */
  showSound(on) {
    this.#toggle(this.#buttons.sound, on, 'sound', 'silent');
  }

  /** @param {boolean} saving */
  showSaving(saving) {
    this.#warning.hidden = saving;
  }

  /** @param {string} message */
  say(message, look = '') {
    setText(this.#status, message);
    this.#status.className = `game-status ${look}`;
  }

  /**
   * Lays a card over the board.
   * @param {string} heading @param {string} text @param {HTMLElement[]} buttons
   */
  openNotice(heading, text, buttons) {
    this.#notice.replaceChildren(html('h2', {}, heading), html('p', {}, text),
      html('div', { class: 'game-row' }, ...buttons));
    this.#notice.hidden = false;
    buttons[0]?.focus({ preventScroll: true });
  }

  closeNotice() {
    if (this.#notice.contains(document.activeElement)) this.board.focus({ preventScroll: true });
    this.#notice.hidden = true;
  }

  celebrate() {
    this.#notice.animate({ pointerEvents: ['none', 'none'] }, NOTICE_SHY_MS);
    if (prefersStillness()) return;
    for (let count = 0; count < CONFETTI; count++) {
      const piece = this.#confetti.appendChild(html('i'));
      const [left, drift] = [100 * Math.random(), 20 * (Math.random() - 0.5)];
      const fall = piece.animate({
        left: [`${left}%`, `${left + drift}%`],
        top: ['-3%', '103%'],
        rotate: ['1 1 0.5 0turn', `1 1 0.5 ${2 + 3 * Math.random()}turn`],
      }, { delay: 600 * Math.random(), duration: 1400 + 900 * Math.random(), easing: 'ease-in' });
      fall.onfinish = () => piece.remove();
    }
  }

  /**
   * @param {HTMLElement} element @param {boolean} on
   * @param {import('../dom.js').IconName} onIcon @param {import('../dom.js').IconName} offIcon
   */
  #toggle(element, on, onIcon, offIcon) {
    if (element.ariaPressed === String(on)) return;
    element.ariaPressed = String(on);
    element.replaceChildren(icon(on ? onIcon : offIcon));
  }
}

// The game as one file, with its mazes inside it. src/output/html.c writes that file.
import { html, iconButton } from '../dom.js';
import { Game } from './game.js';

/** @typedef {import('./game.js').Chooser} Chooser */
/** @typedef {import('./maze.js').MazeData} MazeData */

/** @implements {Chooser} */
class ListChooser {
  #game;
  #mazes;
  #list;

  /** @param {Game} game @param {MazeData[]} mazes */
  constructor(game, mazes) {
    this.#game = game;
    this.#mazes = mazes;
    this.#list = html('select', { class: 'input', 'aria-label': 'Maze' });
    mazes.forEach(({ name, date }, index) => {
      const place = `${index + 1} of ${mazes.length}`;
      this.#list.add(new Option(name || date ? `${name || date} (${place})` : `Maze ${place}`));
    });
    // After a click the arrows should move the hamster, not the choice.
    let clicked = false;
    this.#list.addEventListener('pointerdown', () => (clicked = true));
    this.#list.addEventListener('keydown', () => (clicked = false));
    this.#list.addEventListener('change', () => {
      this.open(this.#list.selectedIndex);
      if (clicked) game.stage.board.focus();
    });
    this.nextLabel = mazes.length > 1 ? 'Next maze' : 'Start again';
    this.element = html('nav', { class: 'game-list card', 'aria-label': 'Mazes' },
      iconButton('previous', 'Previous', () => this.#turn(-1), ''),
      this.#list,
      iconButton('next', 'Next', () => this.#turn(1), ''));
    this.element.hidden = mazes.length === 1;
  }

  refresh() {
    const [option] = this.#list.selectedOptions;
    if (this.#game.play?.run.solved && !option.text.endsWith('✓')) option.text += ' ✓';
  }

  next() {
    if (this.#mazes.length === 1) this.#game.abandon();
    this.#turn(1);
  }

  /** @param {number} index */
  open(index, asking = false) {
    this.#list.selectedIndex = index;
    const answered = 'answers' in document.body.dataset;
    this.#game.open(this.#mazes[index], { asking: asking && !answered, answered });
  }

  /** @param {number} step */
  #turn(step) {
    this.open((this.#list.selectedIndex + step + this.#mazes.length) % this.#mazes.length);
  }
}

const { mazes } = JSON.parse(document.getElementById('mazes')?.textContent ?? '');
const main = /** @type {HTMLElement} */ (document.querySelector('main'));
new Game(main, (game) => new ListChooser(game, mazes)).chooser.open(0, true);

// Lays mazes out as pages, which are both the preview and what the browser prints.
import { html } from '../dom.js';
import { hidesDrawing } from '../game/maze.js';
import { fillIn, language, sentences } from '../game/words.js';
import { mazePicture } from './picture.js';
import { printed } from './source.js';

/**
 * @typedef {import('../game/maze.js').MazeData} MazeData
 * @typedef {{ title: string, paper: string, perPage: number, answers: boolean }} Layout
 */

const MOST_ANSWERS_A_PAGE = 4;

/** @param {MazeData} maze */
function instructionFor(maze) {
  const hasLoops = maze.passages.length >= maze.cells.length;
  const way = fillIn(printed[hasLoops ? 'loops-instruction' : 'instruction'],
    { start: printed['start-name'], finish: printed['finish-name'] });
  return maze.instruction ?? sentences(way, maze.tunnels.length > 0 && printed['weave-instruction'],
    hidesDrawing(maze) && printed['reveal-picture-instruction']);
}

/** A day, or its number if there are several. @param {MazeData[]} mazes @param {number} index */
function labelOf(mazes, index) {
  const { date } = mazes[index];
  if (!date) return mazes.length > 1 ? fillIn(printed.label, { n: index + 1 }) : '';
  return new Date(date).toLocaleDateString(language.lang, { dateStyle: 'full', timeZone: 'UTC' });
}

/** @param {MazeData} maze @param {string} label @param {boolean} answered */
function panel(maze, label, answered) {
  return html('figure', {},
    mazePicture(maze, answered, maze.code),
    html('figcaption', {}, html('strong', {}, label), html('code', { dir: 'ltr' }, maze.code)));
}

/** @param {MazeData} first of the page @param {string} title */
function puzzlesHead(first, title) {
  const blanks = ['name-label', 'date-label'].map((key) => html('span', {}, printed[key]));
  return [
    html('p', { class: 'page-blanks' }, ...blanks),
    html('h2', {}, title || printed[first.date ? 'daily-title' : 'sheet-title']),
    html('p', {}, instructionFor(first)),
  ];
}

/** The mazes' pages, and then those of their answers. @param {MazeData[]} mazes */
export function layOutPages(mazes, /** @type {Layout} */ { title, paper, perPage, answers }) {
  /** @param {number} each @param {boolean} answered */
  const deal = (each, answered) =>
    Array.from({ length: Math.ceil(mazes.length / each) }, (_, page) => {
      const first = page * each;
      const panels = mazes.slice(first, first + each)
        .map((maze, index) => panel(maze, labelOf(mazes, first + index), answered));
      const head = answered ? [html('h2', {}, printed['answers-title'])]
        : puzzlesHead(mazes[first], title);
      return html('div', { class: `page ${paper}`, ...language }, html('div', {},
        ...head, html('div', { class: `page-panels of-${each}` }, ...panels)));
    });
  const answersEach = mazes.length > 2 ? MOST_ANSWERS_A_PAGE : mazes.length;
  return [...deal(perPage, false), ...(answers ? deal(answersEach, true) : [])];
}

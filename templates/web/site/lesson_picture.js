// A lesson as SVG: a field's stones, or a quiz's questions and the arrows between them.
import { ahead, bearing, between, distance } from '../game/geometry.js';
import { ENLARGED, Outline, svg } from './svg.js';

/**
 * @typedef {import('../game/geometry.js').Point} Point
 * @typedef {import('../game/maze.js').MazeData} MazeData
 */

/** In cells. */
const STONE = { width: 0.9, height: 0.9, corner: 0.45, type: 0.44 };
const QUESTION = { width: 0.56, height: 0.42, corner: 0.07, type: 0.19 };
const HEXAGON_QUESTION = { width: 0.48, height: 0.28, corner: 0.07, type: 0.16 };
const TAG = { width: 0.25, height: 0.19, corner: 0.095, type: 0.15 };
const ARROW_HEAD = 0.06;

/** About how wide a character is, as a share of its type. */
const CHARACTER = 0.56;

/**
 * Makes plates of one form, with type that fits the longest of the texts.
 * @param {typeof STONE} form @param {string[]} texts
 */
function plateMaker({ width, height, corner, type }, texts) {
  const longest = texts.reduce((most, text) => Math.max(most, [...text].length), 1);
  const size = Math.min(type, (0.9 * width) / (longest * CHARACTER));
  /** @param {Point} centre @param {string} text @param {boolean} isRight */
  return ([x, y], text, isRight) => svg('g',
    { class: isRight ? 'plate right' : 'plate', transform: `translate(${x} ${y})` },
    svg('rect', {
      x: -width / 2, y: -height / 2, width, height, rx: corner, 'stroke-width': height / 28,
    }),
    svg('text', { transform: `scale(${1 / ENLARGED})`, 'font-size': size * ENLARGED, dy: '0.35em' },
      text));
}

/** @param {MazeData} data */
const questionForm = ({ shape }) => (shape === 'hexagon' ? HEXAGON_QUESTION : QUESTION);

/**
 * Where a line from a plate's middle leaves it.
 * @param {typeof STONE} form @param {Point} from @param {Point} to
 */
function edgeToward({ width, height }, from, to) {
  const [across, down] = [0, 1].map((axis) => Math.abs(to[axis] - from[axis]));
  return between(from, to, Math.min(width / across, height / down) / 2);
}

/** @param {MazeData} data @param {number[]} route the cells that are marked as right */
function drawChoices(data, route) {
  const { cells, choices = [] } = data;
  const [arrows, way] = [new Outline(), new Outline()];
  const plate = plateMaker(TAG, choices.map(([, , text]) => text));
  const tags = choices.map(([from, to, text]) => {
    const angle = bearing(cells[from], cells[to]);
    // Arrows that go both ways each keep to their right.
    const isTwoWay = choices.some(([a, b]) => a === to && b === from);
    const aside = isTwoWay ? 0.55 * Math.hypot(Math.sin(angle) * TAG.width,
      Math.cos(angle) * TAG.height) : 0;
    const [tail, tip] = [[from, to], [to, from]].map(([near, far]) =>
      ahead(edgeToward(questionForm(data), cells[near], cells[far]), angle + Math.PI / 2, aside));
    arrows.addLine(tail, tip);
    for (const turn of [-0.55, 0.55]) arrows.addLine(tip, ahead(tip, angle + turn, -ARROW_HEAD));
    const isRight = route.includes(from) && route[route.indexOf(from) + 1] === to;
    if (isRight) way.addLine(tail, tip);
    return plate(ahead(tail, angle, (distance(tail, tip) - ARROW_HEAD) / 2), text, isRight);
  });
  return [way.stroke('answer', 0.1), arrows.stroke('wall', 0.014), ...tags];
}

/** @param {MazeData} data @param {boolean} answered */
export function drawLesson(data, answered) {
  const { cells, doors, labels = [], choices, start, goal } = data;
  const route = answered ? data.solution : [];
  const [line, doorways] = [new Outline(), new Outline()];
  route.slice(1).forEach((cell, index) => line.addLine(cells[route[index]], cells[cell]));
  doorways.addLine(doors.start, cells[start]);
  if (doors.goal) doorways.addLine(cells[goal], doors.goal);
  const plate = plateMaker(choices ? questionForm(data) : STONE, labels);
  return [
    doorways.stroke('wall', 0.014),
    ...(choices ? drawChoices(data, route) : [line.stroke('answer', 0.36)]),
    ...cells.map((centre, cell) => plate(centre, labels[cell] || '✓', route.includes(cell))),
  ];
}

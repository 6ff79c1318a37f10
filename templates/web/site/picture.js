// A maze, with or without its answer, as SVG. pages.css has its colours.
import { charactersOf } from '../game/characters.js';
import { ahead, bearing } from '../game/geometry.js';
import { traceLine } from '../game/marks.js';
import { hidesDrawing, Maze } from '../game/maze.js';
import { listBridges, TUBE_FLOOR, TUBE_WIDTH } from '../game/scenery.js';
import { drawLesson } from './lesson_picture.js';
import { ENLARGED, Outline, svg } from './svg.js';

/**
 * @typedef {import('../game/geometry.js').Point} Point
 * @typedef {import('../game/maze.js').MazeData} MazeData
 * @typedef {{ centre: Point, side: number, picture: string }} Marker
 */

/** As shares of a corridor. */
const WALL_WIDTH = 0.15;
const ANSWER_WIDTH = 0.36;
const LETTER_SIZE = 0.6;
const MARKER_IN_CELL = 0.85;

/** As shares of the maze's longer side. */
const THICKEST_WALL = 0.011;
const MARKER_SIDE = 0.1;
const MARKER_BY_SILHOUETTE = 0.07; // whose door may lie in a bay

/** @param {Maze} maze */
const corridorOf = ({ pitch, data }) => Math.min(pitch, data.corridor * 1.25);

/** @param {Maze} maze */
function drawWalls(maze) {
  const { walls, width, height } = maze.data;
  const outline = new Outline();
  for (const [x1, y1, x2, y2, radius] of walls) {
    outline.moveTo(x1, y1);
    if (radius) outline.arcTo(radius, [x2, y2]);
    else outline.lineTo(x2, y2);
  }
  return outline.stroke('wall',
    Math.min(WALL_WIDTH * corridorOf(maze), THICKEST_WALL * Math.max(width, height)));
}

/** Thin walls cannot show a crossing. @param {Maze} maze */
function drawTubes(maze) {
  const { passages, cells, doors, start, goal } = maze.data;
  const [tubes, doorways] = [new Outline(), new Outline()];
  const { decks, rails } = listBridges(maze, () => new Outline());
  for (const [a, b] of passages) tubes.addLine(cells[a], cells[b]);
  doorways.addLine(cells[start], doors.start);
  if (doors.goal) doorways.addLine(cells[goal], doors.goal);
  return [
    tubes.stroke('wall', TUBE_WIDTH), doorways.stroke('wall flat', TUBE_WIDTH),
    tubes.stroke('floor', TUBE_FLOOR), doorways.stroke('floor flat', TUBE_FLOOR),
    decks.stroke('floor flat', TUBE_FLOOR),
    rails.stroke('wall flat', (TUBE_WIDTH - TUBE_FLOOR) / 2),
  ];
}

/** From door to door. @param {Maze} maze */
function drawAnswer(maze) {
  const { cells, doors, solution, start, goal, tunnels, labels } = maze.data;
  const width = ANSWER_WIDTH * (tunnels.length ? TUBE_WIDTH : corridorOf(maze));
  const line = new Outline();
  line.addLine(doors.start, cells[start]);
  traceLine(line, maze, solution, width);
  line.lineTo(...cells[goal]);
  if (doors.goal) line.lineTo(...doors.goal);
  return labels ? line.stroke('answer pale', 1.6 * width) : line.stroke('answer', width);
}

/** The route's cells, filled. @param {MazeData} data */
function drawShading({ cells, solution }) {
  const line = new Outline();
  solution.slice(1).forEach((cell, index) => line.addLine(cells[solution[index]], cells[cell]));
  return line.stroke('shading', 1);
}

/** Those of a message, which stand over its answer. @param {Maze} maze */
function drawLetters(maze) {
  const { labels = [], cells, solution } = maze.data;
  const route = new Set(solution);
  const letters = labels.flatMap((label, cell) => (label ? svg('text', {
    class: route.has(cell) ? 'right' : '', dy: '0.35em',
    x: cells[cell][0] * ENLARGED, y: cells[cell][1] * ENLARGED,
  }, label) : []));
  return svg('g', {
    class: 'letters', transform: `scale(${1 / ENLARGED})`,
    'font-size': LETTER_SIZE * corridorOf(maze) * ENLARGED,
  }, ...letters);
}

/** @param {Maze} maze @param {boolean} answered */
function drawMaze(maze, answered) {
  const { data } = maze;
  if (data.steps) return drawLesson(data, answered);
  if (answered && hidesDrawing(data)) {
    return [svg('g', { class: 'faint' }, drawWalls(maze)), drawShading(data)];
  }
  const scenery = data.tunnels.length ? drawTubes(maze) : [drawWalls(maze)];
  if (answered) scenery.push(drawAnswer(maze));
  return data.labels ? [...scenery, drawLetters(maze)] : scenery;
}

/**
 * Each stands outside its door, or in its cell if it has none.
 * @param {Maze} maze @param {ReturnType<typeof charactersOf>} characters @returns {Marker[]}
 */
function placeMarkers(maze, { start, finish }) {
  const { data } = maze;
  const side = (data.mask ? MARKER_BY_SILHOUETTE : MARKER_SIDE) * Math.max(data.width, data.height);
  /** @param {number} cell @param {Point | null} door @param {string} picture */
  const place = (cell, door, picture) => (door
    ? { picture, side, centre: ahead(door, bearing(data.cells[cell], door), 0.6 * side) }
    : { picture, side: MARKER_IN_CELL * corridorOf(maze), centre: data.cells[cell] });
  return [place(data.start, data.doors.start, start.picture ?? 'art/hamster.svg'),
    place(data.goal, data.doors.goal, finish.picture ?? 'art/flag.svg')];
}

/** Round the maze and its markers. @param {MazeData} data @param {Marker[]} markers */
function viewBoxOf({ width, height }, markers) {
  const margin = THICKEST_WALL * Math.max(width, height);
  const [[left, right], [top, bottom]] = [width, height].map((extent, axis) => [
    Math.min(-margin, ...markers.map(({ centre, side }) => centre[axis] - side / 2)),
    Math.max(extent + margin, ...markers.map(({ centre, side }) => centre[axis] + side / 2)),
  ]);
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** @param {MazeData} data @param {boolean} answered @param {string} description */
export function mazePicture(data, answered, description) {
  const maze = new Maze(data);
  const markers = placeMarkers(maze, charactersOf(data));
  const images = markers.map(({ centre: [x, y], side, picture }) => svg('image', {
    href: picture, width: ENLARGED, height: ENLARGED,
    transform: `translate(${x - side / 2} ${y - side / 2}) scale(${side / ENLARGED})`,
  }));
  return svg('svg',
    { class: 'maze', viewBox: viewBoxOf(data, markers), role: 'img', 'aria-label': description },
    ...drawMaze(maze, answered), ...images);
}

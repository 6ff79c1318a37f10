// Draws what changes: the route, the answer, the hint and the keys at a fork.
import { ahead, bearing, degreesApart, distance } from './geometry.js';
import { TUBE_WIDTH } from './scenery.js';

/** @typedef {import('./geometry.js').Point} Point */
/** @typedef {import('./maze.js').Maze} Maze */
/** @typedef {import('./maze.js').Exit} Exit */
/** @typedef {import('./scenery.js').Easel} Easel */

/** A place on the line, with its heading unless it is one of the ends. */
/** @typedef {{point: Point, angle?: number}} Knot */

/** @typedef {Pick<Path2D, 'moveTo' | 'lineTo' | 'bezierCurveTo'>} Tracer */

/** Handles of this share of the chord make a curve that is very nearly an arc. */
const HANDLE = 0.39;

/** In pixels. */
const KEY_RADIUS = 9;
const KEY_LEAST_DISTANCE = 30;

/**
 * The line goes squarely through each gate.
 * @param {Maze} maze @param {number} from @param {Exit} exit
 */
function headingThrough({ data: { pole }, cells }, from, { cell, gate, angle }) {
  if (!pole) return angle;
  const outward = bearing(pole, gate);
  const climb = distance(pole, cells[cell]) - distance(pole, cells[from]);
  if (Math.abs(climb) > 0.5) return climb > 0 ? outward : outward + Math.PI;
  const clockwise = outward + Math.PI / 2;
  return degreesApart(angle, clockwise) < 90 ? clockwise : clockwise + Math.PI;
}

/** @param {Tracer} path @param {Knot} from @param {Knot} to */
function addCurve(path, from, to) {
  const handle = HANDLE * distance(from.point, to.point);
  const leaving = from.angle === undefined ? from.point : ahead(from.point, from.angle, handle);
  const arriving = to.angle === undefined ? to.point : ahead(to.point, to.angle, -handle);
  path.bezierCurveTo(...leaving, ...arriving, ...to.point);
}

/**
 * A smooth line through the cells, broken under bridges. It stops at the last gate.
 * @param {Tracer} path @param {Maze} maze @param {number[]} cells @param {number} width
 * @param {Easel['isNear']} isNear
 */
export function traceLine(path, maze, cells, width, isNear = () => true) {
  /** @type {Knot} */
  let last = { point: maze.cells[cells[0]] };
  path.moveTo(...last.point);
  for (let index = 1; index < cells.length; index++) {
    const exit = /** @type {Exit} */ (maze.exitTo(cells[index - 1], cells[index]));
    const angle = headingThrough(maze, cells[index - 1], exit);
    const gap = exit.tunnel ? (TUBE_WIDTH + width) / 2 : 0;
    const next = { point: ahead(exit.gate, angle, gap), angle };
    const visible = isNear(exit.gate, 3);
    if (visible) addCurve(path, last, { point: ahead(exit.gate, angle, -gap), angle });
    if (exit.tunnel || !visible) path.moveTo(...next.point);
    last = next;
  }
}

/**
 * @param {Easel} easel @param {Maze} maze @param {number[]} cells @param {Point} end
 * @param {string} color @param {number} share of a cell, for its width
 */
export function drawLine(easel, maze, cells, end, color, share) {
  const width = Math.max(share * Math.min(maze.pitch, maze.data.corridor * 1.25), 2 * easel.pixel);
  const path = new Path2D();
  traceLine(path, maze, cells, width, easel.isNear);
  path.lineTo(...end);
  easel.pen.strokeStyle = easel.color(color);
  easel.pen.lineWidth = width;
  easel.pen.stroke(path);
}

/** @param {Easel} easel @param {Point} centre @param {number} radius @param {string} color */
function drawDot({ pen, color: paint, pixel }, centre, radius, color) {
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.strokeStyle = paint('floor');
  pen.lineWidth = 3 * pixel;
  pen.stroke();
  pen.fillStyle = paint(color);
  pen.fill();
}

/**
 * The dots shrink along the way, which shows its direction.
 * @param {Easel} easel @param {Maze} maze @param {number[]} cells
 */
export function drawHint(easel, maze, cells) {
  cells.forEach((cell, index) => {
    const radius = Math.max(0.24 * maze.pitch, 4 * easel.pixel) * 0.9 ** index;
    drawDot(easel, maze.cells[cell], radius, 'hint');
  });
}

/** @param {Easel} easel @param {Point} centre @param {number} angle */
function drawArrow({ pen, pixel, color }, centre, angle) {
  const tip = ahead(centre, angle, 5 * pixel);
  pen.beginPath();
  for (const [turn, length] of [[0, 10], [-0.8, 5], [0.8, 5]]) {
    pen.moveTo(...tip);
    pen.lineTo(...ahead(tip, angle + turn, -length * pixel));
  }
  pen.strokeStyle = color('floor');
  pen.lineWidth = 2 * pixel;
  pen.stroke();
}

/** @param {Easel} easel @param {Point} centre @param {string} letter */
function drawLetter({ pen, pixel, color }, centre, letter) {
  pen.save();
  pen.translate(...centre);
  pen.scale(pixel, pixel);
  pen.font = 'bold 12px system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillStyle = color('floor');
  pen.fillText(letter.toUpperCase(), 0, 4);
  pen.restore();
}

/**
 * Labels each exit with its key.
 * @param {Easel} easel @param {import('./run.js').Run} run
 * @param {Map<import('./steering.js').Direction, Exit>} keys
 */
export function drawKeys(easel, { maze, cell, hint }, keys) {
  const reach = Math.max(0.9 * maze.pitch, KEY_LEAST_DISTANCE * easel.pixel);
  for (const [direction, exit] of keys) {
    const centre = ahead(maze.cells[cell], exit.angle, reach);
    drawDot(easel, centre, KEY_RADIUS * easel.pixel, exit.cell === hint[0] ? 'hint' : 'key');
    if (direction.diagonal) drawLetter(easel, centre, direction.keys[0]);
    else drawArrow(easel, centre, direction.angle);
  }
}

// Draws what stays still: the walls, or a woven maze's corridors and bridges.
import { ahead, bearing } from './geometry.js';
import { prepareStones } from './lesson.js';

/** @typedef {import('./geometry.js').Point} Point */
/** @typedef {import('./maze.js').Maze} Maze */

/**
 * A canvas that is set to draw in the maze's units.
 * @typedef {object} Easel
 * @property {CanvasRenderingContext2D} pen
 * @property {number} pixel the size of one, in those units
 * @property {(name: string) => string} color
 * @property {(point: Point, reach: number) => boolean} isNear whether it is within reach of view
 */

/** Lines are kept in square tiles of this side, so that only those in view are drawn. */
const TILE = 16;

/** As shares of a corridor. */
const WALL_WIDTH = 0.16;
const SHADOW_DROP = 0.07;
const BRIDGE_SHADOW = 1.1;
export const TUBE_FLOOR = 0.6;
export const TUBE_WIDTH = 0.8;

class Tiles {
  /** @type {Map<string, {middle: Point, path: Path2D}>} */
  #tiles = new Map();

  /** The path of the point's tile, with the pen moved to the point. @param {Point} point */
  startAt(point) {
    const [x, y] = point.map((place) => (Math.floor(place / TILE) + 0.5) * TILE);
    const tile = this.#tiles.get(`${x} ${y}`) ?? { middle: [x, y], path: new Path2D() };
    this.#tiles.set(`${x} ${y}`, tile);
    tile.path.moveTo(...point);
    return tile.path;
  }

  /** @param {Point} from @param {Point} to */
  addLine(from, to) {
    this.startAt(from).lineTo(...to);
  }

  /** @param {Easel} easel @param {string} color @param {number} width */
  stroke({ pen, color: paint, isNear }, color, width) {
    pen.strokeStyle = paint(color);
    pen.lineWidth = width;
    for (const { middle, path } of this.#tiles.values()) {
      if (isNear(middle, TILE)) pen.stroke(path);
    }
  }
}

/** @param {Maze} maze @returns {(easel: Easel) => void} */
function prepareWalls({ data, pitch }) {
  const walls = new Tiles();
  for (const [x1, y1, x2, y2, radius] of data.walls) {
    const path = walls.startAt([x1, y1]);
    if (radius && data.pole) {
      path.arc(...data.pole, radius, bearing(data.pole, [x1, y1]), bearing(data.pole, [x2, y2]));
    } else {
      path.lineTo(x2, y2);
    }
  }
  return (easel) => {
    const width = Math.max(WALL_WIDTH * Math.min(pitch, data.corridor * 1.25), easel.pixel);
    easel.pen.save();
    easel.pen.translate(0, SHADOW_DROP * pitch);
    walls.stroke(easel, 'wall-shadow', width);
    easel.pen.restore();
    walls.stroke(easel, 'wall', width);
  };
}

/**
 * @template {{ addLine(from: Point, to: Point): void }} Lines
 * @param {Maze} maze @param {() => Lines} createLines
 */
export function listBridges({ data: { tunnels, cells } }, createLines) {
  const [shadows, decks, rails] = [createLines(), createLines(), createLines()];
  for (const [end, , under] of tunnels) {
    const across = bearing(cells[under], cells[end]);
    /** @param {Lines} lines @param {number} aside @param {number} length */
    const addSpan = (lines, aside, length) => {
      const [middle, along] = [ahead(cells[under], across, aside), across + Math.PI / 2];
      lines.addLine(ahead(middle, along, -length / 2), ahead(middle, along, length / 2));
    };
    addSpan(shadows, 0, TUBE_FLOOR);
    addSpan(decks, 0, TUBE_WIDTH);
    for (const side of [-1, 1]) addSpan(rails, (side * (TUBE_WIDTH + TUBE_FLOOR)) / 4, TUBE_WIDTH);
  }
  return { shadows, decks, rails };
}

/**
 * Thin walls cannot show a crossing, so this draws tubes.
 * @param {Maze} maze @returns {(easel: Easel) => void}
 */
function prepareTubes(maze) {
  const { passages, cells, doors, start, goal } = maze.data;
  const [tubes, doorways] = [new Tiles(), new Tiles()];
  const { shadows, decks, rails } = listBridges(maze, () => new Tiles());
  for (const [a, b] of passages) tubes.addLine(cells[a], cells[b]);
  doorways.addLine(cells[start], doors.start);
  if (doors.goal) doorways.addLine(cells[goal], doors.goal);
  return (easel) => {
    /**
     * @param {Tiles} tiles @param {CanvasLineCap} cap @param {string} color @param {number} width
     */
    const stroke = (tiles, cap, color, width) => {
      easel.pen.lineCap = cap;
      tiles.stroke(easel, color, width);
    };
    stroke(tubes, 'round', 'wall', TUBE_WIDTH);
    stroke(doorways, 'butt', 'wall', TUBE_WIDTH);
    stroke(tubes, 'round', 'tube', TUBE_FLOOR);
    stroke(doorways, 'butt', 'tube', TUBE_FLOOR);
    stroke(shadows, 'butt', 'bridge-shadow', BRIDGE_SHADOW);
    stroke(decks, 'butt', 'tube', TUBE_FLOOR);
    stroke(rails, 'butt', 'wall', (TUBE_WIDTH - TUBE_FLOOR) / 2);
  };
}

/** Does the slow part once, and returns what draws it. @param {Maze} maze */
export function prepareScenery(maze) {
  if (maze.data.steps) return prepareStones(maze);
  return (maze.data.tunnels.length > 0 ? prepareTubes : prepareWalls)(maze);
}

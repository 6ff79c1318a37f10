// A lesson's field: it has no walls, and a step that breaks its rule is refused as a wall is.

/** @typedef {import('./maze.js').Maze} Maze */
/** @typedef {import('./maze.js').MazeData} MazeData */

/** As shares of a cell. */
const STONE = 0.46;
const TYPE = 0.44;

/** Browsers round small type, so it is set this many times larger and scaled down. */
const ENLARGED = 100;

/** Leaves a field only the ways that keep its rule. @param {MazeData} data @returns {MazeData} */
export function keepToRule(data) {
  const { steps, passages, gates } = data;
  if (!steps) return data;
  const kept = passages.map((ends) => ends.every((cell) => steps[cell] >= 0));
  return {
    ...data,
    passages: passages.filter((_, i) => kept[i]),
    gates: gates.filter((_, i) => kept[i]),
  };
}

/** @param {Maze} maze @returns {(easel: import('./scenery.js').Easel) => void} */
export function prepareStones({ data: { cells, labels = [] } }) {
  return ({ pen, color, pixel }) => {
    pen.save();
    pen.scale(1 / ENLARGED, 1 / ENLARGED);
    pen.strokeStyle = pen.fillStyle = color('wall');
    pen.lineWidth = Math.max(0.025, pixel) * ENLARGED;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    const setType = (/** @type {number} */ size) => (pen.font = `${size}px Andika, sans-serif`);
    setType(ENLARGED);
    const widest = Math.max(...labels.map((label) => pen.measureText(label).width)) / ENLARGED;
    setType(Math.min(TYPE, (1.7 * STONE) / widest) * ENLARGED);
    cells.forEach(([x, y], cell) => {
      pen.beginPath();
      pen.arc(x * ENLARGED, y * ENLARGED, STONE * ENLARGED, 0, 2 * Math.PI);
      pen.stroke();
      pen.fillText(labels[cell], x * ENLARGED, y * ENLARGED);
    });
    pen.restore();
  };
}

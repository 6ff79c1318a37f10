// A secret message's letters, which stand over the line that the player draws.

/** As a share of a corridor. */
const TYPE = 0.6;

/** In pixels. */
const LEAST_TYPE = 6;

/** @param {import('./scenery.js').Easel} easel @param {import('./maze.js').Maze} maze */
export function drawLetters({ pen, color, pixel, isNear }, { data, cells }) {
  const size = (TYPE * data.corridor) / pixel;
  if (!data.labels || 'lesson' in data || size < LEAST_TYPE) return;
  pen.save();
  pen.scale(pixel, pixel);
  pen.font = `bold ${size}px Andika, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = color('wall');
  data.labels.forEach((label, cell) => {
    const [x, y] = cells[cell];
    if (label && isNear(cells[cell], 1)) pen.fillText(label, x / pixel, y / pixel);
  });
  pen.restore();
}

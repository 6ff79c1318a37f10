// The picture of a built-in silhouette.
import { drawing, html } from './dom.js';

/** A rectangle for each run of # in a mask's drawing. @param {string[]} rows */
function traceRuns(rows) {
  let path = '';
  for (const [y, row] of rows.entries()) {
    for (const { index: x, 0: run } of row.matchAll(/#+/g)) {
      path += `M${x} ${y}h${run.length}v1H${x}z`;
    }
  }
  return path;
}

/** It is empty until the drawing has come. @param {string} mask */
export function silhouette(mask) {
  const picture = html('div', { class: 'mask-picture' });
  fetch(`masks/${mask}.txt`)
    .then((response) => response.text())
    .then((text) => {
      const rows = text.trimEnd().split('\n');
      picture.append(drawing('', traceRuns(rows), `0 0 ${rows[0].length} ${rows.length}`));
    })
    .catch(() => {}); // The next maze says that the server has gone.
  return picture;
}

// Who goes through a maze, and where to: a theme's pair, or else the hamster and the flag.
import { capitalize } from '../dom.js';

/** @typedef {import('./maze.js').MazeData} MazeData */
/** @typedef {{ name: string, picture?: string }} Character the picture is a URL */
/** @typedef {{ name: string, picture: number } | undefined} Listed */
/**
 * @typedef {object} MazeFile
 * @property {MazeData[]} mazes
 * @property {{ start: Listed, finish: Listed }[]} [characters]
 * @property {string[]} [pictures]
 */

/** @type {WeakMap<MazeData, { start?: Character, finish?: Character }>} */
const known = new WeakMap();

/**
 * The mazes of a JSON file, whose characters charactersOf() then knows.
 * @param {MazeFile} file
 */
export function readMazes({ mazes, characters = [], pictures = [] }) {
  /** @param {Listed} listed */
  const read = (listed) => listed && { name: listed.name, picture: pictures[listed.picture] };
  characters.forEach(({ start, finish }, index) =>
    known.set(mazes[index], { start: read(start), finish: read(finish) }));
  return mazes;
}

/** @param {MazeData} maze @returns {{ start: Character, finish: Character }} */
export function charactersOf(maze) {
  const { start = { name: 'the hamster' }, finish = { name: 'the flag' } } = known.get(maze) ?? {};
  return { start, finish };
}

/**
 * An English sentence about the hamster and the flag, told of this maze's characters.
 * @param {MazeData} maze @param {string} sentence
 */
export function recast(maze, sentence) {
  const { start, finish } = charactersOf(maze);
  return sentence.replace(/[Tt]he hamster|the flag/g, (found) => {
    if (found === 'the flag') return finish.name;
    return found === 'the hamster' ? start.name : capitalize(start.name);
  });
}

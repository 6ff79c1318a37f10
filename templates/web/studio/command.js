// The command line that makes the same files as the studio.
import { html, icon, iconButton } from '../dom.js';
import { BOOK_NAME } from './book_file.js';
import { codesOf, optionsFor } from './request.js';

/** @typedef {import('./draft.js').Draft} Draft */

const TYPED_ROSTER = 'names.txt';

/** For a POSIX shell. @param {string} word */
function quote(word) {
  return /^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {Draft} draft */
function argumentsOf(draft) {
  if (draft.ownBook()) return [BOOK_NAME];
  if (draft.command !== 'class') return codesOf(draft);
  const name = draft.roster.file?.name ?? TYPED_ROSTER;
  return [name.startsWith('-') ? `./${name}` : name];
}

/** @param {Draft} draft */
function hintOf(draft) {
  if (draft.ownBook()) return 'once this book is saved';
  const isTyped = draft.command === 'class' && !draft.roster.file;
  return isTyped ? `with the names saved as ${TYPED_ROSTER}` : '';
}

/** @param {Draft} draft @param {string} option @param {string} value */
function spellOption(draft, option, value) {
  if (!draft.describe(option).flag) return [`--${option}`, value];
  return [value === 'no' ? `--no-${option}` : `--${option}`];
}

/** @param {Draft} draft @param {import('./tabs.js').Part[]} parts */
function commandWords(draft, parts) {
  const files = parts.map((part) => `${part.suffix}.pdf`);
  const options = draft.ownBook() ? [] : [...optionsFor(draft, ...files)];
  const words = [
    'mazepress',
    draft.command,
    ...argumentsOf(draft),
    ...options.flatMap(([option, value]) => spellOption(draft, option, value)),
    ...parts.flatMap((part) => [part.flag, `${draft.command}${part.suffix}.pdf`]),
  ];
  return words.map(quote);
}

/** @param {Draft} draft @param {import('./tabs.js').Part[]} parts */
export function createCommandLine(draft, parts) {
  const line = html('code', { 'aria-label': 'Command line', role: 'note', tabindex: '0' });
  const hint = html('span', { class: 'muted' });
  const copy = iconButton('copy', 'Copy the command', async () => {
    getSelection()?.selectAllChildren(line);
    await navigator.clipboard.writeText(line.textContent ?? '').then(
      () => copy.replaceChildren(icon('done')),
      () => {}, // It is selected, ready for Ctrl+C.
    );
  });
  return {
    element: html('details', { class: 'fold' }, html('summary', {}, 'The same from a terminal'),
      html('div', { class: 'command-line' }, html('p', {}, line, ' ', hint), copy)),
    update() {
      // A line may break between words, but not at a dash inside one.
      const words = commandWords(draft, parts).map((word) => html('span', {}, word));
      line.replaceChildren(...words.flatMap((word) => [' ', word]).slice(1));
      hint.textContent = hintOf(draft);
      copy.replaceChildren(icon('copy'));
    },
  };
}

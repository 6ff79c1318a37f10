// Takes the user's own files into a draft.
import { html } from '../dom.js';

/** @typedef {import('./draft.js').Draft} Draft */

export const PICTURES = '.png,.jpg,.jpeg,.svg';

/**
 * Opens the browser's chooser.
 * @param {Record<string, string>} attributes of a file input
 * @returns {Promise<File[]>} none if it is cancelled
 */
export function askForFiles(attributes = {}) {
  const input = html('input', { type: 'file', hidden: '', ...attributes });
  document.body.append(input);
  return new Promise((resolve) => {
    const finish = () => {
      input.remove();
      resolve([...(input.files ?? [])]);
    };
    input.addEventListener('change', finish);
    input.addEventListener('cancel', finish);
    input.click();
  });
}

/** A copy stays readable when the file is saved again. None for a folder. @param {File} file */
export const readBytes = (file) =>
  file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);

/** Fit for a list, a book file and an archive. @param {string} name */
const plainName = (name) => name.replace(/[,;:#"\\]/g, '-');

/** Another picture of the same name must not replace one in use. */
function freeName(/** @type {Draft} */ draft, /** @type {string} */ name, size = 0) {
  let free = name.includes('.') ? name : `${name}.file`;
  for (let n = 2; (draft.files.get(free)?.length ?? size) !== size; n++) {
    free = name.replace(/(\.[^.]*)?$/, `-${n}$1`);
  }
  return free;
}

/**
 * Asks for files, or for a theme's folder, and returns the names that an option can take.
 * @param {Draft} draft
 * @param {string} option
 */
export async function addFiles(draft, option) {
  const { list, type } = draft.describe(option);
  const files = await askForFiles({
    ...(option === 'theme' ? { webkitdirectory: '' } : list && { multiple: '' }),
    ...(type === 'picture' && { accept: PICTURES }),
  });
  /** @type {Set<string>} */
  const names = new Set();
  for (const file of files) {
    const bytes = await readBytes(file);
    if (!bytes) continue;
    const inFolder = plainName(file.webkitRelativePath);
    const name = inFolder || freeName(draft, plainName(file.name), bytes.length);
    draft.files.set(name, bytes);
    names.add(name.replace(/\/.*/, '/'));
  }
  return [...names];
}

/** @param {Draft} draft @param {string} option */
export async function chooseFiles(draft, option) {
  const names = await addFiles(draft, option);
  if (names.length) draft.set({ [option]: names.join(',') });
}

/**
 * A file may be dropped anywhere on the tab: beside the field, the browser would leave the app to
 * open it.
 * @param {HTMLElement} area
 * @param {(file: File) => unknown} take
 */
export function acceptDrops(area, take) {
  area.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    area.classList.add('dropping');
  });
  area.addEventListener('dragleave', () => area.classList.remove('dropping'));
  area.addEventListener('drop', (event) => {
    area.classList.remove('dropping');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

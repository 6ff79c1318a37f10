// The field for a class: names typed or pasted, or a roster file dropped or chosen.
import { button, html, icon, iconButton } from '../dom.js';
import { field, labelled } from './fields.js';

/** @typedef {import('./draft.js').Draft} Draft */

const ENDINGS = '.csv,.tsv,.txt,.xlsx';

/** As in "Ann, Omar, Zoë". With just one comma it may be "Lee, Ann". */
const LIST_ON_ONE_LINE = /^[^\n,;]+([,;][^\n,;]*){2,}$/;

/**
 * A file may be dropped anywhere on the tab: beside the field, the browser would leave the app to
 * open it.
 * @param {HTMLElement} area
 * @param {Draft} draft
 */
export function acceptDrops(area, draft) {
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
    useFile(draft, event.dataTransfer.files[0]);
  });
}

/** @param {Draft} draft @param {File} [file] */
async function useFile(draft, file) {
  // A copy stays readable when the file is saved again. One over the cap is refused unread.
  const fits = file && file.size <= draft.choices.most_body_bytes;
  draft.roster.file = fits ? new File([await file.arrayBuffer()], file.name) : file;
  draft.set({ 'name-column': '' });
}

/** @type {import('./fields.js').FieldMaker} */
export function roster(draft) {
  const placeholder = 'Type or paste the names, one on each line';
  const names = html('textarea', { class: 'input', rows: '6', spellcheck: 'false', placeholder });
  names.value = draft.roster.text;
  /** @param {boolean} isFinished whether the text may be tidied without upsetting the typist */
  const readNames = (isFinished) => {
    if (isFinished && LIST_ON_ONE_LINE.test(names.value.trim())) {
      names.value = names.value.trim().split(/ *[,;] */).join('\n');
    }
    if (names.value === draft.roster.text) return;
    draft.roster.text = names.value;
    draft.onEdit('typing');
  };
  names.addEventListener('input', (event) =>
    readNames(event instanceof InputEvent && event.inputType === 'insertFromPaste'));
  names.addEventListener('change', () => readNames(true));

  const picker = html('input', { type: 'file', accept: ENDINGS, hidden: '' });
  picker.addEventListener('change', async () => {
    await useFile(draft, picker.files?.[0]);
    picker.value = '';
  });
  const pick = button('file', 'Choose a file', () => picker.click());
  const hint = html('span', { class: 'muted' }, 'or drop an Excel or CSV roster here');
  const typing = html('div', {}, labelled('Pupils', names), html('p', {}, pick, hint, picker));

  const fileName = html('strong');
  const remove = iconButton('remove', 'Remove the file', () => useFile(draft));
  const chosen = html('p', { class: 'chosen-file' }, icon('file'), fileName, remove);

  return field(['roster'], html('div', { class: 'roster' }, typing, chosen), () => {
    const { file } = draft.roster;
    typing.hidden = Boolean(file);
    chosen.hidden = !file;
    fileName.textContent = file?.name ?? '';
  });
}

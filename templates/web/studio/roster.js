// The field for a class: names typed or pasted, or a roster file dropped or chosen.
import { Refusal } from '../api.js';
import { button, html, icon, iconButton } from '../dom.js';
import { field, labelled } from './fields.js';
import { askForFiles, readBytes } from './own_files.js';
import { isAboutRoster } from './rules.js';

/** @typedef {import('./draft.js').Draft} Draft */

const ENDINGS = '.csv,.tsv,.txt,.xlsx,.ods';

/** As in "Ann, Omar, Zoë". With just one comma it may be "Lee, Ann". */
const LIST_ON_ONE_LINE = /^[^\n,;]+([,;][^\n,;]*){2,}$/;

/** Another roster has other columns. @param {Draft} draft */
function forgetColumns(draft) {
  [...draft.chosen.keys()].filter(isAboutRoster).forEach((option) => draft.chosen.delete(option));
}

/** @param {Draft} draft @param {File} [file] */
export async function useRoster(draft, file) {
  // One over the cap is refused unread.
  if (file && file.size <= draft.choices.most_body_bytes) {
    const bytes = await readBytes(file);
    if (!bytes) throw new Refusal(`“${file.name}” is a folder or unreadable; drop a file`, 400);
    file = new File([bytes], file.name);
  }
  draft.roster.file = file;
  forgetColumns(draft);
  draft.onEdit('change');
}

/** @param {Draft} draft */
function createNames(draft) {
  const placeholder = 'Type or paste the names, one on each line';
  const names = html('textarea', { class: 'input', rows: '5', spellcheck: 'false', placeholder });
  names.value = draft.roster.text;
  /** @param {boolean} isFinished whether the text may be tidied without upsetting the typist */
  const readNames = (isFinished) => {
    if (isFinished && LIST_ON_ONE_LINE.test(names.value.trim())) {
      names.value = names.value.trim().split(/ *[,;] */).join('\n');
    }
    if (names.value === draft.roster.text) return;
    if (names.value.split('\n')[0] !== draft.roster.text.split('\n')[0]) forgetColumns(draft);
    draft.roster.text = names.value;
    draft.onEdit('typing');
  };
  names.addEventListener('input', (event) =>
    readNames(event instanceof InputEvent && event.inputType === 'insertFromPaste'));
  names.addEventListener('change', () => readNames(true));
  return names;
}

/** @type {import('./fields.js').FieldMaker} */
export function roster(draft) {
  const pick = button('file', 'Choose a file', () => draft.attempt(async () => {
    const [file] = await askForFiles({ accept: ENDINGS });
    if (file) await useRoster(draft, file);
  }));
  const hint = html('span', { class: 'muted' }, 'or drop an Excel or CSV roster here');
  const typing = html('div', {}, labelled('Pupils', createNames(draft)),
    html('p', { class: 'spread' }, pick, hint));

  const fileName = html('strong');
  const remove = iconButton('remove', 'Remove the file', () => useRoster(draft));
  const chosen = html('p', { class: 'chosen-file' }, icon('file'), fileName, remove);
  const promise = html('p', { class: 'muted' },
    'Names go only to this studio’s server, and are never stored: after a reload, add them again. '
    + 'Your other choices are kept.');

  return field(['roster'], html('div', { class: 'roster' }, typing, chosen, promise), () => {
    const { file } = draft.roster;
    typing.hidden = Boolean(file);
    chosen.hidden = !file;
    fileName.textContent = file?.name ?? '';
  });
}

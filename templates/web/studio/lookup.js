// The fields that only Code lookup has.
import { html } from '../dom.js';
import { bindText, field, fieldset, labelled } from './fields.js';
import { codesOf } from './request.js';
import { radioGroup } from './tiles.js';
import { labelOf } from './words.js';

/**
 * @typedef {import('./fields.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 */

/** Codes differ in length, so one that fails may only be unfinished. @type {FieldMaker} */
export function code(draft) {
  const input = html('input', {
    class: 'input code', placeholder: 'XXXX-XXXX-XXXX', spellcheck: 'false', autocomplete: 'off',
    autocapitalize: 'characters',
  });
  input.addEventListener('change', () => draft.set({}));
  return field(['code'], labelled(labelOf('code'), input), bindText(draft, 'code', input));
}

/** @param {Draft} draft @param {import('../api.js').Refusal} [refusal] */
export function inviteCode(draft, refusal) {
  if (!draft.chosen.get('code')?.trim()) {
    return 'Type the code printed beside a maze to see its answer.';
  }
  const isUnfinished = refusal
    ? draft.typingIn === 'code' && refusal.isRequestWrong && !refusal.option.startsWith('mask')
    : !codesOf(draft).length;
  return isUnfinished && 'Keep going: that is not a whole code yet.';
}

/**
 * A printed QR code opens an answer on a phone, where a whole page would leave it small.
 * @param {Draft} draft @returns {[string, string][] | undefined}
 */
export function closeUp(draft) {
  const isStacked = matchMedia('(width < 52rem)').matches;
  const isOnePage = !draft.isOn('booklet') && !draft.get('tile');
  if (!isStacked || !isOnePage || draft.command !== 'answer') return undefined;
  return [['crop', 'yes'], ['answers-title', ''], ['answers-per-page', '1']];
}

/** Switches between the tab's two commands. @type {FieldMaker} */
export function answerOrMaze(draft) {
  const entries = [
    { value: 'answer', content: ['The answer'] },
    { value: 'reprint', content: ['The maze again'] },
  ];
  const group = radioGroup('segmented', entries, (command) => {
    draft.command = command;
    draft.onEdit('change');
  });
  return field(['command'], fieldset('Show', group.element), () => group.check(draft.command));
}

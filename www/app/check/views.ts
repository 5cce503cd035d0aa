// The parts of the panel below the editor.
import { html, nothing, type TemplateResult } from 'lit-html';
import { writeLiteral } from '../../code/literal.ts';
import type { PuzzleName } from '../../generated/types.ts';
import { WORDS } from '../../generated/words.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { copyButton } from '../copy-button.ts';
import { causeView } from './cause.ts';
import type { Example, Result } from './result.ts';
import type { Activity } from './run.ts';

export interface Actions {
  checkAs(puzzle: PuzzleName): void;
  stay(): void;
  selectLine(line: number): void;
}

const CLASSES = {
  fails: 'check-failed',
  passes: 'check-agreed',
  unsure: 'check-unsure',
  plain: 'check-plain',
};

export function button(label: string, act: () => void, isPrimary = false): TemplateResult {
  return html`<button type="button" class=${isPrimary ? 'primary' : nothing} @click=${act}>${label}</button>`;
}

export function activityView({ text, share }: Activity, words: CheckWords): TemplateResult {
  // Once it has had a value, a progress bar cannot be made indeterminate by setting another.
  return html`<label class="check-activity note">
    ${share === undefined ? html`<progress></progress>` : html`<progress value=${share}></progress>`}
    ${text(words)}
  </label>`;
}

/** `puzzle` is the one that the code was checked as. `isOnBoard` says that the board tells the wrong step. */
export function resultView(
  { kind, summary, line, cause, other }: Result,
  puzzle: PuzzleName,
  words: CheckWords,
  actions: Actions,
  isOnBoard: boolean,
): TemplateResult {
  const { lang } = words;
  if (other) {
    const nameOf = (it: PuzzleName): string => WORDS[it][lang].name;
    return html`<div class="check-result check-unsure">
      <p class="check-title">${other.words[lang].title}</p>
      <p>${other.words[lang].why}</p>
      <div class="row">
        ${other.puzzles.map((it) => button(words.checkAs(nameOf(it)), () => actions.checkAs(it), true))}
        ${button(words.stayWith(nameOf(puzzle)), actions.stay)}
      </div>
    </div>`;
  }
  return verdictView({ kind, summary, line, cause }, words, actions, isOnBoard);
}

export function verdictView(
  { kind, summary, line, cause }: Pick<Result, 'kind' | 'summary' | 'line' | 'cause'>,
  words: CheckWords,
  actions: Pick<Actions, 'selectLine'>,
  isOnBoard = false,
): TemplateResult {
  const { lang } = words;
  const { title, answers, details, notes } = summary[lang];
  const lead = summary[lang].cause ?? (isOnBoard ? undefined : summary[lang].lead);
  if (kind === 'problem') {
    return html`<div class="check-result">
      <p class="error">${title}</p>
      ${line ? html`<div class="row">${lineButton(line, words, actions)}</div>` : nothing}
    </div>`;
  }
  return html`<div class="check-result ${CLASSES[kind]}">
    <p class="check-title">${title}${answers ? html` <span class="check-answers">${answers}</span>` : nothing}</p>
    ${lead ? html`<p class="check-lead">${lead}</p>` : nothing}
    ${cause ? causeView(cause, lang, actions.selectLine) : nothing}
    ${details.map((detail) => html`<p class=${cause && lead ? 'note' : nothing}>${detail}</p>`)}
    ${notes.map((note) => html`<p class="note">${note}</p>`)}
  </div>`;
}

/** A board as a test case, and what was printed on it. `line` is that of a crash. */
export function caseView(
  { setup, expected, output }: Example,
  line: number | undefined,
  words: CheckWords,
  actions: Actions,
): TemplateResult {
  const literal = writeLiteral(setup, 'json');
  return html`<div class="check-case">
    <p class="note">${words.testCase}</p>
    <pre tabindex="0">${literal}</pre>
    <div class="row">
      ${copyButton(words.copyBoard, () => literal)}
      ${copyButton(words.copyAnswer, () => JSON.stringify(expected))}
      ${line ? lineButton(line, words, actions) : nothing}
    </div>
    ${output ? html`<details><summary>${words.output}</summary><pre tabindex="0">${output}</pre></details>` : nothing}
  </div>`;
}

export function lineButton(
  line: number,
  words: CheckWords,
  actions: Pick<Actions, 'selectLine'>,
): TemplateResult {
  return button(words.goToLine(line), () => actions.selectLine(line));
}

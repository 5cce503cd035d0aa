// The parts of the panel below the editor.
import { html, nothing, type TemplateResult } from 'lit-html';
import { sizeOf, summarize } from '../../check/describe.ts';
import type { Failure } from '../../check/types.ts';
import { writeLiteral } from '../../engine/print.ts';
import type { Case, PuzzleName } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { copyButton } from '../copy-button.ts';
import type { Activity, Result } from './run.ts';

export interface Actions {
  showFailure(): void;
  showCase(shown: Case): void;
  selectLine(line: number): void;
}

export function activityView({ text, share }: Activity, words: CheckWords): TemplateResult {
  // Once it has had a value, a progress bar cannot be made indeterminate by setting another.
  return html`<label class="check-activity note">
    ${share === undefined ? html`<progress></progress>` : html`<progress value=${share}></progress>`}
    ${text(words)}
  </label>`;
}

export function resultView(result: Result, words: CheckWords, actions: Actions): TemplateResult {
  if (result.type === 'cancelled') return html`<p class="note">${words.cancelled}</p>`;
  if (result.type === 'problem') {
    return html`<div class="check-result">
      <p class="error">${result.text(words)}</p>
      ${result.line ? html`<div class="row">${lineButton(result.line, words, actions)}</div>` : nothing}
    </div>`;
  }
  const { failure } = result.report;
  const { title, answers, details, notes } = summarize(result.report, words);
  return html`<div class="check-result ${failure ? 'check-failed' : 'check-agreed'}">
    <p class="check-title">${title}</p>
    ${answers ? html`<p class="check-answers">${answers}</p>` : nothing}
    ${failure && result.isOtherPuzzle ? html`<p class="error">${words.otherPuzzle}</p>` : nothing}
    ${details.map((detail) => html`<p>${detail}</p>`)}
    ${failure ? failureView(failure, words, actions) : nothing}
    ${notes.map((note) => html`<p class="note">${note}</p>`)}
  </div>`;
}

function failureView(failure: Failure, words: CheckWords, actions: Actions): TemplateResult {
  const { outcome } = failure;
  const literal = writeLiteral(failure.setup, 'json');
  return html`
    <p class="note">${words.testCase}</p>
    <pre class="check-literal" tabindex="0">${literal}</pre>
    <div class="row">
      ${copyButton(words.copyBoard, () => literal)}
      ${copyButton(words.copyAnswer, () => `${failure.expected}`)}
      <button type="button" @click=${actions.showFailure}>${words.showAgain}</button>
      ${outcome.type === 'threw' && outcome.line ? lineButton(outcome.line, words, actions) : nothing}
    </div>
    ${
      outcome.output
        ? html`<details><summary>${words.output}</summary><pre tabindex="0">${outcome.output}</pre></details>`
        : nothing
    }`;
}

function lineButton(line: number, words: CheckWords, actions: Actions): TemplateResult {
  return html`<button type="button" @click=${() => actions.selectLine(line)}>${words.goToLine(line)}</button>`;
}

export function trickyView(
  puzzle: PuzzleName,
  tricky: Case[],
  words: CheckWords,
  actions: Actions,
): TemplateResult {
  const item = (shown: Case) => html`<li class="row">
    <span>${words.tricky.caption(sizeOf(shown), shown.expected)}</span>
    ${copyButton(words.copyBoard, () => writeLiteral(shown.setup, 'json'))}
    <button type="button" @click=${() => actions.showCase(shown)}>${words.show}</button>
  </li>`;
  return html`<details class="check-tricky">
    <summary>${words.tricky.title}</summary>
    <p>${words.tricky.command}</p>
    <pre tabindex="0">bfs-puzzle check Solution.java --puzzle ${puzzle}</pre>
    <p>${words.tricky.intro}</p>
    <ul>${tricky.map(item)}</ul>
  </details>`;
}

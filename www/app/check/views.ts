// The parts of the panel below the editor.
import { html, nothing, type TemplateResult } from 'lit-html';
import { type Summary, summarize, summarizeRun } from '../../check/describe.ts';
import { passes } from '../../check/finder.ts';
import type { Watched } from '../../check/observer.ts';
import type { Failure } from '../../check/types.ts';
import { judgeProblems, writeLiteral } from '../../engine/print.ts';
import type { PuzzleName } from '../../generated/types.ts';
import { WORDS } from '../../generated/words.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { replayWords } from '../../i18n/replay.ts';
import { copyButton } from '../copy-button.ts';
import type { Activity, Result } from './run.ts';

export interface Actions {
  showResult(): void;
  checkAs(puzzle: PuzzleName): void;
  selectLine(line: number): void;
}

export function activityView({ text, share }: Activity, words: CheckWords): TemplateResult {
  // Once it has had a value, a progress bar cannot be made indeterminate by setting another.
  return html`<label class="check-activity note">
    ${share === undefined ? html`<progress></progress>` : html`<progress value=${share}></progress>`}
    ${text(words)}
  </label>`;
}

/** The run that a result is about, if it is about one. */
export function watchedIn(result: Result | undefined): Watched | undefined {
  if (result?.type !== 'report') return result?.type === 'watched' ? result.watched : undefined;
  return result.report.solves ? undefined : (result.report.watched ?? result.report.failure);
}

/** The verdict and the first wrong step. With `isBrief`, nothing else. */
export function resultView(
  result: Result,
  words: CheckWords,
  actions: Actions,
  isBrief = false,
): TemplateResult {
  if (result.type === 'cancelled') return html`<p class="note">${words.cancelled}</p>`;
  if (result.type === 'problem') {
    return html`<div class="check-result">
      <p class="error">${result.text(words)}</p>
      ${result.line ? html`<div class="row">${lineButton(result.line, words, actions)}</div>` : nothing}
    </div>`;
  }
  const { title, answers, lead, details, notes } = summaryOf(result, words);
  const solves = result.type === 'report' ? result.report.solves : undefined;
  const watched = watchedIn(result);
  const hasFailed = solves || (watched && !passes(watched, watched.outcome));
  const heading = html`<p class="check-title">${title}${answers ? html` <span class="check-answers">${answers}</span>` : nothing}</p>
    ${lead ? html`<p class="check-lead">${lead}</p>` : nothing}`;
  if (isBrief)
    return html`<div class="check-brief ${hasFailed ? '' : 'is-right'}" aria-hidden="true">${heading}</div>`;
  return html`<div class="check-result ${hasFailed ? 'check-failed' : 'check-agreed'}">
    ${heading}
    ${details.map((detail) => html`<p>${detail}</p>`)}
    ${solves ? html`<div class="row"><button class="primary" @click=${() => actions.checkAs(solves)}>${words.checkAs(WORDS[solves][words.lang].name)}</button></div>` : nothing}
    ${notes.map((note) => html`<p class="note">${note}</p>`)}
  </div>`;
}

function summaryOf(result: Result & { type: 'report' | 'watched' }, words: CheckWords): Summary {
  if (result.type === 'report') return summarize(result.report, words, result.repairs);
  const isFair = judgeProblems(result.watched.setup).length === 0;
  return {
    ...summarizeRun(result.watched, words),
    notes: isFair ? [] : [replayWords[words.lang].notJudged],
  };
}

/** A board as a test case, and what was printed on it. */
export function caseView(failure: Failure, words: CheckWords, actions: Actions): TemplateResult {
  const { outcome } = failure;
  const literal = writeLiteral(failure.setup, 'json');
  return html`<div class="check-case">
    <p class="note">${words.testCase}</p>
    <pre tabindex="0">${literal}</pre>
    <div class="row">
      ${copyButton(words.copyBoard, () => literal)}
      ${copyButton(words.copyAnswer, () => `${failure.expected}`)}
      ${outcome.type === 'threw' && outcome.line ? lineButton(outcome.line, words, actions) : nothing}
    </div>
    ${outcome.output ? html`<details><summary>${words.output}</summary><pre tabindex="0">${outcome.output}</pre></details>` : nothing}
  </div>`;
}

function lineButton(line: number, words: CheckWords, actions: Actions): TemplateResult {
  return html`<button type="button" @click=${() => actions.selectLine(line)}>${words.goToLine(line)}</button>`;
}

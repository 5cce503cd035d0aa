// The tricky boards, for a language that cannot be run from here, and what its answers suggest.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { describeMistake, sizeOf } from '../../check/describe.ts';
import { Check } from '../../check/engine.ts';
import { writeLiteral } from '../../code/literal.ts';
import { answerText } from '../../engine/answer.ts';
import { addsUp, specOf } from '../../engine/spec.ts';
import type { View } from '../../figure/views/parts.ts';
import type { Answer, Case, Diagnosis, Job, PuzzleName, Report } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { elsewhereWords } from '../../i18n/elsewhere.ts';
import { memo } from '../../model/memo.ts';
import { type Changes, Owner } from '../../model/owner.ts';
import { copyButton } from '../copy-button.ts';

type Mistake = Diagnosis['mistake'];

const MOST_PURPOSES = 3;
const NO_ANSWERS: string[] = [];

export class ByHand extends Owner<Partial<Record<PuzzleName, string[]>>> {
  readonly #checkOf = memo(checkByHand);

  constructor(
    changes: Changes,
    private readonly show: (shown: Case) => void,
  ) {
    super(changes, {});
  }

  view(puzzle: PuzzleName, words: CheckWords): View {
    const own = elsewhereWords[words.lang].byHand;
    const answers = this.state[puzzle] ?? NO_ANSWERS;
    const { boards, report } = this.#checkOf(puzzle, answers);
    const said = (mistake: Mistake) => describeMistake(mistake, puzzle, words);
    const type = (at: number, { value }: HTMLInputElement) =>
      this.set({
        [puzzle]: boards.map((_, index) => (index === at ? value : (answers[index] ?? ''))),
      });
    const item = (board: Job, at: number) => html`<li>
      <div class="row">
        <b>${own.caption(sizeOf(board.setup), answerText(board.expected))}</b>
        ${copyButton(words.copyBoard, () => writeLiteral(board.setup, 'json'))}
        <button type="button" @click=${() => this.show(board)}>${own.show}</button>
        <label>${own.yours} <input .value=${live(answers[at] ?? '')} @input=${(event: Event) => type(at, event.target as HTMLInputElement)}></label>
      </div>
      ${board.exposes.slice(0, MOST_PURPOSES).map((it) => html`<p class="note">${own.catches(said(it))}</p>`)}
    </li>`;
    const given = answers.filter((it) => it.trim());
    const verdict = (): View => {
      if (!given.flatMap((it) => answerIn(it, puzzle)).every(Number.isInteger))
        return html`<p class="error">${own.notWhole}</p>`;
      if (report.verdict !== 'fails')
        return html`<p>${own.allRight(given.length, boards.length)}</p>`;
      const [first, ...more] = report.candidates;
      if (!first || more.length === 0)
        return html`<p>${first ? words.likely(said(first)) : own.unknown}</p>`;
      return html`<p>${own.several}</p><ul>${[first, ...more].map((it) => html`<li>${words.solver(said(it))}</li>`)}</ul>`;
    };
    return html`<div class="check-by-hand">
      <p><b>${words.cannotRun}</b> ${own.intro}</p>
      <ol>${boards.map(item)}</ol>
      <div aria-live="polite" class="check-suspects">${given.length > 0 ? verdict() : nothing}</div>
    </div>`;
  }
}

/** A minus sign may come from a blog or a Korean keyboard. */
function answerIn(typed: string, puzzle: PuzzleName): Answer {
  const text = typed.normalize('NFKC').replace(/[−–]/g, '-');
  if (!addsUp(specOf({ puzzle }))) return Number(text);
  return (text.match(/[^\s,[\]{}]+/g) ?? []).map(Number);
}

function checkByHand(puzzle: PuzzleName, answers: string[]): { boards: Job[]; report: Report } {
  const check = new Check(puzzle, { mode: { type: 'by_hand' } });
  try {
    const boards = check.next_request()?.jobs ?? [];
    for (const [at, typed] of answers.entries()) {
      if (typed.trim()) check.tell(at, { type: 'returned', value: answerIn(typed, puzzle) });
    }
    check.next_request();
    return { boards, report: check.report() };
  } finally {
    check.free();
  }
}

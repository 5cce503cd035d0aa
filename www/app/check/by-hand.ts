// The tricky boards, for a language that cannot be run from here, and what its answers suggest.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { describeMistake, sizeOf } from '../../check/describe.ts';
import { Suspects, trickyCases, trickyPurposes } from '../../check/engine.ts';
import { writeLiteral } from '../../engine/print.ts';
import type { View } from '../../figure/views/parts.ts';
import type { Case, Diagnosis, PuzzleName } from '../../generated/types.ts';
import type { CheckWords } from '../../i18n/check.ts';
import { elsewhereWords } from '../../i18n/elsewhere.ts';
import { memo } from '../../model/memo.ts';
import { type Changes, Owner } from '../../model/owner.ts';
import { copyButton } from '../copy-button.ts';

type Mistake = Diagnosis['mistake'];

const MOST_PURPOSES = 3;
const NO_ANSWERS: string[] = [];

export class ByHand extends Owner<Partial<Record<PuzzleName, string[]>>> {
  readonly #boardsOf = memo((puzzle: PuzzleName) => ({
    boards: trickyCases(puzzle),
    purposes: trickyPurposes(puzzle),
  }));
  readonly #suspectsOf = memo(suspectsOf);

  constructor(
    changes: Changes,
    private readonly show: (shown: Case) => void,
  ) {
    super(changes, {});
  }

  view(puzzle: PuzzleName, words: CheckWords): View {
    const own = elsewhereWords[words.lang].byHand;
    const [{ boards, purposes }, answers] = [
      this.#boardsOf(puzzle),
      this.state[puzzle] ?? NO_ANSWERS,
    ];
    const said = (mistake: Mistake) => describeMistake(mistake, puzzle, words);
    const type = (at: number, { value }: HTMLInputElement) =>
      this.set({
        [puzzle]: boards.map((_, index) => (index === at ? value : (answers[index] ?? ''))),
      });
    const item = (board: Case, at: number) => html`<li>
      <div class="row">
        <b>${own.caption(sizeOf(board), board.expected)}</b>
        ${copyButton(words.copyBoard, () => writeLiteral(board.setup, 'json'))}
        <button type="button" @click=${() => this.show(board)}>${own.show}</button>
        <label>${own.yours} <input .value=${live(answers[at] ?? '')} @input=${(event: Event) => type(at, event.target as HTMLInputElement)}></label>
      </div>
      ${purposes[at]?.slice(0, MOST_PURPOSES).map((it) => html`<p class="note">${own.catches(said(it))}</p>`)}
    </li>`;
    const given = boards.flatMap((board, at) =>
      answers[at]?.trim() ? { board, answer: numberIn(answers[at]) } : [],
    );
    const verdict = (): View => {
      if (given.some(({ answer }) => !Number.isInteger(answer)))
        return html`<p class="error">${own.notWhole}</p>`;
      if (given.every(({ board, answer }) => answer === board.expected))
        return html`<p>${own.allRight(given.length, boards.length)}</p>`;
      const [first, ...more] = this.#suspectsOf(boards, answers);
      if (!first || more.length === 0)
        return html`<p>${first ? words.likely(said(first)) : own.unknown}</p>`;
      return html`<p>${own.several}</p><ul>${[first, ...more].map((it) => html`<li>${words.solver(said(it))}</li>`)}</ul>`;
    };
    return html`<div class="check-by-hand">
      <p>${own.intro}</p>
      <ol>${boards.map(item)}</ol>
      <div aria-live="polite" class="check-suspects">${given.length > 0 ? verdict() : nothing}</div>
    </div>`;
  }
}

/** A minus sign may come from a blog or a Korean keyboard. */
const numberIn = (typed: string): number => Number(typed.normalize('NFKC').replace(/[−–]/, '-'));

function suspectsOf(boards: Case[], answers: string[]): Mistake[] {
  const suspects = new Suspects();
  try {
    for (const [at, { setup }] of boards.entries()) {
      if (answers[at]?.trim()) suspects.observe(setup, 'returned', numberIn(answers[at]));
    }
    return suspects.candidates();
  } finally {
    suspects.free();
  }
}

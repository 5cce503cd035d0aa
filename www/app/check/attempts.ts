// The versions of the code that have been checked: to go back to, to compare and to delete.
import { html, nothing } from 'lit-html';
import { changedLines } from '../../code/difference.ts';
import type { View } from '../../figure/views/parts.ts';
import { attemptWords } from '../../i18n/attempts.ts';
import { memo } from '../../model/memo.ts';
import { Owner } from '../../model/owner.ts';
import { type Attempt, type Attempts, sameSolution } from '../../model/stored/attempts.ts';
import { foldView } from '../fold.ts';
import type { Page } from '../page.ts';
import type { Result } from './result.ts';
import { decodeResult } from './stored-result.ts';
import { button } from './views.ts';

const SIGNS: Partial<Record<Result['kind'], string>> = { fails: '✕', passes: '✓' };

interface State {
  /** The time of the attempt whose change is shown. */
  compared?: number | undefined;
  /** What was deleted last, which can be brought back during this visit. */
  deleted?: { puzzle: Page['puzzle']; attempts: readonly Attempt[] } | undefined;
}

export class AttemptList extends Owner<State> {
  readonly #resultsOf = memo((all: readonly Attempt[]) => all.map((it) => decodeResult(it.result)));
  readonly #changesIn = memo(changedLines);

  constructor(
    private readonly page: Page,
    private readonly attempts: Attempts,
    private readonly goBack: (attempt: Attempt, result: Result | undefined) => void,
  ) {
    super(page.changes, {});
    addEventListener('storage', () => this.set({}));
  }

  view(): View {
    const { page } = this;
    const words = attemptWords[page.state.lang];
    const all = this.attempts.of(page.puzzle);
    const { deleted } = this.state;
    const undo =
      deleted?.puzzle === page.puzzle ? button(words.undelete, () => this.#undelete()) : nothing;
    if (all.length === 0) return undo === nothing ? nothing : html`<div class="row">${undo}</div>`;
    const list =
      (): View => html`<ol class="attempts">${all.map((_, at) => this.#itemView(all, at))}</ol>
      <div class="row">${button(words.deleteAll, () => this.#delete(all))}${undo}</div>`;
    return foldView(
      words.title(all.length),
      page.isOpen('attempts'),
      (is) => page.fold('attempts', is),
      list,
    );
  }

  #itemView(all: readonly Attempt[], index: number): View {
    const { workspace, puzzle, state } = this.page;
    const words = attemptWords[state.lang];
    const [attempt, before] = all.slice(index) as [Attempt, Attempt?];
    const result = this.#resultsOf(all)[index];
    const { title, answers } = result?.summary[state.lang] ?? {};
    const isCompared = this.state.compared === attempt.at;
    const isPresent = sameSolution(attempt, workspace.codeOf(puzzle));
    const time = new Date(attempt.at).toLocaleString(state.lang, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const compare = (): void => this.set({ compared: isCompared ? undefined : attempt.at });
    return html`<li class=${result?.kind ?? ''} aria-current=${isPresent}>
      <p><b><span aria-hidden="true">${SIGNS[result?.kind ?? 'plain'] ?? '?'}</span> ${title}</b> ${answers} <small>${time}</small></p>
      <div class="row">
        ${button(isPresent ? words.show : words.goBack, () => this.goBack(attempt, result))}
        ${before ? html`<button aria-expanded=${isCompared} @click=${compare}>${words.changes}</button>` : nothing}
        ${button(words.delete, () => this.#delete([attempt]))}
      </div>
      ${before && isCompared ? differenceView(this.#changesIn(before.source, attempt.source), words.changes) : nothing}
    </li>`;
  }

  #delete(attempts: readonly Attempt[]): void {
    const { puzzle } = this.page;
    this.set({ deleted: { puzzle, attempts } });
    this.attempts.remove(puzzle, attempts);
  }

  #undelete(): void {
    const { deleted } = this.state;
    this.set({ deleted: undefined });
    if (deleted) this.attempts.add(deleted.puzzle, deleted.attempts);
  }
}

/** `lines` are as `changedLines` gives them. */
function differenceView(lines: string[], label: string): View {
  const line = (text: string): View => {
    if (text.startsWith('+')) return html`<ins>${text}</ins>`;
    return text.startsWith('-') ? html`<del>${text}</del>` : html`<span>${text}</span>`;
  };
  return html`<pre class="difference" tabindex="0" role="group" aria-label=${label}>${lines.map(line)}</pre>`;
}

import { html, nothing } from 'lit-html';
import { tokens } from '../../code/highlight.ts';
import { type LineRole, listing } from '../../code/listing.ts';
import { isNothingFound } from '../../engine/answer.ts';
import type { SearchOptions } from '../../engine/search.ts';
import type { Figure } from '../../figure/figure.ts';
import type { View } from '../../figure/views/parts.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import type { PuzzleName } from '../../generated/types.ts';
import type { Lang } from '../../i18n/lang.ts';
import type { CodeLanguage } from '../../languages/list.ts';
import { memo } from '../../model/memo.ts';

/** A solution's source for a figure's board and settings, with the line that the search is on. */
export class Listings {
  readonly #colouredOf = memo(coloured);
  /** The reader may scroll away, until the line or the listing's height changes. */
  #scrolledTo: { line: Element; height: number } | undefined;

  constructor(private readonly figure: Figure) {}

  text(language: CodeLanguage): string {
    return this.#in(language)?.text ?? '';
  }

  view(language: CodeLanguage): View {
    const source = this.#in(language);
    if (!source) return nothing;
    const isTurn = this.figure.shown?.moment.tried.at(-1)?.attempt.turn !== undefined;
    const role = roleNow(this.figure);
    const running = role ? source.linesOf(role, isTurn) : [];
    const lines = source.lines.map(
      (line, index) =>
        html`<span class="line" aria-current=${running.includes(index) ? 'step' : nothing}>${line}</span>`,
    );
    return html`<pre class="listing" tabindex="0" role="group" aria-label=${LANGUAGES[language].name}><code>${lines}</code></pre>`;
  }

  /** Scrolls the listing, and never the page, when the running line has moved out of its view. */
  showRunningLine(within: Element): void {
    const line = within.querySelector<HTMLElement>('.line[aria-current]');
    const pane = line?.closest('pre');
    if (!line || !pane) return;
    const height = pane.clientHeight;
    if (this.#scrolledTo?.line === line && this.#scrolledTo.height === height) return;
    this.#scrolledTo = { line, height };
    const top = line.offsetTop - pane.scrollTop;
    if (top < 0 || top > height - 2 * line.offsetHeight) {
      pane.scrollTop = line.offsetTop - height / 3;
    }
  }

  #in(language: CodeLanguage): Coloured | undefined {
    const { setup, options } = this.figure.session.state;
    const origin = this.figure.state.settings.origin ? 1 : 0;
    return (
      setup && this.#colouredOf(setup.puzzle, language, options, origin, this.figure.state.lang)
    );
  }
}

type Coloured = ReturnType<typeof listing> & { lines: View[] };

function coloured(
  puzzle: PuzzleName,
  language: CodeLanguage,
  options: SearchOptions,
  origin: 0 | 1,
  lang: Lang,
): Coloured {
  const source = listing(puzzle, language, { ...options, origin, lang });
  const colour = (line: string): View =>
    html`${tokens(line, language).map(({ text, kind }) => (kind ? html`<span class=${kind}>${text}</span>` : text))}`;
  return { ...source, lines: source.text.split('\n').map(colour) };
}

function roleNow({ shown, player }: Figure): LineRole | undefined {
  if (!shown || shown.timeline.path) return undefined;
  const { timeline, moment } = shown;
  const { current, tried, visited } = moment;
  if (timeline.setup.start && timeline.entries.length === 0) return 'unbegun';
  if (moment.ended) return isNothingFound(timeline.answer) ? 'unreachable' : 'found';
  if (current < 0) return 'start';
  if (timeline.entryOf(timeline.entries.piece(current), visited) !== current) return 'stale';
  const last = tried.at(-1);
  if (!last || player.state.grain !== 'move') return 'dequeue';
  return last.attempt.refusal ?? (last.is_new ? 'enqueue' : 'visited');
}

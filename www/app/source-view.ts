// A solution's code beside a figure of its search, as text with its running line.
import { html, nothing } from 'lit-html';
import { valuesOn } from '../check/describe-cause.ts';
import { type Token, tokens } from '../code/highlight.ts';
import type { View } from '../figure/views/parts.ts';
import type { Cause } from '../generated/types.ts';
import type { Lang } from '../i18n/lang.ts';
import { runWords } from '../i18n/run.ts';
import { CODE_LANGUAGES } from '../languages/list.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { LineMarks } from '../model/user-search.ts';
import { classesOfLines } from './check/line-marks.ts';

export class SourceView {
  readonly #lines: Token[][];

  constructor(
    private readonly excerpt: Omit<Excerpt, 'isWhole'>,
    private readonly cause?: Cause,
  ) {
    const language = CODE_LANGUAGES.find((it) => it === excerpt.language);
    this.#lines = excerpt.lines.map((text) => (language ? tokens(text, language) : [{ text }]));
  }

  view(marks: LineMarks, lang: Lang): View {
    const { cause, excerpt } = this;
    const classes = classesOfLines(marks, cause);
    const line = (parts: Token[], at: number): View => {
      const number = excerpt.firstLine + at;
      const isMarked = marks.running.includes(number) || marks.wrong === number;
      return html`<span class="line ${classes.get(number) ?? ''}" data-values=${(cause && valuesOn(cause, number)) || nothing} aria-current=${isMarked ? 'step' : nothing}><span class="comment">${`${number}`.padStart(3)}  </span>${parts.map(({ kind, text }) => html`<span class=${kind ?? ''}>${text}</span>`)}</span>`;
    };
    return html`<pre class="listing" tabindex="0" role="group" aria-label=${runWords[lang].source}><code>${this.#lines.map(line)}</code></pre>`;
  }
}

/** Scrolls the listing, and never the page, to the first line that a selector finds. */
export function scrollToLine(within: Element, selector: string): void {
  const [listing, line] = ['.listing', selector].map((it) => within.querySelector<HTMLElement>(it));
  if (listing && line) listing.scrollTop = line.offsetTop - listing.clientHeight / 2;
}

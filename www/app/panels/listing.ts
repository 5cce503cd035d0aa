// A solution's source, with the line that the search is on.
import { html, nothing } from 'lit-html';
import { tokens } from '../../code/highlight.ts';
import { type CodeLanguage, type LineRole, type Listing, listing } from '../../code/listing.ts';
import { LANGUAGE_NAMES } from '../../i18n/page.ts';
import type { Viewer } from '../../widget/viewer.ts';
import type { View } from '../../widget/views/parts.ts';

let cache: { key: string; source: Listing; lines: View[] } | undefined;
const scrolledTo = new WeakMap<Element, Element>();

export function listingOf({ session, settings }: Viewer, language: CodeLanguage): typeof cache {
  const puzzle = session.setup?.puzzle;
  if (!puzzle) return undefined;
  const wanted = { ...settings.options, origin: settings.origin ? 1 : 0 } as const;
  const key = JSON.stringify([puzzle, language, wanted]);
  if (cache?.key !== key) {
    const source = listing(puzzle, language, wanted);
    const coloured = (line: string): View =>
      html`${tokens(line, language).map(({ text, kind }) => (kind ? html`<span class=${kind}>${text}</span>` : text))}`;
    cache = { key, source, lines: source.text.split('\n').map(coloured) };
  }
  return cache;
}

export function listingView(viewer: Viewer, language: CodeLanguage): View {
  const shown = listingOf(viewer, language);
  if (!shown) return nothing;
  const isTurn = viewer.session.moment?.tried.at(-1)?.attempt.turn !== undefined;
  const role = roleNow(viewer);
  const running = role ? shown.source.linesOf(role, isTurn) : [];
  const lines = shown.lines.map(
    (line, index) =>
      html`<span class="line" aria-current=${running.includes(index) ? 'step' : nothing}>${line}</span>`,
  );
  return html`<pre class="listing" tabindex="0" role="group" aria-label=${LANGUAGE_NAMES[language]}><code>${lines}</code></pre>`;
}

function roleNow({ session: { search, moment }, game }: Viewer): LineRole | undefined {
  if (!search || !moment || game) return undefined;
  if (moment.ended) return search.goal < 0 ? 'unreachable' : 'found';
  if (moment.current < 0) return 'start';
  const last = moment.tried.at(-1);
  if (!last || moment.grain !== 'move') return 'dequeue';
  return last.attempt.refusal ?? (last.is_new ? 'enqueue' : 'visited');
}

/** Scrolls the listing, and never the page, when the running line has moved out of its view. */
export function showRunningLine(within: Element): void {
  const line = within.querySelector<HTMLElement>('.line[aria-current]');
  const pane = line?.closest('pre');
  if (!line || !pane || scrolledTo.get(pane) === line) return;
  scrolledTo.set(pane, line);
  const top = line.offsetTop - pane.scrollTop;
  if (top < 0 || top > pane.clientHeight - 2 * line.offsetHeight) {
    pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
  }
}

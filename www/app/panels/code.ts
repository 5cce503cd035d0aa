// The Code tab: a solution that follows the search, and the settings that match it to the reader's.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { CODE_LANGUAGES } from '../../code/listing.ts';
import { judgeProblems } from '../../engine/print.ts';
import { problemOf } from '../../engine/setup.ts';
import type { Trace } from '../../engine/trace.ts';
import { LANGUAGE_NAMES } from '../../i18n/page.ts';
import { choice, type View } from '../../widget/views/parts.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import { listingOf, listingView } from './listing.ts';

const ARROWS: Record<string, string> = { U: '↑', D: '↓', L: '←', R: '→' };

function permutations(letters: string): string[] {
  if (!letters) return [''];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, '')).map((rest) => first + rest),
  );
}

const ORDERS = permutations('RDLU').map(
  (order) => [order, `${order}  ${[...order].map((letter) => ARROWS[letter]).join('')}`] as const,
);

export function codePanel(page: Page): View {
  const { viewer, codeLanguage } = page;
  const { session } = viewer;
  const words = page.words.code;
  const languages = CODE_LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]] as const);
  const board = page.boards.get(page.puzzle);
  const hasOwnEnds = (): boolean =>
    board !== undefined && !problemOf(board) && judgeProblems(board).includes('own_marks');
  const byLine = html`<button @click=${() => session.setGrain('move')}>${words.byLine}</button>`;
  return html`<div class="row">
      ${choice(words.language, languages, codeLanguage, (language) => page.set({ codeLanguage: language }))}
      ${copyButton(page.words.copy, () => `${listingOf(viewer, codeLanguage)?.source.text ?? ''}\n`)}
      ${session.grain === 'move' || viewer.game ? nothing : byLine}
    </div>
    ${listingView(viewer, codeLanguage)}
    ${guard([board, words], () => (hasOwnEnds() ? html`<p class="note">${words.fixedEnds}</p>` : nothing))}
    ${matchView(page)}`;
}

function matchView({ viewer, element, words: { code: words } }: Page): View {
  const { options, origin } = viewer.settings;
  const set = (name: string) => (value: string) => element.setAttribute(name, value);
  const visitOrder = (): string => {
    const search = viewer.session.finished();
    return search ? visitOrderText(search, origin) : '';
  };
  return html`<details>
    <summary>${words.match}</summary>
    <div class="fields">
      ${choice(words.order, ORDERS, options.order, set('order'))}
      ${choice(words.goalTest, Object.entries(words.goalTests), options.goalTest, set('goal-test'))}
      ${choice(words.origin, Object.entries(words.origins), `${origin}`, set('origin'))}
    </div>
    <div class="row">${copyButton(words.copyOrder, visitOrder)}</div>
    <p class="note">${words.orderHelp}</p>
  </details>`;
}

/** A line for each state in the order visited, as the listings' print statement writes it. */
function visitOrderText(trace: Trace, origin: number): string {
  let text = '';
  for (let entry = 0; entry < trace.length; entry++) {
    const { cell, pose } = trace.piece(entry);
    const orientation = trace.kind.poses.length > 1 ? ` ${pose}` : '';
    text += `${cell.row + origin} ${cell.col + origin}${orientation} ${trace.depth(entry)}\n`;
  }
  return text;
}

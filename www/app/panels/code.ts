// A solution that follows the search, and the settings that match it to the reader's.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { judgeProblems } from '../../engine/print.ts';
import { withSearch } from '../../engine/search.ts';
import { problemOf } from '../../engine/setup.ts';
import { specOf } from '../../engine/spec.ts';
import type { Timeline } from '../../engine/timeline.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { CODE_LANGUAGES } from '../../i18n/lang.ts';
import { LANGUAGE_NAMES } from '../../i18n/page.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import type { Listings } from './listing.ts';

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

export function codePanel(page: Page, listings: Listings): View {
  const { widget, setup } = page;
  const { player } = widget;
  const { codeLanguage } = page.state;
  const words = page.words.code;
  const languages = CODE_LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]] as const);
  const hasOwnEnds = (): boolean => !problemOf(setup) && judgeProblems(setup).includes('own_marks');
  const isByLine = player.state.grain === 'move';
  const text = (): string => {
    const warning = hasOwnEnds()
      ? `${codeLanguage === 'python' ? '#' : '//'} ${words.fixedEnds}\n`
      : '';
    return `${warning}${listings.text(codeLanguage)}\n`;
  };
  return html`<div class="row">
      ${choice(words.language, languages, codeLanguage, (language) => page.setCodeLanguage(language))}
      ${copyButton(page.words.copy, text)}
      <button aria-pressed=${isByLine} @click=${() => player.setGrain(isByLine ? 'dequeue' : 'move')}>${words.byLine}</button>
    </div>
    ${listings.view(codeLanguage)}
    ${guard([setup, words], () => (hasOwnEnds() ? html`<p class="note">${words.fixedEnds}</p>` : nothing))}`;
}

export function settingsView({ widget, element, words: { code: words } }: Page): View {
  const { options } = widget.session.state;
  const { origin } = widget.state.settings;
  const set = (name: string) => (value: string) => element.setAttribute(name, value);
  const visitOrder = (): string => {
    const { board } = widget.session;
    return board ? withSearch(board, options, (search) => visitOrderText(search, origin)) : '';
  };
  return html`<div class="fields">
      ${choice(words.order, ORDERS, options.order, set('order'))}
      ${choice(words.goalTest, Object.entries(words.goalTests), options.goalTest, set('goal-test'))}
      ${choice(words.origin, Object.entries(words.origins), `${origin}`, set('origin'))}
    </div>
    <div class="row">${copyButton(words.copyOrder, visitOrder)}</div>
    <p class="note">${words.orderHelp}</p>`;
}

/** A line for each state in the order visited, as the listings' print statement writes it. */
function visitOrderText(timeline: Timeline, origin: number): string {
  const { entries } = timeline;
  const { layers, start_count } = specOf(timeline.setup);
  let text = '';
  for (let entry = 0; entry < entries.length; entry++) {
    const { cell, pose } = entries.piece(entry);
    const layer = layers.length > 1 ? ` ${pose}` : '';
    text += `${cell.row + origin} ${cell.col + origin}${layer} ${timeline.depth(entry) + start_count}\n`;
  }
  return text;
}

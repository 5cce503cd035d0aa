// A solution that follows the search, and the settings that match it to the reader's.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { judgeProblems } from '../../engine/print.ts';
import { type Search, withSearch } from '../../engine/search.ts';
import { problemOf } from '../../engine/setup.ts';
import { isPlayable, specOf } from '../../engine/spec.ts';
import { countOf, END, momentAtStep } from '../../engine/timeline.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import { CODE_LANGUAGES } from '../../languages/list.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import { MATCH_CHOICES, type Matched } from '../preferences.ts';
import type { Listings } from './listing.ts';

const ARROWS: Record<string, string> = { U: '↑', D: '↓', L: '←', R: '→' };

const ORDERS = MATCH_CHOICES.order.map(
  (order) => [order, `${order}  ${[...order].map((letter) => ARROWS[letter]).join('')}`] as const,
);

export function codePanel(page: Page, listings: Listings): View {
  const { widget, setup } = page;
  const { player } = widget;
  const { codeLanguage } = page.state;
  const words = page.words.code;
  const languages = CODE_LANGUAGES.map((language) => [language, LANGUAGES[language].name] as const);
  const hasOwnEnds = (): boolean => !problemOf(setup) && judgeProblems(setup).includes('own_marks');
  const isByLine = player.state.grain === 'move';
  const text = (): string => {
    const warning = hasOwnEnds() ? `${LANGUAGES[codeLanguage].comment} ${words.fixedEnds}\n` : '';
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

export function settingsView(page: Page): View {
  const { widget } = page;
  const words = page.words.code;
  const { options } = widget.session.state;
  const { origin } = widget.state.settings;
  const set = (name: Matched) => (value: string) => page.match(name, value);
  const visitOrder = (): string => {
    const { board } = widget.session;
    return board ? withSearch(board, options, (search) => visitOrderText(search, origin)) : '';
  };
  return html`<div class="fields">
      ${choice(words.order, ORDERS, options.order, set('order'))}
      ${isPlayable(specOf(page.setup)) ? choice(words.goalTest, Object.entries(words.goalTests), options.goalTest, set('goal-test')) : nothing}
      ${choice(words.origin, Object.entries(words.origins), `${origin}`, set('origin'))}
    </div>
    <div class="row">${copyButton(words.copyOrder, visitOrder)}</div>
    <p class="note">${words.orderHelp}</p>`;
}

/** A line for each state in the order visited, as the listings' print statement writes it. */
function visitOrderText(timeline: Search, origin: number): string {
  const { steps, entries } = timeline;
  const { layers } = specOf(timeline.setup);
  const { queue } = momentAtStep(timeline, END);
  let text = '';
  for (let step = 0; step < steps + queue.length; step++) {
    const entry = step < steps ? timeline.taken(step) : queue.at(step - steps);
    const { cell, layer } = entries.piece(entry);
    const suffix = layers.length > 1 ? ` ${layer}` : '';
    text += `${cell.row + origin} ${cell.col + origin}${suffix} ${countOf(timeline, entry)}\n`;
  }
  return text;
}

// What stands round the board, whatever the user has come for.
import { html, nothing } from 'lit-html';
import { specOf } from '../engine/spec.ts';
import type { View } from '../figure/views/parts.ts';
import { LESSONS } from '../generated/lessons.ts';
import type { Judge } from '../generated/types.ts';
import type { Lang } from '../i18n/lang.ts';
import { chooseTheme } from './appearance.ts';
import type { Page, Reason } from './page.ts';
import { numberOf, type Picker } from './picker.ts';
import type { Sharer } from './share/sharer.ts';

function addressOf({ site, number }: Judge): string {
  return site === 'programmers'
    ? `https://school.programmers.co.kr/learn/courses/30/lessons/${number}`
    : `https://leetcode.com/problemset/?search=${number}`;
}

export function headerView(
  page: Sharer & { setLang(lang: Lang): void },
  picker: Picker,
  share: () => void,
): View {
  const { words, widget } = page;
  const { lang } = page.state;
  const otherLang = lang === 'en' ? 'ko' : 'en';
  const otherTheme = widget.state.theme === 'dark' ? 'light' : 'dark';
  return html`<h1><img src="icon.svg" alt="" width="22" height="22">bfs-puzzle</h1>
    ${picker.view(page.puzzle, lang)}
    <nav>
      <a href="guide/${lang}.html?theme=${widget.state.theme}" target="_blank">${words.guide}</a>
      <button class="quiet" lang=${otherLang} @click=${() => page.setLang(otherLang)}>${words.otherLang}</button>
      <button class="quiet icon" title=${words.themes[otherTheme]} aria-label=${words.themes[otherTheme]}
        @click=${() => chooseTheme(page.preferences, otherTheme)}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7" fill="none" stroke="currentColor" stroke-width="1.6"></circle>
          <path d="M10 3a7 7 0 010 14z" fill="currentColor"></path>
        </svg>
      </button>
      <button @click=${share}>${words.share}</button>
    </nav>`;
}

export function leadView(page: Page, notices: (string | undefined)[]): View {
  const { words, workspace, reason: chosen, reasons } = page;
  const { trouble } = page.storage;
  const choose = (reason: Reason): void => {
    page.setReason(reason);
    if (reason === 'play') page.focusBoard();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = reasons.indexOf(chosen);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const reason = next === undefined ? undefined : reasons.at(next % reasons.length);
    if (!reason) return;
    event.preventDefault();
    page.setReason(reason);
    document.getElementById(`tab-${reason}`)?.focus();
  };
  const tab = (reason: Reason): View =>
    html`<button role="tab" id="tab-${reason}" aria-selected=${reason === chosen} aria-controls="panel"
      tabindex=${reason === chosen ? 0 : -1} @click=${() => choose(reason)}>${words.reasons[reason]}</button>`;
  const [previous] = page.boardHistory.kept;
  return html`<div role="tablist" @keydown=${onKeyDown}>${reasons.map(tab)}</div>
    ${chosen === 'watch' ? html`<p class="pitch ${page.isFirstVisit ? 'first' : ''}">${words.pitch}</p>` : nothing}
    ${previous && chosen !== 'play' ? html`<button class="previous" @click=${() => workspace.load(previous.setup, 'brought')}>${words.kept.previous}</button>` : nothing}
    ${notices.map((notice) => (notice ? html`<p class="error" role="alert">${notice}</p>` : nothing))}
    <p class="warning" role="status">${trouble ? words.storage[trouble] : nothing}</p>`;
}

export function ruleView({ puzzle, state }: Page): View {
  const { rule } = LESSONS[puzzle];
  return html`<p class="rule">${rule[state.lang]}
    <a href=${addressOf(specOf({ puzzle }).judge)} target="_blank" rel="noopener">${numberOf(puzzle, state.lang)}</a></p>`;
}

export function footerView({ words }: Sharer): View {
  return html`<p class="note footer"><a href="THIRD-PARTY.txt" target="_blank">${words.licences}</a></p>`;
}

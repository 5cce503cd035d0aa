// What stands above the board.
import { html, nothing } from 'lit-html';
import type { View } from '../figure/views/parts.ts';
import { LESSONS } from '../generated/lessons.ts';
import { PUZZLE_NAMES } from '../generated/types.ts';
import { isOwn } from '../model/desk.ts';
import type { LinkFault } from '../model/read-link.ts';
import { MODES, type Page } from './page.ts';

const PROBLEMS = 'https://school.programmers.co.kr/learn/courses/30/lessons/';

export function segments<T extends string>(
  label: string,
  options: readonly (readonly [value: T, text: string])[],
  chosen: T,
  choose: (value: T) => void,
): View {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${options.map(
      ([value, text]) =>
        html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
    )}
  </div>`;
}

export function headerView(page: Page): View {
  const { words, widget } = page;
  const { lang } = page.state;
  const puzzles = PUZZLE_NAMES.map((name) => [name, page.nameOf(name)] as const);
  const otherLang = lang === 'en' ? 'ko' : 'en';
  const otherTheme = widget.state.theme === 'dark' ? 'light' : 'dark';
  const share = async (): Promise<void> => {
    const { openShareDialog } = await import('./share/dialog.ts');
    openShareDialog(page, document.getElementById('dialog') as HTMLElement);
  };
  return html`<h1><img src="icon.svg" alt="" width="22" height="22">bfs-puzzle</h1>
    ${segments(words.puzzle, puzzles, page.puzzle, (puzzle) => page.workspace.switchTo(puzzle))}
    <nav>
      <a href="guide/${lang}.html" target="_blank">${words.guide}</a>
      <button class="quiet" lang=${otherLang} @click=${() => page.setLang(otherLang)}>${words.otherLang}</button>
      <button class="quiet icon" title=${words.themes[otherTheme]} aria-label=${words.themes[otherTheme]}
        @click=${() => page.setTheme(otherTheme)}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="7" fill="none" stroke="currentColor" stroke-width="1.6"></circle>
          <path d="M10 3a7 7 0 010 14z" fill="currentColor"></path>
        </svg>
      </button>
      <button @click=${share}>${words.share}</button>
    </nav>`;
}

export function leadView(page: Page, linkFault: LinkFault | undefined): View {
  const { words, widget, workspace } = page;
  const { trouble } = page.shelf;
  const modes = MODES.map((mode) => [mode, words.modes[mode]] as const);
  const setMode = (mode: (typeof MODES)[number]): void => {
    page.setMode(mode);
    if (mode === 'play') page.focusBoard();
  };
  const { rule, problem } = LESSONS[page.puzzle];
  const previous = page.desk.kept.find(isOwn);
  return html`${linkFault ? html`<p class="error" role="alert">${words.linkFaults[linkFault]}</p>` : nothing}
    <p class="warning" role="status">${trouble ? words.storage[trouble] : nothing}</p>
    <p class="rule">${rule[page.state.lang]}
      <a href="${PROBLEMS}${problem}" target="_blank" rel="noopener">${words.problem(problem)}</a></p>
    ${previous ? html`<button class="previous" @click=${() => workspace.takeUp(previous)}>${words.kept.previous}</button>` : nothing}
    ${segments(words.mode, modes, widget.mode === 'play' ? 'play' : 'edit', setMode)}`;
}

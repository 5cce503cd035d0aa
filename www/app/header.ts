// What stands above the board.
import { html, nothing } from 'lit-html';
import { kinds } from '../engine/setup.ts';
import { searchWords } from '../i18n/search.ts';
import type { View } from '../widget/views/parts.ts';
import type { Page } from './page.ts';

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
  const { words, lang, viewer } = page;
  const puzzles = kinds().map(({ name }) => [name, searchWords[lang].puzzles[name].name] as const);
  const otherLang = lang === 'en' ? 'ko' : 'en';
  const otherTheme = viewer.theme === 'dark' ? 'light' : 'dark';
  const share = async (): Promise<void> => {
    const { openShareDialog } = await import('./share/dialog.ts');
    openShareDialog(page, document.getElementById('dialog') as HTMLElement);
  };
  return html`<h1><img src="icon.svg" alt="" width="22" height="22">bfs-puzzle</h1>
    ${segments(words.puzzle, puzzles, page.puzzle, (puzzle) => page.switchTo(puzzle))}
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

export function leadView(page: Page): View {
  const { words, element, viewer, linkFault } = page;
  const modes = (['edit', 'play'] as const).map((mode) => [mode, words.modes[mode]] as const);
  const setMode = (mode: string): void => {
    element.setAttribute('mode', mode);
    if (mode === 'play') page.focusBoard();
  };
  return html`${linkFault ? html`<p class="error" role="alert">${words.linkFaults[linkFault]}</p>` : nothing}
    <p class="rule">${words.rules[page.puzzle]}</p>
    ${segments(words.mode, modes, viewer.settings.mode === 'play' ? 'play' : 'edit', setMode)}`;
}

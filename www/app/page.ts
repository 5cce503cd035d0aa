import { CODE_LANGUAGES, type CodeLanguage } from '../code/listing.ts';
import type { PuzzleName, Setup } from '../engine/types.ts';
import { type Lang, langOf } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';
import { History } from '../model/history.ts';
import type { LinkFault } from '../model/read-link.ts';
import type { Theme } from '../scene/palette.ts';
import type { BfsPuzzleElement } from '../widget/interface.ts';
import type { Viewer } from '../widget/viewer.ts';
import { BoardText } from './board-text.ts';
import { prefer, preference } from './preferences.ts';
import { sampleOf } from './presets.ts';

export const TABS = ['board', 'code', 'distances', 'check'] as const;
export type Tab = (typeof TABS)[number];

/** What the page knows beyond its element. The board and the search's settings stay in there. */
export class Page {
  lang: Lang = 'en';
  tab: Tab = 'board';
  codeLanguage: CodeLanguage = preference('code', CODE_LANGUAGES) ?? 'python';
  /** Why the address could not be read. It stands until the board changes. */
  linkFault: LinkFault | undefined;
  puzzle: PuzzleName = 'ricochet';
  /** The last board of each puzzle, so that switching loses neither. */
  readonly boards = new Map<PuzzleName, Setup>();
  readonly text = new BoardText(this);
  readonly #histories = new Map<PuzzleName, History>();

  constructor(
    readonly element: BfsPuzzleElement,
    readonly viewer: Viewer,
  ) {
    this.#useLang(preference('lang', ['en', 'ko']) ?? langOf(navigator.language));
    const theme = preference('theme', ['light', 'dark']);
    if (theme) document.documentElement.dataset.theme = theme;
  }

  get words(): (typeof pageWords)['en'] {
    return pageWords[this.lang];
  }

  /** Changes something, and has the page drawn again. */
  set(changes: Partial<Pick<Page, 'tab' | 'codeLanguage' | 'linkFault'>>): void {
    Object.assign(this, changes);
    if (changes.codeLanguage) prefer('code', changes.codeLanguage);
    this.viewer.changed();
  }

  setLang(lang: Lang): void {
    prefer('lang', lang);
    this.#useLang(lang);
  }

  setTheme(theme: Theme): void {
    prefer('theme', theme);
    document.documentElement.dataset.theme = theme;
  }

  /** Shows another board. Undo brings back the one before. */
  load(setup: Setup): void {
    const { editor, session } = this.viewer;
    if (setup.puzzle !== session.setup?.puzzle) {
      // That puzzle's own board is displaced too, and stays one more undo away.
      const displaced = this.boards.get(setup.puzzle);
      this.#useHistoryOf(setup.puzzle);
      if (displaced) editor.history.record(displaced);
    }
    editor.replace(setup);
  }

  /** Makes the board's keys work at once. */
  focusBoard(): void {
    this.element.shadowRoot
      ?.querySelector<HTMLElement>('[part=board]')
      ?.focus({ preventScroll: true });
  }

  switchTo(puzzle: PuzzleName): void {
    const { session } = this.viewer;
    if (puzzle === session.setup?.puzzle) return;
    this.#useHistoryOf(puzzle);
    this.viewer.editor.refusal = undefined;
    session.tick = 0;
    session.show(this.boards.get(puzzle) ?? sampleOf(puzzle));
  }

  /** Takes note of the element's board, whoever set it. A stroke counts once it has ended. */
  followBoard(): void {
    const { session, editor } = this.viewer;
    const { setup } = session;
    if (!setup || editor.isDrawing) return;
    this.puzzle = setup.puzzle;
    this.boards.set(setup.puzzle, setup);
    this.text.follow(setup);
  }

  #useHistoryOf(puzzle: PuzzleName): void {
    const { editor } = this.viewer;
    // The first history is that of whichever puzzle the page opened on.
    if (this.#histories.size === 0) this.#histories.set(this.puzzle, editor.history);
    editor.history = this.#histories.get(puzzle) ?? new History();
    this.#histories.set(puzzle, editor.history);
  }

  #useLang(lang: Lang): void {
    this.lang = lang;
    document.documentElement.lang = lang;
    document.title = this.words.title;
    this.viewer.changed();
  }
}

import type { LiteralLanguage } from '../engine/print.ts';
import { PUZZLE_NAMES, type PuzzleName, type Setup } from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import { CODE_LANGUAGES, type CodeLanguage, LANGS, type Lang, langOf } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';
import type { Desk } from '../model/desk.ts';
import { type LinkSettings, linkSettings } from '../model/link.ts';
import { Changes, Owner } from '../model/owner.ts';
import type { Shelf } from '../model/stored/shelf.ts';
import type { Workspace } from '../model/workspace.ts';
import type { Theme } from '../scene/palette.ts';
import type { Widget } from '../widget/widget.ts';
import { Preferences } from './preferences.ts';

export const TABS = ['board', 'code', 'distances', 'check'] as const;
export type Tab = (typeof TABS)[number];
export const MODES = ['edit', 'play'] as const;

interface State {
  lang: Lang;
  tab: Tab;
  codeLanguage: CodeLanguage;
  literalLanguage: LiteralLanguage;
  /** The replay that is on show, or that a link asks for, as a link holds it. */
  run?: { text: string; setup: Setup } | undefined;
}

/**
 * The choices that belong to the page itself, and its way to the other owners. Its `changes` tell
 * of theirs too. It directs the element by attributes and commands, and writes nothing in it.
 */
export class Page extends Owner<State> {
  readonly preferences: Preferences;

  constructor(
    readonly element: HTMLElement,
    readonly widget: Widget,
    readonly workspace: Workspace,
    readonly shelf: Shelf,
  ) {
    const preferences = new Preferences(shelf);
    super(new Changes(), {
      lang: preferences.get('lang', LANGS) ?? langOf(navigator.language),
      tab: 'board',
      codeLanguage: preferences.get('code', CODE_LANGUAGES) ?? 'python',
      literalLanguage: 'json',
    });
    this.preferences = preferences;
    // The widget tells of every change to its workspace.
    for (const { changes } of [widget, shelf]) changes.subscribe(() => this.set({}));
    this.#showLang();
    const theme = preferences.get('theme', ['light', 'dark']);
    if (theme) document.documentElement.dataset.theme = theme;
  }

  /** The page's workspace has a desk for every puzzle. */
  get desk(): Desk {
    return this.workspace.desk as Desk;
  }

  get setup(): Setup {
    return this.desk.present.setup;
  }

  get puzzle(): PuzzleName {
    return this.setup.puzzle;
  }

  get boardBox(): HTMLElement | null | undefined {
    return this.element.shadowRoot?.querySelector<HTMLElement>('[part=board]');
  }

  get words(): (typeof pageWords)['en'] {
    return pageWords[this.state.lang];
  }

  /** The settings that go with the board wherever it is linked to. */
  get linkSettings(): LinkSettings {
    const { session, state, mode } = this.widget;
    return linkSettings(session.state.options, state.settings.origin, mode === 'play');
  }

  nameOf(puzzle: PuzzleName): string {
    return WORDS[puzzle][this.state.lang].name;
  }

  openTab(tab: Tab): void {
    this.set({ tab });
  }

  setRun(text: string | undefined): void {
    this.set({ run: text === undefined ? undefined : { text, setup: this.setup } });
  }

  setMode(mode: (typeof MODES)[number]): void {
    this.preferences.set('v2.mode', mode);
    this.element.setAttribute('mode', mode);
  }

  setCodeLanguage(codeLanguage: CodeLanguage): void {
    this.preferences.set('code', codeLanguage);
    this.set({ codeLanguage });
  }

  setLiteralLanguage(literalLanguage: LiteralLanguage): void {
    this.set({ literalLanguage });
  }

  setLang(lang: Lang): void {
    this.preferences.set('lang', lang);
    this.set({ lang });
    this.#showLang();
  }

  setTheme(theme: Theme): void {
    this.preferences.set('theme', theme);
    document.documentElement.dataset.theme = theme;
  }

  /** Makes the board's keys work at once. */
  focusBoard(): void {
    this.boardBox?.focus({ preventScroll: true });
  }

  /** Whether the user has left a board alone, so that slow work may end by displacing it. */
  isStillOn(setup: Setup): boolean {
    return this.setup === setup && !this.widget.editor.state.stroke;
  }

  #showLang(): void {
    document.documentElement.lang = this.state.lang;
    document.title = this.words.title(PUZZLE_NAMES.map((puzzle) => this.nameOf(puzzle)));
  }
}

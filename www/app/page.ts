import { LITERAL_LANGUAGES, type LiteralLanguage } from '../code/literal.ts';
import { canTurn, isPlayable, specOf } from '../engine/spec.ts';
import { PUZZLE_NAMES, type PuzzleName, type Setup } from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { Lang } from '../i18n/lang.ts';
import { pageWords } from '../i18n/page.ts';
import { CODE_LANGUAGES, type CodeLanguage, DEFAULT_LANGUAGE } from '../languages/list.ts';
import type { BoardHistory } from '../model/board-history.ts';
import { type LinkSettings, linkSettings, placeSettings } from '../model/link.ts';
import { Changes, Owner } from '../model/owner.ts';
import type { PageWorkspace } from '../model/page-workspace.ts';
import type { Play } from '../model/plays.ts';
import type { BrowserStorage } from '../model/stored/browser-storage.ts';
import type { Widget } from '../widget/widget.ts';
import { beginAppearance, chooseLang, takeQuery } from './appearance.ts';
import { type Fold, MATCH_CHOICES, MATCHED, type Matched, Preferences } from './preferences.ts';

/** What is open beside the board: nothing but the code, one of the drawers, or the checker. */
export const DRAWERS = ['text', 'distances', 'settings'] as const;
export const TABS = ['code', ...DRAWERS, 'check'] as const;
export type Tab = (typeof TABS)[number];
export const REASONS = ['watch', 'play', 'check'] as const;
export type Reason = (typeof REASONS)[number];
export const MODES = ['edit', 'play'] as const;

/** A comparison is made by the checker, or in Share. */
export const WATCHED_VIEWS = ['search', 'path', 'moves', 'distances'] as const;
const LAYERS = ['together', 'apart'] as const;

/** Narrower than this, two boards side by side are too small to be the first that is seen. */
const ROOM_FOR_TWO = 700;

interface State {
  lang: Lang;
  tab: Tab;
  unfolded: Fold[];
  codeLanguage: CodeLanguage;
  literalLanguage: LiteralLanguage;
  /** The user's own choice of a board for each layer, or of one for all. */
  layers?: (typeof LAYERS)[number] | undefined;
  /** The board of a friend's link, and by how many moves they missed the best. */
  challenge?: { setup: Setup; beat: string } | undefined;
  /** The replay that is on show, or that a link asks for, as a link holds it. */
  run?: { text: string; setup: Setup } | undefined;
}

/**
 * The choices that belong to the page itself, and its way to the other owners. Its `changes` tell
 * of theirs too. It directs the element by attributes and commands, and writes nothing in it.
 */
export class Page extends Owner<State> {
  readonly preferences: Preferences;
  /** Whether this browser has not had the page before, and no link has brought it here. */
  readonly isFirstVisit: boolean;

  constructor(
    readonly element: HTMLElement,
    readonly widget: Widget,
    readonly workspace: PageWorkspace,
    readonly storage: BrowserStorage,
  ) {
    const preferences = new Preferences(storage);
    const carried = takeQuery();
    super(new Changes(), {
      lang: beginAppearance(preferences, carried),
      tab: 'code',
      unfolded: preferences.unfolded,
      codeLanguage: preferences.get('code', CODE_LANGUAGES) ?? DEFAULT_LANGUAGE,
      literalLanguage: preferences.get('v2.copy-as', LITERAL_LANGUAGES) ?? 'json',
      layers: preferences.get('v2.layers', LAYERS),
    });
    this.preferences = preferences;
    this.isFirstVisit = !location.hash && !preferences.hasVisited;
    preferences.set('v2.unfolded', preferences.unfolded.join(' '));
    element.addEventListener('change', () => this.fold('tools', true));
    // The widget tells of every change to its workspace.
    for (const { changes } of [widget, storage]) changes.subscribe(() => this.set({}));
    this.changes.subscribe(() => this.#showTitle());
    this.#showTitle();
    this.changes.subscribe(() => this.#showLayers());
    this.changes.subscribe(() => this.reasons.includes(this.reason) || this.setMode('edit'));
    const puzzle = PUZZLE_NAMES.find((it) => it === carried.get('puzzle'));
    if (puzzle) workspace.switchTo(puzzle);
  }

  /** The page's workspace has boards for every puzzle. */
  get boardHistory(): BoardHistory {
    return this.workspace.boardHistory as BoardHistory;
  }

  get setup(): Setup {
    return this.boardHistory.present.setup;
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

  /** What is on screen, down to the single move, as a link holds it. A game has none of that. */
  get placeSettings(): LinkSettings {
    const { player, state, mode } = this.widget;
    return mode === 'play' ? {} : placeSettings(state.settings.view, player.state);
  }

  /** What the user has come for. */
  get reason(): Reason {
    return this.state.tab === 'check' ? 'check' : this.widget.mode === 'play' ? 'play' : 'watch';
  }

  /** Some puzzles have no game. */
  get reasons(): Reason[] {
    return REASONS.filter((it) => it !== 'play' || isPlayable(specOf(this.setup)));
  }

  setReason(reason: Reason): void {
    this.changes.make(() => {
      if (reason === 'check' || this.state.tab === 'check')
        this.openTab(reason === 'check' ? reason : 'code');
      if (reason === 'check') this.element.removeAttribute('view');
      this.setMode(reason === 'play' ? reason : 'edit');
    });
  }

  setLayers(layers: (typeof LAYERS)[number]): void {
    this.preferences.set('v2.layers', layers);
    this.set({ layers });
  }

  /** As a link asks, for this visit only. */
  followLink(layers: string | undefined, beat: string | undefined): void {
    const challenge = beat === undefined ? undefined : { setup: this.setup, beat };
    this.set({ challenge, layers: LAYERS.find((it) => it === layers) ?? this.state.layers });
  }

  /** Starts a game, with nothing of its search on show before. */
  startGame(setup: Setup): void {
    this.widget.changes.make(() => {
      if (this.reasons.includes('play')) this.setReason('play');
      this.workspace.load(setup, 'given');
    });
    this.showBoard();
  }

  resumeGame(play: Play): void {
    this.widget.changes.make(() => {
      this.setReason('play');
      this.workspace.resume(play);
    });
    this.showBoard();
  }

  /** Whether the panel is under the board, as in page.css. */
  get isNarrow(): boolean {
    return innerWidth <= 900;
  }

  /** On a phone, what changes the board may be out of its sight. */
  showBoard(): void {
    if (this.isNarrow) scrollTo({ top: 0 });
    this.focusBoard();
  }

  nameOf(puzzle: PuzzleName): string {
    return WORDS[puzzle][this.state.lang].name;
  }

  openTab(tab: Tab): void {
    const isDrawer = DRAWERS.some((it) => it === tab);
    const { unfolded } = this.state;
    this.set({ tab, unfolded: isDrawer ? [...unfolded, 'more'] : unfolded });
  }

  isOpen(name: Fold): boolean {
    return this.state.unfolded.includes(name);
  }

  /** It stays so, over visits too. */
  fold(name: Fold, isOpen: boolean): void {
    const others = this.state.unfolded.filter((it) => it !== name);
    this.preferences.keepFold(name, isOpen);
    this.set({ unfolded: isOpen ? [...others, name] : others });
  }

  setRun(text: string | undefined): void {
    this.set({ run: text === undefined ? undefined : { text, setup: this.setup } });
  }

  setMode(mode: (typeof MODES)[number]): void {
    this.preferences.set('v2.mode', mode);
    this.element.setAttribute('mode', mode);
  }

  /** The user's own choice under "Match my code". A link's is for one visit only. */
  match(name: Matched, value: string): void {
    this.preferences.set(`v2.${name}`, value);
    this.element.setAttribute(name, value);
  }

  /** Takes up what the user chose on earlier visits, where no link says otherwise. */
  followPreferences(): void {
    const { element, preferences } = this;
    element.setAttribute('mode', preferences.get('v2.mode', MODES) ?? 'edit');
    for (const name of MATCHED)
      element.setAttribute(name, preferences.get(`v2.${name}`, MATCH_CHOICES[name]) ?? '');
  }

  setCodeLanguage(codeLanguage: CodeLanguage): void {
    this.preferences.set('code', codeLanguage);
    this.set({ codeLanguage });
  }

  setLiteralLanguage(literalLanguage: LiteralLanguage): void {
    this.preferences.set('v2.copy-as', literalLanguage);
    this.set({ literalLanguage });
  }

  setLang(lang: Lang): void {
    chooseLang(this.preferences, lang);
    this.set({ lang });
  }

  /** Makes the board's keys work at once. */
  focusBoard(): void {
    this.boardBox?.focus({ preventScroll: true });
  }

  /** Whether the user has left a board alone, so that slow work may end by displacing it. */
  isStillOn(setup: Setup): boolean {
    return this.setup === setup && !this.widget.editor.state.stroke;
  }

  #showLayers(): void {
    const isRoomy =
      innerWidth >= ROOM_FOR_TWO && this.reason === 'watch' && canTurn(specOf(this.setup));
    const layers = this.state.layers ?? (isRoomy ? 'apart' : 'together');
    if (this.element.getAttribute('layers') !== layers) this.element.setAttribute('layers', layers);
  }

  #showTitle(): void {
    const title = this.words.title(this.nameOf(this.puzzle));
    if (document.title !== title) document.title = title;
  }
}

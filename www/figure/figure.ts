import { describeError } from '#refusals';
import { BoardError } from '../engine/error.ts';
import type { Board } from '../engine/lettered.ts';
import { specOf } from '../engine/spec.ts';
import type { Moment, Timeline, TriedMove } from '../engine/timeline.ts';
import type { Cell, Setup } from '../generated/types.ts';
import { figureWords } from '../i18n/figure.ts';
import type { Lang } from '../i18n/lang.ts';
import { memo } from '../model/memo.ts';
import { Narrator } from '../model/narrate.ts';
import { Changes, Owner } from '../model/owner.ts';
import type { Place } from '../model/place.ts';
import type { Motion } from '../model/player.ts';
import { hasRules, type Run } from '../model/run.ts';
import { decodeRun } from '../model/run-link.ts';
import { RunNarrator } from '../model/run-narrator.ts';
import { Session, type Stage } from '../model/session.ts';
import { type LineMarks, UserSearch } from '../model/user-search.ts';
import { PALETTES } from '../scene/palette.ts';
import {
  hasView,
  type Panel,
  panelsOf,
  type Scene,
  sentenceOf,
  type ViewName,
} from '../scene/panels.ts';
import type { Settings } from './attributes.ts';
import { Camera } from './camera.ts';
import type { Surroundings } from './surroundings.ts';

/** Something said about the present board by the page around the element. */
export interface Remark {
  caption(lang: Lang): string;
  illegal?: TriedMove | undefined;
}

interface State extends Surroundings {
  settings: Settings;
  /** The entry under the pointer or the focus, or -1. */
  pointed: number;
  /** The cell that the pointer or the keyboard was last on. Only the keyboard shows it. */
  cursor: Cell;
  showsCursor: boolean;
  showsQueue: boolean;
  /** The queue is scrolled past so many states at its front, for as long as this step lasts. */
  queueScroll?: { step: number; past: number };
  showsKeys: boolean;
  /** Whether the controls that fold away are out. */
  showsMore?: boolean;
  remark?: Remark | undefined;
  /** What a screen reader hears. Only the user's own actions change it, never playback. */
  announcement: string;
}

const ORIGIN: Cell = { row: 0, col: 0 };

/** All that a figure shows, and what one who watches it can do. It touches no DOM. */
export class Figure extends Owner<State> implements Stage {
  readonly session = new Session(this.changes);
  readonly player = this.session.player;
  readonly camera = new Camera(this.changes);
  readonly #runOf = memo(decodeRun);

  constructor(settings: Settings) {
    super(new Changes(), {
      settings,
      lang: 'en',
      theme: 'light',
      palette: PALETTES.light,
      announcement: '',
      pointed: -1,
      cursor: ORIGIN,
      showsCursor: false,
      showsQueue: false,
      showsKeys: false,
    });
  }

  /** A layer above may show something else in the search's place. */
  get showsSearch(): boolean {
    return true;
  }

  /** The timeline that is on show, and its present moment. */
  get shown(): { timeline: Timeline; moment: Moment } | undefined {
    const { timeline, moment } = this.player.state;
    return this.showsSearch && timeline && moment ? { timeline, moment } : undefined;
  }

  /** Another search than ours has only the one view, and some puzzles lack some. */
  get view(): ViewName {
    const { otherSearch, setup } = this.session.state;
    const { view } = this.state.settings;
    return otherSearch || (setup && !hasView(specOf(setup), view)) ? 'search' : view;
  }

  /** The wrong search that `compare` shows, if it can be read. */
  get run(): Run | undefined {
    const run = this.view === 'compare' && this.givenRun;
    return run && hasRules(run) ? run : undefined;
  }

  /** What the `run` attribute holds, if it can be read. */
  get givenRun(): Run<Board> | undefined {
    const board = this.session.board ?? this.session.state.lettered;
    const run = board && this.#runOf(this.state.settings.run ?? '', board);
    return typeof run === 'object' ? run : undefined;
  }

  /** The lines of a solution that the present moment of its search is about. */
  get lines(): LineMarks {
    const { moment, grain } = this.player.state;
    return (moment && this.session.state.otherSearch?.linesAt(moment, grain)) || { running: [] };
  }

  get scene(): Scene | undefined {
    const { shown, narrator, view, run } = this;
    const { isApart } = this.state.settings;
    const { order } = this.session.state.options;
    return shown && narrator && { view, timeline: shown.timeline, narrator, order, isApart, run };
  }

  /** There are none where no search is on show. */
  panels(motion?: Motion): Panel[] | undefined {
    const { scene, shown, pointed } = this;
    return (
      scene &&
      shown &&
      panelsOf(scene, { ...shown, ...motion, grain: this.player.state.grain, pointed })
    );
  }

  /** The entry that is pointed at, or -1. */
  get pointed(): number {
    const { pointed } = this.state;
    return this.view === 'search' && pointed < (this.shown?.moment.visited ?? 0) ? pointed : -1;
  }

  /** The cell that the user is attending to. */
  get focus(): Cell | undefined {
    return this.state.showsCursor ? this.state.cursor : undefined;
  }

  get words(): (typeof figureWords)['en'] {
    return figureWords[this.state.lang];
  }

  get narrator(): Narrator | undefined {
    const { drawn } = this.session;
    const { otherSearch } = this.session.state;
    const { lang, settings } = this.state;
    if (otherSearch) return new RunNarrator(otherSearch.run, lang);
    return drawn && new Narrator(drawn, lang, settings.origin);
  }

  /** What is happening now, in one sentence. */
  get sentence(): string {
    const { shown, scene } = this;
    return shown && scene ? sentenceOf(scene, { ...shown, grain: this.player.state.grain }) : '';
  }

  /** Why there is no whole board. */
  get problemText(): string | undefined {
    const { problem } = this.session.state;
    if (problem instanceof BoardError) return describeError(problem, this.state.lang);
    return problem?.message;
  }

  get answerText(): string {
    const { answer } = this.session.state;
    if (answer === undefined) return this.session.board ? this.words.searching : '';
    return this.narrator?.answer(answer) ?? '';
  }

  configure(settings: Settings): void {
    const before = this.state.settings;
    this.changes.make(() => {
      this.set({ settings });
      const isOther = settings.playsRun && settings.run !== before.run;
      if (isOther || settings.playsRun !== before.playsRun) this.#playGivenRun();
      this.session.followPath(this.view === 'path');
    });
  }

  blendIn(surroundings: Surroundings): void {
    this.set(surroundings);
  }

  open(board: Board | Error): void {
    this.#stage(() => {
      this.session.open(board);
      if (this.state.settings.playsRun) this.#playGivenRun();
    });
  }

  revise(setup: Setup, isChanging: boolean): void {
    this.#stage(() => this.session.revise(setup, isChanging));
  }

  /** Does something for the user, and has a screen reader say what came of it. */
  act(action: () => void, outcome = (): string => this.sentence): void {
    this.changes.make(() => {
      this.remark(undefined);
      action();
      this.set({ announcement: outcome() });
    });
  }

  togglePlay(): void {
    if (this.player.state.isPlaying) this.act(() => this.player.pause());
    else
      this.act(
        () => this.player.play(),
        () => '',
      );
  }

  stepBy(count: number): void {
    this.act(() => {
      this.player.stepBy(count);
      const { timeline, moment } = this.player.state;
      const current = timeline?.entries.piece(Math.max(0, moment?.current ?? 0));
      if (current) this.camera.reveal(current.cell);
    });
  }

  seek(place: Place): void {
    this.act(() => this.player.seek(place));
  }

  /** It lasts until the user does something, or the board changes. */
  remark(remark: Remark | undefined): void {
    this.set({ remark });
  }

  point(pointed: number): void {
    if (pointed !== this.state.pointed) this.set({ pointed });
  }

  putCursor(cursor: Cell, showsCursor: boolean): void {
    this.set({ cursor, showsCursor });
  }

  hideCursor(): void {
    this.set({ showsCursor: false, pointed: -1 });
  }

  showQueue(showsQueue: boolean): void {
    this.set({ showsQueue });
  }

  scrollQueue(past: number): void {
    this.set({ queueScroll: { step: this.shown?.moment.step ?? 0, past } });
  }

  showMore(showsMore: boolean): void {
    this.set({ showsMore });
  }

  showKeys(showsKeys: boolean): void {
    this.set({ showsKeys });
  }

  zoomBy(factor: number): void {
    this.changes.make(() => {
      this.camera.zoomBy(factor);
      if (this.focus) this.camera.reveal(this.focus);
    });
  }

  /** The visited states that cover a cell. */
  entriesOn({ row, col }: Cell): number[] {
    const { shown, narrator } = this;
    if (!shown || !narrator) return [];
    const entries = narrator.spec.layers.flatMap(({ reach }, layer) =>
      [ORIGIN, reach].map((back) =>
        shown.timeline.entryOf(
          { cell: { row: row - back.row, col: col - back.col }, layer },
          shown.moment.visited,
        ),
      ),
    );
    return [...new Set(entries)].filter((entry) => entry >= 0 && entry < shown.moment.visited);
  }

  describeEntry(entry: number): string {
    const { narrator, shown } = this;
    return (shown && narrator?.entry(shown.timeline, entry)) ?? '';
  }

  describeCursor(): string {
    const { focus, narrator } = this;
    if (!focus || !narrator) return '';
    const states = this.entriesOn(focus).map((entry) => ` ${this.describeEntry(entry)}.`);
    return `${narrator.cell(focus)}: ${narrator.contents(focus)}.${states.join('')}`;
  }

  #playGivenRun(): void {
    const run = this.state.settings.playsRun ? this.givenRun : undefined;
    this.session.showOther(run && new UserSearch(run));
  }

  #stage(show: () => void): void {
    const before = this.session.drawn;
    this.changes.make(() => {
      show();
      this.session.followPath(this.view === 'path');
      const setup = this.session.drawn;
      if (setup !== before) this.set({ remark: undefined, pointed: -1 });
      if (!setup) return;
      this.camera.frame(setup.rows, setup.cols);
      const { row, col } = this.state.cursor;
      if (row >= setup.rows || col >= setup.cols) this.putCursor(ORIGIN, false);
    });
  }
}

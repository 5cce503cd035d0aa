import { BoardError } from '../engine/error.ts';
import type { Attempt, Cell, Setup } from '../engine/types.ts';
import type { Lang } from '../i18n/lang.ts';
import { describeError } from '../i18n/reading.ts';
import { searchWords } from '../i18n/search.ts';
import { widgetWords } from '../i18n/widget.ts';
import { Editor } from '../model/editor.ts';
import { Game } from '../model/game.ts';
import { Narrator } from '../model/narrate.ts';
import { Playback } from '../model/playback.ts';
import { Session } from '../model/session.ts';
import type { TriedMove } from '../scene/moves.ts';
import { PALETTES, type Theme } from '../scene/palette.ts';
import type { Settings } from './attributes.ts';
import { Camera } from './camera.ts';

/** Something said about the present board by the page around the element. */
export interface Remark {
  caption: string;
  illegal?: TriedMove | undefined;
}

/** All that one element shows, and what its user can do. It touches no DOM. */
export class Viewer {
  readonly session = new Session(() => this.#sessionChanged());
  readonly playback = new Playback(this.session);
  readonly editor = new Editor(this.session, () => {
    this.changed();
    this.emit('change');
  });
  readonly camera = new Camera();
  /** Called after each change, for the screen and the page around it. */
  readonly listeners = new Set<() => void>();
  lang: Lang = 'en';
  theme: Theme = 'light';
  palette = PALETTES.light;
  /** The entry under the pointer or the focus, or -1. */
  pointed = -1;
  cursor: Cell | undefined;
  /** Where the cursor appears: the cell that the pointer or the keyboard was last on. */
  lastCell: Cell = { row: 0, col: 0 };
  showsQueue = false;
  /** How many states at the front of the queue are out of view. */
  queueOffset = 0;
  showsKeys = false;
  remark: Remark | undefined;
  /** What a screen reader hears. Only the user's own actions change it, never playback. */
  announcement = '';
  #game: Game | undefined;
  #shown: Setup | undefined;
  #step = 0;
  #directing = 0;

  constructor(
    public settings: Settings,
    readonly emit: (type: 'change' | 'step') => void,
  ) {}

  get words(): (typeof widgetWords)['en'] {
    return widgetWords[this.lang];
  }

  get narrator(): Narrator | undefined {
    const { setup } = this.session;
    return setup && new Narrator(setup, this.lang, this.settings.origin);
  }

  /** The game in hand, in play mode. */
  get game(): Game | undefined {
    const { board } = this.session;
    if (this.settings.mode !== 'play' || !board) this.#game = undefined;
    else if (this.#game?.board !== board) this.#game = new Game(this.session, board);
    return this.#game;
  }

  /** What is happening now, in one sentence. */
  get sentence(): string {
    const { game, narrator, session } = this;
    if (this.editor.refusal) return this.words.editRefusals[this.editor.refusal];
    if (game && narrator) return narrator.game(game, session.answer ?? -1);
    return (
      (session.search && session.moment && narrator?.moment(session.search, session.moment)) ?? ''
    );
  }

  /** Why there is no whole board. */
  get problemText(): string | undefined {
    const { problem } = this.session;
    return problem instanceof BoardError ? describeError(problem, this.lang) : problem?.message;
  }

  get answerText(): string {
    const answer = this.session.quickAnswer;
    if (answer === null) return this.session.board ? this.words.searching : '';
    return answer < 0
      ? searchWords[this.lang].unreachable
      : searchWords[this.lang].shortest(answer);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  /** Does something for the user, and has a screen reader say what came of it. */
  act(action: () => void, outcome = (): string => this.sentence): void {
    this.editor.refusal = undefined;
    this.remark = undefined;
    action();
    this.announcement = outcome();
    this.changed();
  }

  /** Does something for a script or an attribute, with at most one `step` event for all of it. */
  direct(action: () => void): void {
    this.editor.refusal = undefined;
    this.#directing++;
    try {
      action();
    } finally {
      this.#directing--;
    }
    this.#sessionChanged();
  }

  togglePlay(): void {
    if (this.playback.playing) this.act(() => this.playback.pause());
    else
      this.act(
        () => this.playback.play(),
        () => '',
      );
  }

  stepBy(count: number): void {
    this.act(() => {
      this.playback.step(count);
      const { search, moment } = this.session;
      if (search && moment) this.camera.reveal(search.piece(Math.max(0, moment.current)).cell);
    });
  }

  seek(tick: number): void {
    this.playback.rest();
    this.act(() => this.session.seek(tick));
  }

  /** Makes an edit, and says the new answer or why there is none. */
  edit(action: (editor: Editor) => void): void {
    const outcome = (): string =>
      this.editor.refusal ? this.sentence : `${this.describeCursor()} ${this.answerText}`.trim();
    this.act(() => action(this.editor), outcome);
  }

  /** Takes a turn in the game, keeping the robot in view. */
  playTurn(action: (game: Game) => void): void {
    const { game } = this;
    if (!game) return;
    this.act(() => {
      action(game);
      this.camera.reveal(game.piece.cell);
    });
  }

  tryMove(attempt: Attempt | undefined): void {
    if (!attempt) return;
    this.playback.attempt = 0;
    this.playTurn((game) => game.try(attempt));
  }

  point(entry: number): void {
    if (entry === this.pointed) return;
    this.pointed = entry;
    this.changed();
  }

  zoomBy(factor: number): void {
    this.camera.zoomBy(factor);
    const focus = this.game?.piece.cell ?? this.cursor;
    if (focus) this.camera.reveal(focus);
    this.changed();
  }

  /** The visited states that cover a cell. */
  entriesOn({ row, col }: Cell): number[] {
    const { search, moment } = this.session;
    if (!search || !moment || this.game) return [];
    const entries = search.kind.poses.flatMap((reach, pose) => [
      search.entryAt(row, col, pose),
      search.entryAt(row - reach.row, col - reach.col, pose),
    ]);
    return [...new Set(entries)].filter((entry) => entry >= 0 && entry < moment.visited);
  }

  describeEntry(entry: number): string {
    const { narrator } = this;
    const { search } = this.session;
    if (!narrator || !search) return '';
    return `${narrator.state(search.piece(entry))}, ${narrator.words.distance(search.depth(entry))}`;
  }

  describeCursor(): string {
    const { cursor, narrator } = this;
    if (!cursor || !narrator) return '';
    const states = this.entriesOn(cursor).map((entry) => ` ${this.describeEntry(entry)}.`);
    return `${narrator.cell(cursor)}: ${narrator.contents(cursor)}.${states.join('')}`;
  }

  #sessionChanged(): void {
    const { setup, moment } = this.session;
    if (setup !== this.#shown) {
      this.#shown = setup;
      this.playback.rest();
      this.remark = undefined;
      this.pointed = -1;
      if (setup) this.camera.frame(setup.rows, setup.cols);
      if (this.lastCell.row >= this.camera.rows || this.lastCell.col >= this.camera.cols) {
        this.cursor = undefined;
        this.lastCell = { row: 0, col: 0 };
      }
    }
    if (this.pointed >= (moment?.visited ?? 0)) this.pointed = -1;
    this.changed();
    const step = moment?.step ?? 0;
    if (step === this.#step || this.#directing) return;
    this.#step = step;
    this.queueOffset = 0;
    this.emit('step');
  }
}

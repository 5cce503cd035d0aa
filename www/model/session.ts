import type { Board, Lettered } from '../engine/lettered.ts';
import { DEFAULT_OPTIONS, Search, type SearchOptions, withSearch } from '../engine/search.ts';
import { answerOf, isSmall, problemOf } from '../engine/setup.ts';
import { inSlices, type Job } from '../engine/slices.ts';
import { END, type Timeline } from '../engine/timeline.ts';
import type { Answer, Setup } from '../generated/types.ts';
import { memo } from './memo.ts';
import { type Changes, Owner } from './owner.ts';
import { pathOf } from './path-timeline.ts';
import { Player, pathMoves } from './player.ts';
import type { UserSearch } from './user-search.ts';

/** Where a board is shown. */
export interface Stage {
  /** Shows another board from its first step, or the reason why there is none. */
  open(board: Setup | Error): void;
  /** Shows the same board after an edit. `isChanging` says that more edits are about to come. */
  revise(setup: Setup, isChanging: boolean): void;
}

/** A large board is searched only while it is `seen`, and no search is kept while it is `gone`. */
export type Presence = 'seen' | 'unseen' | 'gone';

interface State {
  /** A solution's search of the same board, shown in place of the right one. */
  otherSearch?: UserSearch | undefined;
  setup?: Setup | undefined;
  /** In the place of a setup, a grid whose rules we do not know. It has no search of ours. */
  lettered?: Lettered | undefined;
  /** Why there is no whole board. */
  problem?: Error | undefined;
  options: SearchOptions;
  /** A large board's comes a moment after the board. */
  answer?: Answer | undefined;
  /** While a large board keeps changing, it gets its answer but no search to throw away. */
  isHeldBack: boolean;
  presence: Presence;
  /** Whether the player is given the shortest path, and not the search for it. */
  followsPath?: boolean;
}

const NO_BOARD = {
  setup: undefined,
  lettered: undefined,
  problem: undefined,
  answer: undefined,
  otherSearch: undefined,
};

function stepsIn(search: Search, followsPath = false): number {
  return followsPath ? pathMoves(search) : search.steps;
}

/** The board on show and its search, which it hands to its player. */
export class Session extends Owner<State> implements Stage {
  readonly player: Player;
  #search: Search | undefined;
  #working: AbortController | undefined;
  readonly #answerOf = memo(answerOf);
  readonly #stepsOf = memo((board: Setup, options: SearchOptions, followsPath?: boolean) =>
    withSearch(board, options, (search) => stepsIn(search, followsPath)),
  );

  constructor(changes: Changes) {
    super(changes, { options: DEFAULT_OPTIONS, isHeldBack: false, presence: 'unseen' });
    this.player = new Player(changes);
  }

  /** The board, if it is whole. */
  get board(): Setup | undefined {
    return this.state.problem ? undefined : this.state.setup;
  }

  /** What is drawn, whole or not. */
  get drawn(): Board | undefined {
    return this.state.setup ?? this.state.lettered;
  }

  /** The answer, however long it takes to work out. */
  finalAnswer(): Answer | undefined {
    return this.board && this.#answerOf(this.board);
  }

  /** The last step, however long it takes to work out. */
  finalStep(): number {
    if (this.state.otherSearch) return this.state.otherSearch.timeline.steps;
    const { followsPath, options } = this.state;
    if (this.#search?.isComplete) return stepsIn(this.#search, followsPath);
    return this.board ? this.#stepsOf(this.board, options, followsPath) : 0;
  }

  /** The step that the player shows once the search has got that far. */
  settledStep(): number {
    const { place, moment } = this.player.state;
    const isThere = moment && (moment.ended || moment.step >= place.step);
    return isThere ? moment.step : place.step && Math.min(place.step, this.finalStep());
  }

  open(board: Board | Error): void {
    this.changes.make(() => {
      this.#show(board, false);
      this.player.seek({ step: 0 });
    });
  }

  /** The whole search is shown, unless the user was in the middle of one. */
  revise(setup: Setup, isChanging: boolean): void {
    const { player } = this;
    this.changes.make(() => {
      const isNew = setup !== this.state.setup;
      const isHeldBack = isChanging && !isSmall(setup);
      if (isNew || isHeldBack !== this.state.isHeldBack) this.#show(setup, isHeldBack);
      const { place } = player.state;
      if (isNew) player.seek(place.step === 0 && place.move === undefined ? { step: END } : place);
    });
  }

  /** The other search stays until the board changes. */
  showOther(otherSearch: UserSearch | undefined): void {
    this.#restart({ otherSearch });
  }

  setOptions(options: SearchOptions): void {
    const { order, goalTest } = this.state.options;
    if (options.order !== order || options.goalTest !== goalTest) this.#restart({ options });
  }

  followPath(followsPath: boolean): void {
    if (followsPath !== !!this.state.followsPath) this.#restart({ followsPath });
  }

  setPresence(presence: Presence): void {
    const before = this.state.presence;
    if (presence === before) return;
    if (presence === 'gone' || before === 'gone') {
      this.#restart({ presence });
    } else {
      this.set({ presence });
      this.#work();
    }
  }

  get #timeline(): Timeline | undefined {
    const { otherSearch, followsPath } = this.state;
    const search = this.#search;
    if (otherSearch || !followsPath) return otherSearch?.timeline ?? search;
    return search?.isComplete ? pathOf(search) : undefined;
  }

  #show(board: Board | Error, isHeldBack: boolean): void {
    if (!(board instanceof Error) && board.puzzle === 'any') {
      this.#restart({ ...NO_BOARD, lettered: board });
      return;
    }
    const setup = board instanceof Error ? undefined : board;
    const problem = board instanceof Error ? board : problemOf(board);
    const isQuick = setup && !problem && (isSmall(setup) || setup === this.state.setup);
    const answer = isQuick ? this.#answerOf(setup) : undefined;
    const otherSearch = setup === this.drawn ? this.state.otherSearch : undefined;
    this.#restart({ ...NO_BOARD, setup, problem, answer, isHeldBack, otherSearch });
  }

  #restart(changed: Partial<State>): void {
    this.changes.make(() => {
      this.set(changed);
      const { board } = this;
      const { options, isHeldBack, presence } = this.state;
      this.#search?.free();
      const isWanted = board && presence !== 'gone' && !isHeldBack;
      this.#search = isWanted ? new Search(board, options) : undefined;
      if (board && isSmall(board)) this.#search?.advance();
      this.player.follow(this.#timeline);
      this.#work();
    });
  }

  /** Starts or stops the slices in which a large board is answered and searched. */
  #work(): void {
    this.#working?.abort();
    const { answer, presence } = this.state;
    const isDone = answer !== undefined && this.#search?.isComplete !== false;
    if (!this.board || presence !== 'seen' || isDone) return;
    this.#working = new AbortController();
    const { signal } = this.#working;
    const showProgress = (): void => this.player.follow(this.#timeline);
    inSlices(this.#completing(), signal, showProgress).then(showProgress, (error) => {
      if (!signal.aborted) throw error;
    });
  }

  *#completing(): Job<void> {
    this.set({ answer: this.finalAnswer() });
    yield;
    yield* this.#search?.completing() ?? [];
  }
}

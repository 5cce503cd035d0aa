import type { PuzzleName, Setup } from '../generated/types.ts';
import {
  type BoardHistory,
  type Direction,
  edited,
  historyWith,
  loaded,
  travelled,
  type Work,
} from './board-history.ts';
import { memo } from './memo.ts';
import { Changes, Owner } from './owner.ts';
import { changed, nextStamp, type Play, playOn } from './plays.ts';

export interface Boards {
  puzzle?: PuzzleName | undefined;
  histories: Partial<Record<PuzzleName, BoardHistory>>;
}

/** Each puzzle's boards and games, and which puzzle is in hand. */
export class Workspace<State extends Boards = Boards> extends Owner<Boards & State> {
  readonly #playOn = memo(playOn);

  constructor(belongings: State) {
    super(new Changes(), belongings);
  }

  get boardHistory(): BoardHistory | undefined {
    const { puzzle, histories } = this.state;
    return puzzle && histories[puzzle];
  }

  get setup(): Setup | undefined {
    return this.boardHistory?.present.setup;
  }

  /** The game on the present board, if one has begun. */
  get play(): Play | undefined {
    const { boardHistory } = this;
    return boardHistory && this.#playOn(boardHistory.plays, boardHistory.present.setup);
  }

  /** Puts a board in its puzzle's history, and goes there. */
  load(setup: Setup, source: 'given' | 'brought'): void {
    const work: Work = { setup, source };
    const { puzzle } = setup;
    const { histories } = this.state;
    const boardHistory = histories[puzzle];
    this.#put({
      puzzle,
      histories: {
        ...histories,
        [puzzle]: boardHistory ? loaded(boardHistory, work) : historyWith(work),
      },
    });
  }

  /** As `load`, but with a new history. */
  replace(setup: Setup): void {
    const { puzzle } = setup;
    const boardHistory = historyWith({ setup, source: 'brought' });
    this.#put({ puzzle, histories: { ...this.state.histories, [puzzle]: boardHistory } });
  }

  edit(setup: Setup): void {
    this.change(setup.puzzle, (boardHistory) => edited(boardHistory, setup));
  }

  travel(direction: Direction): void {
    this.change(this.state.puzzle, (boardHistory) => travelled(boardHistory, direction));
  }

  /** Changes the game on the present board, which begins if it has not. */
  changePlay(change: Partial<Play>): void {
    this.change(this.state.puzzle, (boardHistory) => {
      const stamped = change.trail ? { ...change, stamp: nextStamp(boardHistory.plays) } : change;
      return {
        ...boardHistory,
        plays: changed(boardHistory.plays, boardHistory.present.setup, stamped),
      };
    });
  }

  protected change(
    puzzle: PuzzleName | undefined,
    change: (boardHistory: BoardHistory) => BoardHistory,
  ): void {
    const { histories } = this.state;
    const boardHistory = puzzle && histories[puzzle];
    if (boardHistory) this.#put({ histories: { ...histories, [puzzle]: change(boardHistory) } });
  }

  #put(boards: Partial<Boards>): void {
    this.set(boards as Partial<State>);
  }
}

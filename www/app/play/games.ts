// Which game is on the board, and what has been won before.
import { dailyBoard } from '../../engine/generate.ts';
import { readSetup } from '../../engine/read.ts';
import { sameSetup } from '../../engine/setup.ts';
import { LESSONS } from '../../generated/lessons.ts';
import type { PuzzleName, Setup } from '../../generated/types.ts';
import { starsFor } from '../../model/game.ts';
import { memo } from '../../model/memo.ts';
import { isUnfinished, playOn } from '../../model/plays.ts';
import { type Result, Results } from '../../model/stored/results.ts';
import type { GameLevel } from '../../puzzles/parts.ts';
import { afterChanges } from '../after-changes.ts';
import type { Page, Reason } from '../page.ts';
import { dateOf, today } from './calendar.ts';

/** A game whose result is kept. */
export interface Named {
  readonly name: string;
  readonly setup: Setup;
  readonly level?: GameLevel;
}

export class Games {
  readonly #results: Results;
  #reason: Reason;
  /** What the user drew over a game, which they have since gone back to. */
  #edit: { drawn: Setup; over: Setup } | undefined;
  /** A game that was begun before midnight still counts for its day. */
  readonly #daysOf = memo((puzzle: PuzzleName, day: number): Named[] =>
    (LESSONS[puzzle].ladder ? [day, day - 1] : []).map((it) => ({
      name: dateOf(it),
      setup: dailyBoard(puzzle, it),
    })),
  );
  readonly #levelsOf = memo((puzzle: PuzzleName): Named[] =>
    (LESSONS[puzzle].ladder ?? []).map((level) => ({
      name: level.name,
      level,
      setup: readSetup(level.rows, puzzle),
    })),
  );

  constructor(private readonly page: Page) {
    this.#results = new Results(page.storage);
    const refresh = (): void => page.changes.make(() => void this.#results.refresh());
    refresh();
    // Another tab has won, or the day has changed.
    addEventListener('storage', refresh);
    document.addEventListener('visibilitychange', () => document.hidden || refresh());
    page.changes.subscribe(() => this.#record());
    this.#reason = page.reason;
    afterChanges(page.changes, () => this.#returnToGame());
  }

  /** Only a puzzle with levels has one. */
  get daily(): Named | undefined {
    return this.#daysOf(this.page.puzzle, today())[0];
  }

  get levels(): Named[] {
    return this.#levelsOf(this.page.puzzle);
  }

  get present(): Named | undefined {
    return this.named(this.page.setup);
  }

  /** The board that the user made by editing the present game's. */
  get edited(): Setup | undefined {
    return sameSetup(this.page.setup, this.#edit?.over) ? this.#edit?.drawn : undefined;
  }

  /** The level after the one in hand. */
  get next(): Named | undefined {
    const { levels, present } = this;
    return present?.level ? levels[levels.indexOf(present) + 1] : undefined;
  }

  /** The days in a row that have been won, up to today or yesterday. */
  get streak(): number {
    const last = this.won(dateOf(today())) ? today() : today() - 1;
    let count = 0;
    while (this.won(dateOf(last - count))) count++;
    return count;
  }

  named(setup: Setup): Named | undefined {
    const games = [...this.levels, ...this.#daysOf(this.page.puzzle, today())];
    return games.find((it) => sameSetup(it.setup, setup));
  }

  won(name: string): Result | undefined {
    const result = this.#results.of(this.page.puzzle, name);
    return result?.moves ? result : undefined;
  }

  /** A day keeps its first win, and a level its best. */
  #record(): void {
    const { puzzle, widget } = this.page;
    const { position } = widget;
    const game = position && this.present;
    if (!game || !position) return;
    const known = this.#results.of(puzzle, game.name);
    if (known?.moves === 0 && !position.help && !position.isWon) widget.game.countHelp('hint');
    if (!position.isWon) return;
    const won = this.won(game.name);
    const { moves, best, wasHinted } = position;
    const result = { moves, best, wasHinted };
    if (!won || (game.level && starsFor(result) > starsFor(won)))
      this.#results.put(puzzle, game.name, result);
  }

  /** A stray click under "Draw and watch" does not end a level or today's puzzle. */
  #returnToGame(): void {
    const { reason, boardHistory, workspace } = this.page;
    const hasReturned = reason === 'play' && this.#reason !== 'play';
    this.#reason = reason;
    if (!hasReturned || boardHistory.present.source !== 'drawn' || workspace.play) return;
    const origin = boardHistory.undo.find(({ source }) => source !== 'drawn');
    const play = origin && this.named(origin.setup) && playOn(boardHistory.plays, origin.setup);
    if (!play || !isUnfinished(play)) return;
    this.#edit = { drawn: boardHistory.present.setup, over: play.setup };
    workspace.resume(play);
  }
}

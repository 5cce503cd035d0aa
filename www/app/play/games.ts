// Which game is on the board, and what has been won before.
import { dailyBoard } from '../../engine/generate.ts';
import { readSetup } from '../../engine/read.ts';
import { sameSetup } from '../../engine/setup.ts';
import { LESSONS } from '../../generated/lessons.ts';
import type { PuzzleName, Setup } from '../../generated/types.ts';
import { starsFor } from '../../model/game.ts';
import { memo } from '../../model/memo.ts';
import { type Result, Results } from '../../model/stored/results.ts';
import type { Rung } from '../../puzzles/parts.ts';
import type { Page } from '../page.ts';
import { dateOf, today } from './calendar.ts';

/** A game whose result is kept. */
export interface Named {
  readonly name: string;
  readonly setup: Setup;
  readonly rung?: Rung;
}

export class Games {
  readonly #results: Results;
  /** The last game that was seen before its end. */
  #begun: Named | undefined;
  /** A game that was begun before midnight still counts for its day. */
  readonly #daysOf = memo((puzzle: PuzzleName, day: number): Named[] =>
    [day, day - 1].map((it) => ({ name: dateOf(it), setup: dailyBoard(puzzle, it) })),
  );
  readonly #levelsOf = memo((puzzle: PuzzleName): Named[] =>
    LESSONS[puzzle].ladder.map((rung) => ({
      name: rung.name,
      rung,
      setup: readSetup(rung.rows, puzzle),
    })),
  );

  constructor(private readonly page: Page) {
    this.#results = new Results(page.shelf);
    const refresh = (): void => page.changes.make(() => void this.#results.refresh());
    refresh();
    // Another tab has won, or the day has changed.
    addEventListener('storage', refresh);
    document.addEventListener('visibilitychange', () => document.hidden || refresh());
    page.changes.subscribe(() => this.#record());
  }

  get daily(): Named {
    return this.#daysOf(this.page.puzzle, today())[0] as Named;
  }

  get levels(): Named[] {
    return this.#levelsOf(this.page.puzzle);
  }

  get present(): Named | undefined {
    const { puzzle, setup } = this.page;
    return [...this.levels, ...this.#daysOf(puzzle, today())].find((it) =>
      sameSetup(it.setup, setup),
    );
  }

  /** The level after the one in hand. */
  get next(): Named | undefined {
    const { levels, present } = this;
    return present?.rung ? levels[levels.indexOf(present) + 1] : undefined;
  }

  /** The days in a row that have been won, up to today or yesterday. */
  get streak(): number {
    const last = this.won(dateOf(today())) ? today() : today() - 1;
    let count = 0;
    while (this.won(dateOf(last - count))) count++;
    return count;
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
    const [known, won] = [this.#results.of(puzzle, game.name), this.won(game.name)];
    if (!position.isWon) this.#begun = game;
    // A hint outlasts a reload. Only a level that is played again after a win is rid of it.
    const isAnotherTry = won && game.rung && this.#begun === game;
    const wasHinted = position.wasHinted || (!isAnotherTry && !!known?.wasHinted);
    if (wasHinted && !position.wasHinted) widget.game.countAsHinted();
    if (!position.isWon && !wasHinted) return;
    const result = { moves: position.isWon ? position.moves : 0, best: position.best, wasHinted };
    const isNews = won
      ? position.isWon && game.rung && starsFor(result) > starsFor(won)
      : position.isWon || !known;
    if (isNews) this.#results.put(puzzle, game.name, result);
  }
}

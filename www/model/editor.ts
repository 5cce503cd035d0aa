import { paint, placeGoal, placeStart } from '../engine/edit.ts';
import { covers, kindOf, sameCell, sameSetup } from '../engine/setup.ts';
import type { Cell, Edited, EditRefusal, Setup } from '../engine/types.ts';
import { clamp } from './clamp.ts';
import { History } from './history.ts';
import { END, type Session } from './session.ts';

export type Tool = 'wall' | 'start' | 'goal' | 'pan';

/** Every cell on the way from one cell to another, so that a fast drag leaves no gap. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const count = Math.max(1, Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: count + 1 }, (_, i) => ({
    row: Math.round(from.row + ((to.row - from.row) * i) / count),
    col: Math.round(from.col + ((to.col - from.col) * i) / count),
  }));
}

/** Changes to the board, with undo. A whole stroke of the pointer is one change. */
export class Editor {
  tool: Tool = 'wall';
  /** Why the last edit was not made. */
  refusal: EditRefusal | undefined;
  history = new History();
  #stroke: { before: Setup; edit: (cells: Cell[]) => Edited } | undefined;

  constructor(
    readonly session: Session,
    readonly committed: () => void,
  ) {}

  get isDrawing(): boolean {
    return this.#stroke !== undefined;
  }

  /** Puts another board in place, from its first step. Undo brings back the one before. */
  replace(setup: Setup | undefined, problem?: Session['problem']): void {
    const { session } = this;
    if (session.setup && !sameSetup(session.setup, setup)) this.history.record(session.setup);
    this.#stroke = undefined;
    this.refusal = undefined;
    session.tick = 0;
    session.isChanging = false;
    session.show(setup, problem);
  }

  apply(edit: (setup: Setup) => Edited): void {
    const before = this.session.setup;
    if (!before || this.#stroke) return;
    this.#show(edit(before));
    this.#commit(before);
  }

  travel(direction: 'undo' | 'redo'): void {
    const setup = this.#stroke ? undefined : this.history.travel(direction, this.session.setup);
    if (!setup) return;
    this.#show(setup);
    this.committed();
  }

  /** Starts a stroke. It drags R or G if it begins on one, and otherwise uses the tool. */
  press(cell: Cell, tool = this.tool): void {
    const before = this.session.setup;
    if (before) this.#stroke = { before, edit: this.#strokeFrom(before, cell, tool) };
    this.drag([cell]);
  }

  /** Carries a stroke on through these cells, which may lie off the board. */
  drag(cells: Cell[]): void {
    if (this.#stroke) this.#show(this.#stroke.edit(cells));
  }

  release(): void {
    const before = this.#stroke?.before;
    this.#stroke = undefined;
    this.#settle();
    if (before) this.#commit(before);
  }

  /** Takes back the stroke in hand. */
  cancel(): void {
    if (this.#stroke) this.#show(this.#stroke.before);
    this.#stroke = undefined;
    this.#settle();
  }

  #settle(): void {
    this.session.isChanging = false;
    this.session.changed();
  }

  #strokeFrom(before: Setup, pressed: Cell, tool: Tool): (cells: Cell[]) => Edited {
    const { start, rows, cols } = before;
    const isWall = before.walls[pressed.row * cols + pressed.col] === 1;
    const grip =
      tool !== 'goal' && start && covers(kindOf(before), start, pressed) ? start.cell : undefined;
    const holdsGoal = tool !== 'start' && !isWall && sameCell(before.goal, pressed);
    if (tool === 'wall' && !grip && !holdsGoal) {
      return (cells) => paint(this.session.setup ?? before, cells, !isWall);
    }
    // Each place is tried on the board as it was, so that a drag erases no wall that it only passes.
    return (cells) => {
      const end = cells.at(-1) ?? pressed;
      const row = clamp(end.row, 0, rows - 1);
      const col = clamp(end.col, 0, cols - 1);
      if (grip)
        return placeStart(before, {
          row: row + grip.row - pressed.row,
          col: col + grip.col - pressed.col,
        });
      return (tool === 'start' ? placeStart : placeGoal)(before, { row, col });
    };
  }

  #show(edited: Edited): void {
    const { session } = this;
    this.refusal = typeof edited === 'string' ? edited : undefined;
    // A refused drop goes back to where it was picked up.
    const setup = typeof edited === 'string' ? this.#stroke?.before : edited;
    if (setup && !sameSetup(setup, session.setup)) {
      // The whole search is shown, unless the user was in the middle of one.
      if (session.tick === 0 || session.moment?.ended) session.tick = END;
      session.isChanging = this.isDrawing;
      session.show(setup);
    } else {
      session.changed();
    }
  }

  #commit(before: Setup): void {
    if (sameSetup(before, this.session.setup)) return;
    this.history.record(before);
    this.committed();
  }
}

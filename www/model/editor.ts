import { blank, type Edited, paint, placeMark, placeStart, resize } from '../engine/edit.ts';
import { isWall, sameSetup } from '../engine/setup.ts';
import { allMarks, cellsOf, covers, sameCell, specOf } from '../engine/spec.ts';
import type { Cell, EditRefusal, Setup, Spec } from '../generated/types.ts';
import type { Direction } from './board-history.ts';
import { clamp } from './clamp.ts';
import { type Changes, Owner } from './owner.ts';
import type { Stage } from './session.ts';
import type { Workspace } from './workspace.ts';

/** `wall`, `brush`, `pan`, `tile` for a cell's next kind, or the name of the mark that it places. */
export type Tool = string;

interface Stroke {
  /** The board as the stroke has left it so far. */
  setup: Setup;
  through(cells: Cell[], setup: Setup): Edited;
}

interface State {
  picked: Tool;
  stroke?: Stroke | undefined;
  /** Why the last edit was not made, or what else it did. */
  refusal?: EditRefusal | 'too_small' | 'wall_erased' | undefined;
  /** Whether input that could not be read is on the stage, in front of the workspace's board. */
  isCovered: boolean;
}

/**
 * Keeps the workspace's board on a stage, and edits it. A stroke of the pointer is seen on the
 * stage as it goes, and reaches the workspace as one edit when it ends.
 */
export class BoardEditor extends Owner<State> {
  /** The workspace's board when it was last put on the stage. */
  #staged: Setup | undefined;

  constructor(
    changes: Changes,
    readonly workspace: Workspace,
    private readonly stage: Stage,
    private readonly onEdited: () => void,
  ) {
    super(changes, { picked: 'wall', isCovered: false });
    const follow = (): void =>
      changes.make(() => {
        if (workspace.setup !== this.#staged) this.#open(workspace.setup);
      });
    workspace.changes.subscribe(follow);
    follow();
  }

  /** A puzzle's own tool gives way to the wall's on another puzzle. */
  get tool(): Tool {
    const { picked } = this.state;
    const { setup } = this.workspace;
    const isOwn = setup && ownTools(specOf(setup)).includes(picked);
    return isOwn || picked === 'pan' || picked === 'brush' ? picked : 'wall';
  }

  canTravel(direction: Direction): boolean {
    const { boardHistory } = this.workspace;
    if (this.state.isCovered) return direction === 'undo' && boardHistory !== undefined;
    return boardHistory?.[direction][0] !== undefined;
  }

  pick(picked: Tool): void {
    this.set({ picked });
  }

  forgetRefusal(): void {
    this.set({ refusal: undefined });
  }

  /** Shows a board from outside, or why it could not be read. Undo brings back the one before. */
  bring(board: Setup | Error): void {
    if (board instanceof Error) this.#open(board);
    else if (this.#isUntouchedBlank(board)) this.workspace.replace(board);
    else this.workspace.load(board, 'brought');
  }

  apply(edit: (setup: Setup) => Edited): void {
    const before = this.#editable;
    if (!before) return;
    const edited = edit(before);
    if (typeof edited === 'string') this.set({ refusal: edited });
    else this.#commit(() => this.workspace.edit(edited));
  }

  resize({ rows, cols }: { rows?: number; cols?: number }): void {
    this.changes.make(() => {
      this.forgetRefusal();
      this.apply((setup) => resize(setup, rows ?? setup.rows, cols ?? setup.cols));
      // It is all the marks together that do not fit, whichever was the last to be placed.
      if (this.state.refusal === 'no_room') this.set({ refusal: 'too_small' });
    });
  }

  travel(direction: Direction): void {
    if (this.state.stroke || !this.canTravel(direction)) return;
    this.#commit(() => this.state.isCovered || this.workspace.travel(direction));
  }

  /** Starts a stroke. It drags a mark if it begins on one, and otherwise uses the tool. */
  press(cell: Cell, tool = this.tool): void {
    const setup = this.#editable;
    if (!setup) return;
    this.changes.make(() => {
      this.set({ stroke: { setup, through: strokeFrom(setup, cell, tool) } });
      this.drag([cell]);
    });
  }

  /** Carries a stroke on through these cells, which may lie off the board. */
  drag(cells: Cell[]): void {
    const { stroke } = this.state;
    if (!stroke || !this.#staged) return;
    const edited = stroke.through(cells, stroke.setup);
    // A refused drop goes back to where it was picked up.
    const [next, refusal] = typeof edited === 'string' ? [this.#staged, edited] : [edited];
    const setup = sameSetup(next, stroke.setup) ? stroke.setup : next;
    this.changes.make(() => {
      this.set({ stroke: { ...stroke, setup }, refusal });
      if (setup !== stroke.setup) this.stage.revise(setup, true);
    });
  }

  release(): void {
    const { stroke } = this.state;
    const before = this.workspace.setup;
    if (!stroke || !before) return;
    const { start, marks } = stroke.setup;
    const marked = [...(start ? cellsOf(specOf(before), start) : []), ...marks];
    const hasErased = marked.some(
      (cell) => cell && isWall(before, cell) && !isWall(stroke.setup, cell),
    );
    const hasMoved = !sameSetup({ ...stroke.setup, tiles: before.tiles }, before);
    this.#commit(() => {
      this.workspace.edit(stroke.setup);
      if (hasErased && hasMoved) this.set({ refusal: 'wall_erased' });
    });
  }

  /** Takes back the stroke in hand. */
  cancel(): void {
    if (this.state.stroke) this.#commit(() => {});
  }

  /** An editor that is given no board starts with a blank one, which is nothing to go back to. */
  #isUntouchedBlank({ puzzle }: Setup): boolean {
    const boardHistory = this.workspace.state.histories[puzzle];
    if (
      !boardHistory ||
      boardHistory.undo.length + boardHistory.redo.length + boardHistory.plays.length > 0
    )
      return false;
    const { setup } = boardHistory.present;
    return sameSetup(setup, blank(puzzle, setup.rows, setup.cols));
  }

  get #editable(): Setup | undefined {
    return this.state.stroke || this.state.isCovered ? undefined : this.workspace.setup;
  }

  #open(board: Setup | Error | undefined): void {
    this.#staged = this.workspace.setup;
    this.changes.make(() => {
      this.set({ stroke: undefined, refusal: undefined, isCovered: board instanceof Error });
      if (board) this.stage.open(board);
    });
  }

  /** Changes the workspace, and shows the result as the same board edited and not as a new one. */
  #commit(change: () => void): void {
    const { workspace } = this;
    const before = this.state.isCovered ? undefined : workspace.setup;
    this.changes.make(() =>
      workspace.changes.make(() => {
        change();
        this.#staged = workspace.setup;
        this.set({ stroke: undefined, isCovered: false });
        if (workspace.setup) this.stage.revise(workspace.setup, false);
      }),
    );
    if (workspace.setup !== before) this.onEdited();
  }
}

export function ownTools(spec: Spec): Tool[] {
  return spec.tiles.length > 2 ? ['tile'] : allMarks(spec).map(({ name }) => name);
}

/** The tiles other than the wall follow one another in a ring. */
function tileAfter({ tiles }: Spec, tile: number): number {
  return tile ? (tile + 1) % tiles.length : 2;
}

function strokeFrom(before: Setup, pressed: Cell, tool: Tool): Stroke['through'] {
  const { start, marks, rows, cols } = before;
  const spec = specOf(before);
  const isOnWall = isWall(before, pressed);
  if (tool === 'tile') {
    const tile = tileAfter(spec, before.tiles[pressed.row * cols + pressed.col] as number);
    return (cells, setup) => paint(setup, cells, tile);
  }
  const isOnStart = !isOnWall && covers(spec, start, pressed);
  const under = spec.marks.find((_, index) => !isOnWall && sameCell(marks[index], pressed));
  const held = tool === 'wall' || tool === 'brush' ? (isOnStart ? spec.start : under)?.name : tool;
  if (!held) return (cells, setup) => paint(setup, cells, Number(!isOnWall));
  // Each place is tried on the board as it was, so that a drag erases no wall that it only passes.
  return (cells) => {
    const end = cells.at(-1) ?? pressed;
    const cell = { row: clamp(end.row, 0, rows - 1), col: clamp(end.col, 0, cols - 1) };
    const index = spec.marks.findIndex(({ name }) => name === held);
    if (index >= 0) return placeMark(before, index, cell);
    const grip = isOnStart && start ? start.cell : pressed;
    return placeStart(before, {
      row: cell.row + grip.row - pressed.row,
      col: cell.col + grip.col - pressed.col,
    });
  };
}

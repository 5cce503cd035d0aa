// The plain values that cross the boundary to Rust.

export type PuzzleName = 'ricochet' | 'block';
export type GoalTest = 'dequeue' | 'discovery';
export type Move = 'up' | 'down' | 'left' | 'right' | 'cw' | 'ccw';
export type Refusal = 'cannot_move' | 'landing_wall' | 'swept_wall' | 'off_board';
export type EditRefusal = 'overlap' | 'no_room' | 'bad_size';
export type JudgeProblem = 'too_small' | 'too_large' | 'not_square' | 'own_marks' | 'unsolvable';

export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** Where the robot is: its top or left cell, and an index into its kind's `poses`. */
export interface Piece {
  readonly cell: Cell;
  readonly pose: number;
}

export interface Kind {
  readonly name: PuzzleName;
  /** For each way that the robot can lie, its last cell relative to its first. */
  readonly poses: readonly Cell[];
  readonly judge: { min_side: number; max_side: number; square: boolean; solvable: boolean };
}

/** A board that may lack its start or its goal. Never changed: an edit makes a new one. */
export interface Setup {
  readonly puzzle: PuzzleName;
  readonly rows: number;
  readonly cols: number;
  /** Row by row: 1 for a wall, 0 for a free cell. */
  readonly walls: Uint8Array;
  readonly start?: Piece | undefined;
  readonly goal?: Cell | undefined;
}

export type Edited = Setup | EditRefusal;

export interface SearchOptions {
  readonly order: string;
  readonly goalTest: GoalTest;
}

export interface Attempt {
  readonly move: Move;
  /** Where the robot comes to rest, or would if the move were legal. */
  readonly to: Piece;
  readonly refusal?: Refusal;
  /** The cell, on the board or off it, that refused the move. */
  readonly blocker?: Cell;
  readonly turn?: { readonly pivot: Cell; readonly swept: Cell };
  readonly passes_goal: boolean;
}

/** An attempt, with what the search made of it. */
export interface Explained {
  readonly attempt: Attempt;
  /** The entry that a legal move leads to. */
  readonly entry?: number;
  readonly is_new: boolean;
}

/** A stretch of the input text, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Something that the reader dropped or reinterpreted. */
export interface Note {
  readonly kind:
    | 'dropped'
    | 'dropped_more'
    | 'skipped'
    | 'size_line'
    | 'row_numbers'
    | 'padding'
    | 'joined'
    | 'split'
    | 'single_row'
    | 'commented'
    | 'ellipsis'
    | 'lower_case'
    | 'full_width';
  readonly span: Span;
  readonly count: number;
  /** The start of the text in `span`, made safe to show. */
  readonly excerpt?: string;
}

export interface Reading {
  readonly setup: Setup;
  readonly notes: Note[];
}

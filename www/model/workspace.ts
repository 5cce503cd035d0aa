import type { Piece, PuzzleName, Setup } from '../generated/types.ts';
import {
  type Desk,
  type Direction,
  deskWith,
  edited,
  loaded,
  merged,
  played,
  travelled,
  type Work,
} from './desk.ts';
import { Changes, Owner } from './owner.ts';

export interface Solution {
  readonly source: string;
  readonly language: string;
}

/** The user's solution of one puzzle. */
export interface Code extends Solution {
  /** What other tabs have written in its place, the latest first. */
  readonly others: readonly Solution[];
}

const NO_CODE: Code = { source: '', language: 'python', others: [] };
const OTHER_CODES = 3;

export interface Belongings {
  puzzle?: PuzzleName | undefined;
  desks: Partial<Record<PuzzleName, Desk>>;
  codes: Partial<Record<PuzzleName, Code>>;
}

/** All that the user has made, for each puzzle, and which puzzle is in hand. */
export class Workspace extends Owner<Belongings> {
  constructor(belongings: Belongings = { desks: {}, codes: {} }) {
    super(new Changes(), belongings);
  }

  get desk(): Desk | undefined {
    const { puzzle, desks } = this.state;
    return puzzle && desks[puzzle];
  }

  get setup(): Setup | undefined {
    return this.desk?.present.setup;
  }

  codeOf(puzzle: PuzzleName): Code {
    return this.state.codes[puzzle] ?? NO_CODE;
  }

  switchTo(puzzle: PuzzleName): void {
    this.set({ puzzle });
  }

  /** Puts a board on its puzzle's desk, and goes there. */
  load(setup: Setup, source: 'given' | 'brought'): void {
    this.takeUp({ setup, source, trail: [] });
  }

  /** As `load`, for a board that comes with its game, as a kept one does. */
  takeUp(work: Work): void {
    const { puzzle } = work.setup;
    const { desks } = this.state;
    const desk = desks[puzzle];
    this.set({ puzzle, desks: { ...desks, [puzzle]: desk ? loaded(desk, work) : deskWith(work) } });
  }

  edit(setup: Setup): void {
    this.#change(setup.puzzle, (desk) => edited(desk, setup));
  }

  travel(direction: Direction): void {
    this.#change(this.state.puzzle, (desk) => travelled(desk, direction));
  }

  play(trail: readonly Piece[]): void {
    this.#change(this.state.puzzle, (desk) => played(desk, trail));
  }

  mergeDesk(other: Desk): void {
    this.#change(other.present.setup.puzzle, (desk) => merged(desk, other));
  }

  writeCode(puzzle: PuzzleName, written: Partial<Solution>): void {
    this.#putCode(puzzle, { ...this.codeOf(puzzle), ...written });
  }

  /** Takes up one of the other tabs' solutions, and leaves this one among them. */
  swapCode(puzzle: PuzzleName, other: Solution): void {
    const own = this.codeOf(puzzle);
    this.#putCode(puzzle, withOthers(other, [own, ...own.others]));
  }

  mergeCode(puzzle: PuzzleName, other: Code): void {
    const own = this.codeOf(puzzle);
    this.#putCode(puzzle, withOthers(own, [other, ...other.others, ...own.others]));
  }

  #putCode(puzzle: PuzzleName, code: Code): void {
    this.set({ codes: { ...this.state.codes, [puzzle]: code } });
  }

  #change(puzzle: PuzzleName | undefined, change: (desk: Desk) => Desk): void {
    const { desks } = this.state;
    const desk = puzzle && desks[puzzle];
    if (desk) this.set({ desks: { ...desks, [puzzle]: change(desk) } });
  }
}

function withOthers(own: Solution, candidates: readonly Solution[]): Code {
  const bySource = new Map(candidates.map(({ source, language }) => [source, language]));
  const others = [...bySource]
    .filter(([source]) => source !== own.source && source.trim() !== '')
    .map(([source, language]) => ({ source, language }));
  return { source: own.source, language: own.language, others: others.slice(0, OTHER_CODES) };
}

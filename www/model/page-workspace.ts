import type { PuzzleName } from '../generated/types.ts';
import { DEFAULT_LANGUAGE } from '../languages/list.ts';
import { type BoardHistory, merged } from './board-history.ts';
import { nextStamp, type Play } from './plays.ts';
import { type Boards, Workspace } from './workspace.ts';

export interface Solution {
  readonly source: string;
  readonly language: string;
}

/** The user's solution of one puzzle. */
export interface Code extends Solution {
  /** What other tabs have written in its place, and what a paste has displaced, the latest first. */
  readonly others: readonly Solution[];
}

/** What a check said, in the checker's own text, and the solution that it said it about. */
export interface StoredVerdict {
  readonly about: Solution;
  readonly result: string;
}

const NO_CODE: Code = { source: '', language: DEFAULT_LANGUAGE, others: [] };
const OTHER_CODES = 3;

export interface Belongings extends Boards {
  codes: Partial<Record<PuzzleName, Code>>;
  verdicts: Partial<Record<PuzzleName, StoredVerdict>>;
}

/** The page's workspace: it has the user's code too, and takes in what other tabs have done. */
export class PageWorkspace extends Workspace<Belongings> {
  codeOf(puzzle: PuzzleName): Code {
    return this.state.codes[puzzle] ?? NO_CODE;
  }

  verdictOf(puzzle: PuzzleName): StoredVerdict | undefined {
    return this.state.verdicts[puzzle];
  }

  switchTo(puzzle: PuzzleName): void {
    this.set({ puzzle });
  }

  /** Goes to the board of one of the unfinished games, with that game in hand. */
  resume(play: Play): void {
    this.changes.make(() => {
      this.load(play.setup, 'given');
      this.change(play.setup.puzzle, (boardHistory) => {
        const others = boardHistory.plays.filter((other) => other !== play);
        return {
          ...boardHistory,
          plays: [{ ...play, stamp: nextStamp(boardHistory.plays) }, ...others],
        };
      });
    });
  }

  mergeHistory(other: BoardHistory): void {
    this.change(other.present.setup.puzzle, (boardHistory) => merged(boardHistory, other));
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

  keepVerdict(puzzle: PuzzleName, verdict: StoredVerdict | undefined): void {
    const kept = verdict && {
      about: { source: verdict.about.source, language: verdict.about.language },
      result: verdict.result,
    };
    this.changes.make(() => {
      // A verdict is stored beside the code, so there has to be some, however empty.
      this.#putCode(puzzle, this.codeOf(puzzle));
      this.set({ verdicts: { ...this.state.verdicts, [puzzle]: kept } });
    });
  }

  #putCode(puzzle: PuzzleName, code: Code): void {
    this.set({ codes: { ...this.state.codes, [puzzle]: code } });
  }
}

function withOthers(own: Solution, candidates: readonly Solution[]): Code {
  const bySource = new Map(candidates.map(({ source, language }) => [source, language]));
  const others = [...bySource]
    .filter(([source]) => source !== own.source && source.trim() !== '')
    .map(([source, language]) => ({ source, language }));
  return { source: own.source, language: own.language, others: others.slice(0, OTHER_CODES) };
}

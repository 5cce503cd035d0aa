// Everything that is timed in this process, on the judge's own JavaScript values.
import type { Answer } from '../www/generated/types.ts';
import type { PuzzleName } from '../www/index.ts';
import { expertBlock, expertRicochet } from './baselines/expert.ts';
import { libraryMaze } from './baselines/pathfinding.ts';
import {
  textbookBlock,
  textbookDiagonal,
  textbookIslands,
  textbookLever,
  textbookMaze,
  textbookOranges,
  textbookRaceway,
  textbookRicochet,
} from './baselines/textbook.ts';
import { type Contender, inProcess } from './measure.ts';
import { product } from './product.ts';
import { asNumbers, asStrings, hasNumbers, type Workload } from './workloads.ts';

type Contenders = Record<'ours' | 'traced' | 'textbook' | 'floor', Contender> &
  Record<'expert' | 'library', Contender | undefined>;

interface Baselines<Board> {
  readonly textbook: Solve<Board>;
  readonly expert?: Solve<Board>;
  readonly library?: Solve<Board>;
}

const BASELINES = {
  ricochet: { textbook: textbookRicochet, expert: expertRicochet },
  block: { textbook: textbookBlock, expert: expertBlock },
  maze: { textbook: textbookMaze, library: libraryMaze },
  lever: { textbook: textbookLever },
  raceway: { textbook: textbookRaceway },
  islands: { textbook: textbookIslands },
  oranges: { textbook: textbookOranges },
  diagonal: { textbook: textbookDiagonal },
};

export function contenders(workload: Workload): Contenders {
  const { puzzle } = workload;
  return hasNumbers(puzzle)
    ? on(puzzle, asNumbers(workload), BASELINES[puzzle], readNumbers)
    : on(puzzle, asStrings(workload), BASELINES[puzzle], readStrings);
}

function on<Board extends string[] | number[][]>(
  puzzle: PuzzleName,
  boards: Board[],
  { textbook, expert, library }: Baselines<Board>,
  read: Solve<Board>,
): Contenders {
  const floor = inProcess(boards, read);
  return {
    ours: inProcess<Board>(boards, product[`solve_${puzzle}`]),
    traced: inProcess(boards, (board) => product.trace(board, { puzzle }).answer),
    textbook: inProcess(boards, textbook),
    expert: expert && inProcess(boards, expert),
    library: library && inProcess(boards, library),
    floor: () => ({ microsPerBoard: floor().microsPerBoard }),
  };
}

type Solve<Board> = (board: Board) => Answer;

const encoder = new TextEncoder();
const bytes = new Uint8Array(2 ** 20);

/**
 * The engine's own copy, which on all but tiny boards beats any loop over the characters. It is
 * quickest for small boards joined whole, and for large ones a row at a time.
 */
function readStrings(board: string[]): number {
  let count = 0;
  for (const text of board.length > 100 ? board : [board.join('')]) {
    count += encoder.encodeInto(text, bytes).written;
  }
  return count;
}

function readNumbers(board: number[][]): number {
  let sum = 0;
  for (const row of board) {
    for (let col = 0; col < row.length; col++) sum += row[col] as number;
  }
  return sum;
}

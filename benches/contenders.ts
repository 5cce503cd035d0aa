// Everything that is timed in this process, on the judge's own JavaScript values.
import {
  textbookBlock,
  textbookLever,
  textbookMaze,
  textbookRicochet,
} from './baselines/textbook.ts';
import { type Contender, inProcess } from './measure.ts';
import { product } from './product.ts';
import { asNumbers, asStrings, type Workload } from './workloads.ts';

type Contenders = Record<'ours' | 'traced' | 'textbook' | 'floor', Contender>;

const TEXTBOOK = {
  ricochet: textbookRicochet,
  block: textbookBlock,
  maze: textbookMaze,
  lever: textbookLever,
};

export function contenders(workload: Workload): Contenders {
  const { puzzle } = workload;
  const ours = product[`solve_${puzzle}`];
  return puzzle === 'block' || puzzle === 'maze'
    ? on(puzzle, asNumbers(workload), ours, TEXTBOOK[puzzle], readNumbers)
    : on(puzzle, asStrings(workload), ours, TEXTBOOK[puzzle], readStrings);
}

function on<Board extends string[] | number[][]>(
  puzzle: Workload['puzzle'],
  boards: Board[],
  ...[ours, textbook, read]: [Solve<Board>, Solve<Board>, Solve<Board>]
): Contenders {
  const floor = inProcess(boards, read);
  return {
    ours: inProcess(boards, ours),
    traced: inProcess(boards, (board) => product.trace(board, { puzzle }).answer),
    textbook: inProcess(boards, textbook),
    floor: () => ({ microsPerBoard: floor().microsPerBoard }),
  };
}

type Solve<Board> = (board: Board) => number;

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

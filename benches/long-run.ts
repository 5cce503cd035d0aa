// A much longer run than the checker's, on other boards and with none of its code.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomRows, seeded } from '../tests/support/random.ts';
import { Referee } from '../tests/support/referee.ts';
import { compiledRunner } from './long-run-compiled.ts';
import { branchingMaze } from './terrain.ts';

export const LONG_RUN_BOARDS = 10_000;
const LIMIT_MS = 90_000;
const LEAST_SIDE: Record<string, number> = { ricochet: 3, block: 5, maze: 1, lever: 5 };

const JAVASCRIPT = `const { readFileSync } = require('node:fs');
const load = new Function('console', readFileSync(process.argv[1], 'utf8') + ';return solution');
for (const [board, expected] of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
  if (load({ log() {} })(board) !== expected) process.exit(1);
}`;

/** Whether a solution gives a wrong answer, crashes or does not finish. */
export async function failsLongRun(path: string, puzzle: string, folder: string): Promise<boolean> {
  const boards = join(folder, `${puzzle}.json`);
  if (!existsSync(boards)) writeFileSync(boards, JSON.stringify(boardsOf(puzzle)));
  const [program, ...args] = path.endsWith('.py')
    ? ['python3', 'benches/long-run.py', path, boards]
    : path.endsWith('.js')
      ? [process.execPath, '-e', JAVASCRIPT, path, boards]
      : await compiledRunner(path, boards, puzzle);
  const [status] = await once(
    spawn(program, args, { stdio: 'ignore', timeout: LIMIT_MS }),
    'close',
  );
  return status !== 0;
}

/** Most are up to 12 a side, one in fifty up to 40, and a few 100. */
function boardsOf(puzzle: string): [unknown, number][] {
  const [random, least, boards]: [ReturnType<typeof seeded>, number, [unknown, number][]] = [
    seeded(99),
    LEAST_SIDE[puzzle] ?? 5,
    [],
  ];
  while (boards.length < LONG_RUN_BOARDS) {
    const most = boards.length % 50 === 49 ? 40 : 12;
    const side = () =>
      boards.length % 2500 === 2499 ? 100 : least + random.below(most - least + 1);
    const height = side();
    const width = puzzle === 'block' ? height : side();
    if (height * width < 2) continue;
    const isDug = puzzle === 'block' && random.below(10) === 0;
    const rows = isDug
      ? branchingMaze(2)(height, random).map((row) => row.join(''))
      : randomRows(random, puzzle, height, width, 0.4 * random.next());
    if (puzzle === 'maze') rows.push(`${rows.pop()?.slice(0, -1)}1`);
    const answer = new Referee(puzzle, rows).answer();
    const isNumbers = puzzle === 'block' || puzzle === 'maze';
    if (answer >= 0 || puzzle !== 'block')
      boards.push([isNumbers ? rows.map((row) => [...row].map(Number)) : rows, answer]);
  }
  return boards;
}

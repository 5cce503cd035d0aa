// How long the counterexample finder takes on each of the tests' solutions, and what it comes to.
import { BLOCK_JS, RICOCHET_JS, WRONG } from '../tests/support/suspect-solutions.ts';
import { find_counterexample, type PuzzleName } from '../www/check/index.ts';

const SEEDS = 10;

const solutions = {
  ...WRONG,
  'right ricochet': { puzzle: 'ricochet', source: RICOCHET_JS },
  'right block': { puzzle: 'block', source: BLOCK_JS },
};

console.log('| Solution | Median ms | Worst ms | Longer side |\n|---|---|---|---|');
for (const [name, { puzzle, source }] of Object.entries(solutions)) {
  const [times, sides]: [number[], number[]] = [[], []];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const run = new Function(`${source}; return solution`)();
    const before = process.cpuUsage();
    const found = await find_counterexample(puzzle as PuzzleName, run, { seed });
    const { user, system } = process.cpuUsage(before);
    times.push(Math.round((user + system) / 1000));
    if (found) sides.push(Math.max(found.board.length, found.board[0]?.length ?? 0));
  }
  times.sort((a, b) => a - b);
  const size = sides.length > 0 ? `${Math.min(...sides)} to ${Math.max(...sides)}` : '';
  const missed = sides.length < SEEDS ? ` nothing found for ${SEEDS - sides.length} seeds` : '';
  console.log(`| ${name} | ${times[SEEDS / 2]} | ${times.at(-1)} | ${size}${missed} |`);
}

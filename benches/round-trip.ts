// The page's round trip without the page. It is bundled before use, for the sources that it imports as text.
import { readFile } from 'node:fs/promises';
import { runAtJudge } from '../tests/support/judge.ts';
import { loadChecker } from '../www/check/engine.ts';
import { type CompiledSolution, firstProgram, RoundTrip } from '../www/check/trip/trip.ts';
import { init } from '../www/engine/load.ts';
import { loadParser } from '../www/languages/shared/parser.ts';

export async function accuses(solution: CompiledSolution): Promise<boolean> {
  await Promise.all([init(), loadChecker()]);
  const { language, puzzle } = solution;
  const parse = await loadParser(language, (file) => readFile(`dist/site/parsers/${file}`));
  const trip = new RoundTrip(solution, parse);
  const result = trip.read((await runAtJudge(language, puzzle, trip.program(firstProgram()))).text);
  return typeof result === 'object' && result.report.verdict === 'fails';
}

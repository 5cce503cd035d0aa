// The page's round trip without the page. It is bundled before use, for the sources that it imports as text.
import { readFile } from 'node:fs/promises';
import { runAtJudge } from '../tests/support/judge.ts';
import { loadParser } from '../www/check/compiled/parser.ts';
import { FIRST_LEG, RoundTrip, type Traveller } from '../www/check/compiled/trip/trip.ts';
import { loadFinder } from '../www/check/engine.ts';
import { init } from '../www/engine/load.ts';

export async function accuses(traveller: Traveller): Promise<boolean> {
  await Promise.all([init(), loadFinder()]);
  const { language, puzzle } = traveller;
  const parse = await loadParser(language, (file) => readFile(`dist/site/parsers/${file}`));
  const trip = new RoundTrip(traveller, parse);
  const result = trip.read((await runAtJudge(language, puzzle, trip.program(FIRST_LEG))).text);
  return typeof result === 'object' && result.report.failure !== undefined;
}

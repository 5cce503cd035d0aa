// The round trip without the page.
import { readFile } from 'node:fs/promises';
import { loadChecker } from '../../www/check/engine.ts';
import { firstProgram, RoundTrip } from '../../www/check/trip/trip.ts';
import { init } from '../../www/engine/load.ts';
import { loadParser } from '../../www/languages/shared/parser.ts';
import { runAtJudge } from './judge.ts';

export const parserOf = (language) =>
  loadParser(language, (file) => readFile(`dist/site/parsers/${file}`));

export async function tripOf(language, puzzle, source) {
  await Promise.all([init(), loadChecker()]);
  return new RoundTrip({ source, language, puzzle }, await parserOf(language));
}

/** The report of the last trip. On a busy machine it takes several to run every board. */
export async function travel(language, puzzle, source, way = 'judge') {
  const trip = await tripOf(language, puzzle, source);
  for (let id = firstProgram(); ; ) {
    const { text } = await runAtJudge(language, puzzle, trip.program(id), way);
    const found = trip.read(text);
    if (typeof found === 'string') throw new Error(`${found}: ${text}`);
    if (!found.next?.resumes) return found.report;
    id = found.next;
  }
}

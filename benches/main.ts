// `npm run bench [-- SECTION... PUZZLE... --each]` prints the tables of docs/performance.md.
import { cpus, platform } from 'node:os';
import { fail } from '../scripts/run.ts';
import type { PuzzleName } from '../www/index.ts';
import { edits, firstPicture, huge } from './sections/browser.ts';
import { cliffs } from './sections/cliffs.ts';
import { finder } from './sections/finder.ts';
import { frames } from './sections/frames.ts';
import { memory } from './sections/memory.ts';
import { mutation } from './sections/mutation.ts';
import { native } from './sections/native.ts';
import { answers } from './sections/solvers.ts';
import { trace } from './sections/trace.ts';
import { verdicts } from './sections/verdict.ts';
import { PUZZLES } from './workloads.ts';

/** A section prints its own tables, with the help of report.ts. */
const SECTIONS: Record<string, (puzzles: readonly PuzzleName[]) => void | Promise<void>> = {
  answers,
  trace,
  native,
  cliffs,
  memory,
  edits,
  huge,
  frames,
  picture: firstPicture,
  finder,
  verdicts,
  mutation,
};

const words = process.argv.slice(2);
const known = [...Object.keys(SECTIONS), ...PUZZLES, '--each'];
const unknown = words.find((word) => !known.includes(word));
if (unknown) fail(`"${unknown}" is none of these: ${known.join(', ')}.`);

function namedOrAll<Name extends string>(all: readonly Name[]): readonly Name[] {
  const named = all.filter((name) => words.includes(name));
  return named.length > 0 ? named : all;
}

const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${platform()}`;
console.log(`Measured on ${machine}, with Node ${process.versions.node}.`);
for (const name of namedOrAll(Object.keys(SECTIONS))) await SECTIONS[name]?.(namedOrAll(PUZZLES));

// `npm run bench [-- SECTION...]` prints the tables of docs/performance.md.
import { cpus, platform } from 'node:os';
import { fail } from '../scripts/run.ts';
import { browser } from './sections/browser.ts';
import { cliffs } from './sections/cliffs.ts';
import { finder } from './sections/finder.ts';
import { memory } from './sections/memory.ts';
import { mutation } from './sections/mutation.ts';
import { native } from './sections/native.ts';
import { againstJs, block } from './sections/solvers.ts';
import { trace } from './sections/trace.ts';

/** A section prints its own tables, with the help of report.ts. */
const SECTIONS: Record<string, () => void | Promise<void>> = {
  ricochet: () => againstJs('ricochet'),
  block,
  maze: () => againstJs('maze'),
  lever: () => againstJs('lever'),
  trace,
  native,
  cliffs,
  memory,
  browser,
  finder,
  mutation,
};

const known = Object.keys(SECTIONS);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.includes(name));
if (unknown) fail(`There is no section "${unknown}". The sections are: ${known.join(', ')}.`);

const machine = `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${platform()}`;
console.log(`Measured on ${machine}, with Node ${process.versions.node}.`);
for (const name of asked.length > 0 ? asked : known) await SECTIONS[name]?.();

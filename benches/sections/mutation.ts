// How the command does on mutants of right solutions: see docs/checker-internals.md.
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/build/bundle.ts';
import { CORPUS, type Specimen } from '../../tests/support/corpus.ts';
import { seeded } from '../../tests/support/random.ts';
import { type Claim, type Queued, Referee } from '../../tests/support/referee.ts';
import { LANGUAGES } from '../../www/generated/languages.ts';
import type { PuzzleName } from '../../www/generated/types.ts';
import { isCompiled } from '../../www/languages/compiled.ts';
import { CODE_LANGUAGES } from '../../www/languages/list.ts';
import { cellsIn, type Run } from '../../www/model/run.ts';
import { failsLongRun } from '../long-run.ts';
import { type Mutant, mutantsOf } from '../mutants.ts';
import { figure, printRow, printTable } from '../report.ts';
import { judgeSentences } from '../sentences.ts';

const EACH = Number(process.env.MUTANTS ?? 10);
/** Each costs several runs of a compiler. */
const EACH_COMPILED = Number(process.env.COMPILED_MUTANTS ?? 2);
const SEED = Number(process.env.MUTANT_SEED ?? 5);
const TIME_LIMIT = ['--time-limit', '3'];

interface Verdict {
  readonly name: string;
  readonly language: string;
  readonly result:
    | 'unusable'
    | 'right'
    | 'missed'
    | 'unsure'
    | 'wrong answer'
    | 'crash'
    | 'time-out';
  readonly claim?: 'true' | 'false' | undefined;
  /** What it said of the search, and whether that is true. */
  readonly sentences?: [string, boolean][];
  /** Where among the cause's lines a changed one stands, or -1. */
  readonly rank?: number;
  readonly isNamed?: boolean;
  /** Whether the page's round trip accused it. */
  readonly isCaughtByTrip?: boolean;
  readonly ms: number;
}

export async function mutation(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'bfs-mutants-'));
  const random = seeded(SEED);
  const jobs = CORPUS.flatMap((specimen) =>
    mutantsOf(
      specimen.source,
      isCompiled(specimen.language) ? EACH_COMPILED : EACH,
      random,
      specimen.language,
    ).map((mutant) => ({ specimen, mutant })),
  ).entries();
  const outfile = join(folder, 'round-trip.mjs');
  await bundle({ entryPoints: ['benches/round-trip.ts'], outfile, platform: 'node' });
  const { accuses }: typeof import('../round-trip.ts') = await import(pathToFileURL(outfile).href);
  const verdicts: Verdict[] = [];
  const work = async () => {
    for (const [index, { specimen, mutant }] of jobs) {
      const { language, puzzle } = specimen;
      let verdict = await judge(specimen, mutant, folder, index);
      if (isCompiled(language) && verdict.result !== 'unusable') {
        const isCaughtByTrip = await accuses({
          source: mutant.source,
          language,
          puzzle: puzzle as PuzzleName,
        });
        if (isCaughtByTrip === (verdict.result === 'right') && verdict.result !== 'unsure')
          console.error(`${verdict.name}: ${verdict.result}, but not so by the round trip`);
        verdict = { ...verdict, isCaughtByTrip };
      }
      const isShort =
        verdict.result === 'missed' ||
        verdict.claim === 'false' ||
        (verdict.result === 'wrong answer' && !verdict.claim);
      if (isShort)
        console.error(`${verdict.name}: ${verdict.result}, divergence ${verdict.claim ?? 'none'}`);
      for (const [sentence, isTrue] of verdict.sentences ?? [])
        if (!isTrue) console.error(`${verdict.name}: not borne out: ${sentence}`);
      verdicts.push(verdict);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  rmSync(folder, { recursive: true });

  printTable(
    `${EACH} mutants of each script, and ${EACH_COMPILED} of each other solution`,
    'Language',
    'Wrong',
    'Caught',
    'By the round trip',
    'Line in the cause',
    'First',
    'Named',
    'Wrong answers',
    'With a true divergence',
    'False divergences',
    'Sentences',
    'False',
    'Median, ms',
  );
  for (const language of CODE_LANGUAGES) {
    const wrong = verdicts.filter(
      (it) => it.language === language && it.result !== 'right' && it.result !== 'unusable',
    );
    const answers = wrong.filter(({ result }) => result === 'wrong answer');
    const sentences = wrong.flatMap((it) => it.sentences ?? []);
    const share = (part: Verdict[], whole: Verdict[]) =>
      `${part.length} (${figure((100 * part.length) / whole.length)}%)`;
    const times = wrong.map(({ ms }) => ms).sort((a, b) => a - b);
    printRow(
      LANGUAGES[language].name,
      `${wrong.length}`,
      share(
        wrong.filter(({ result }) => result !== 'missed' && result !== 'unsure'),
        wrong,
      ),
      isCompiled(language)
        ? share(
            wrong.filter((it) => it.isCaughtByTrip),
            wrong,
          )
        : '',
      share(
        wrong.filter(({ rank = -1 }) => rank >= 0),
        wrong,
      ),
      share(
        wrong.filter(({ rank }) => rank === 0),
        wrong,
      ),
      `${wrong.filter(({ isNamed }) => isNamed).length}`,
      `${answers.length}`,
      share(
        answers.filter(({ claim }) => claim === 'true'),
        answers,
      ),
      `${wrong.filter(({ claim }) => claim === 'false').length}`,
      `${sentences.length}`,
      `${sentences.filter(([, isTrue]) => !isTrue).length}`,
      figure(times[times.length >> 1] ?? 0),
    );
  }
}

async function judge(
  { puzzle, file, language, roles, origin }: Specimen,
  { source, change, lines }: Mutant,
  folder: string,
  index: number,
): Promise<Verdict> {
  const fileOf = (name: string) => join(folder, `${index}-${name}`);
  const path = fileOf(file);
  writeFileSync(path, source);
  const start = performance.now();
  const checked = await command<Found>(fileOf('check.html'), 'check', path, '--puzzle', puzzle);
  const found = checked.json;
  const known = { name: `${puzzle}/${file}, ${change}`, language, ms: performance.now() - start };
  if (found === undefined) return { ...known, result: 'unusable' };
  if (found === null || 'unsure' in found) {
    const isWrong = await failsLongRun(path, puzzle, folder);
    return { ...known, result: !isWrong ? 'right' : found ? 'unsure' : 'missed' };
  }

  const { board, expected, actual, divergence, cause } = found;
  const rank = cause?.lines.findIndex((line) => lines.includes(line)) ?? -1;
  if (cause?.name) console.error(`${known.name}: ${cause.name}: ${checked.said.split('\n')[0]}`);
  const rows = board.map((row) => (typeof row === 'string' ? row : row.join('')));
  const referee = new Referee(puzzle, rows);
  if (referee.answer() !== expected) throw new Error(`${known.name}: the answers disagree`);
  const result = 'actual' in found ? 'wrong answer' : 'error' in found ? 'crash' : 'time-out';
  // What it says is held against the entries as the solution's author says that they are.
  writeFileSync(fileOf('board.txt'), rows.join('/'));
  const told = await command<{ states: Queued[] | null }>(
    fileOf('told.html'),
    ...['replay', path, '--puzzle', puzzle, '--board', fileOf('board.txt')],
    ...['--entries', roles.join(), '--from', origin],
  );
  const run = told.json?.states ? told.run : checked.run;
  // A search that took nothing from its queue has no run to play.
  const states =
    run?.entries.map(({ state, parent }) => ({
      cells: cellsIn(state).map(({ row, col }) => [row, col]),
      parent,
    })) ??
    told.json?.states ??
    [];
  const evidence = { referee, source, expected, actual, divergence, run, writing: checked.run };
  return {
    ...known,
    result,
    rank,
    isNamed: !!cause?.name,
    claim: !divergence ? undefined : referee.upholds(divergence, states) ? 'true' : 'false',
    sentences: judgeSentences(checked.said, evidence),
  };
}

type Found =
  | { unsure: unknown }
  | {
      board: (string | number[])[];
      expected: number;
      actual?: unknown;
      divergence: Claim | null;
      cause: { lines: number[]; name: string | null } | null;
    };

interface Printed<T> {
  /** There is none if the source cannot be run. */
  readonly json: T | null | undefined;
  readonly said: string;
  readonly run: Run | undefined;
}

/** What the built command prints, and the run in the replay that it writes to `output`. */
function command<T>(output: string, ...args: string[]): Promise<Printed<T>> {
  return new Promise((resolve) => {
    const all = ['dist/cli.js', ...args, '--json', '-o', output, ...TIME_LIMIT];
    execFile(process.execPath, all, { maxBuffer: 2 ** 28 }, (_, printed, said) => {
      const page = existsSync(output) ? readFileSync(output, 'utf8') : '';
      const { run } = JSON.parse(/id="replay">(.*?)<\/script>/.exec(page)?.[1] ?? '{}');
      resolve({ json: printed ? JSON.parse(printed) : undefined, said, run });
    });
  });
}

// How the command does on single-token mutants of right solutions: see docs/replay.md.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/build/bundle.ts';
import { CORPUS, type Specimen } from '../../tests/support/corpus.ts';
import { seeded } from '../../tests/support/random.ts';
import { type Claim, type Queued, Referee } from '../../tests/support/referee.ts';
import type { PuzzleName } from '../../www/generated/types.ts';
import { CODE_LANGUAGES, isCompiled } from '../../www/i18n/lang.ts';
import { LANGUAGE_NAMES } from '../../www/i18n/page.ts';
import { failsLongRun } from '../long-run.ts';
import { type Mutant, mutantsOf } from '../mutants.ts';
import { figure, printRow, printTable } from '../report.ts';

const EACH = Number(process.env.MUTANTS ?? 10);
/** Each costs several runs of a compiler. */
const EACH_COMPILED = Number(process.env.COMPILED_MUTANTS ?? 2);
const SEED = Number(process.env.MUTANT_SEED ?? 5);
const TIME_LIMIT = ['--time-limit', '3'];

interface Verdict {
  readonly name: string;
  readonly language: string;
  readonly result: 'unusable' | 'right' | 'missed' | 'wrong answer' | 'crash' | 'time-out';
  readonly claim?: 'true' | 'false' | undefined;
  /** Whether the page's round trip accused it. */
  readonly isCaughtByTrip?: boolean;
  readonly ms: number;
}

export async function mutation(): Promise<void> {
  const [folder, random] = [mkdtempSync(join(tmpdir(), 'bfs-mutants-')), seeded(SEED)];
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
        if (isCaughtByTrip === (verdict.result === 'right'))
          console.error(`${verdict.name}: ${verdict.result}, but not so by the round trip`);
        verdict = { ...verdict, isCaughtByTrip };
      }
      const isShort =
        verdict.result === 'missed' ||
        verdict.claim === 'false' ||
        (verdict.result === 'wrong answer' && !verdict.claim);
      if (isShort)
        console.error(`${verdict.name}: ${verdict.result}, divergence ${verdict.claim ?? 'none'}`);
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
    'Wrong answers',
    'With a true divergence',
    'False divergences',
    'Median, ms',
  );
  for (const language of CODE_LANGUAGES) {
    const wrong = verdicts.filter(
      (it) => it.language === language && it.result !== 'right' && it.result !== 'unusable',
    );
    const answers = wrong.filter(({ result }) => result === 'wrong answer');
    const share = (part: Verdict[], whole: Verdict[]) =>
      `${part.length} (${figure((100 * part.length) / whole.length)}%)`;
    const times = wrong.map(({ ms }) => ms).sort((a, b) => a - b);
    printRow(
      LANGUAGE_NAMES[language],
      `${wrong.length}`,
      share(
        wrong.filter(({ result }) => result !== 'missed'),
        wrong,
      ),
      isCompiled(language)
        ? share(
            wrong.filter((it) => it.isCaughtByTrip),
            wrong,
          )
        : '',
      `${answers.length}`,
      share(
        answers.filter(({ claim }) => claim === 'true'),
        answers,
      ),
      `${wrong.filter(({ claim }) => claim === 'false').length}`,
      figure(times[times.length >> 1] ?? 0),
    );
  }
}

async function judge(
  { puzzle, file, language, roles, origin }: Specimen,
  { source, change }: Mutant,
  folder: string,
  index: number,
): Promise<Verdict> {
  const [path, boardPath] = [join(folder, `${index}-${file}`), join(folder, `${index}.txt`)];
  writeFileSync(path, source);
  const start = performance.now();
  const found = await command<{
    board: (string | number[])[];
    expected: number;
    divergence: Claim | null;
  }>('check', path, '--puzzle', puzzle);
  const known = {
    name: `${puzzle}/${file}, ${change}`,
    language,
    ms: performance.now() - start,
  };
  if (found === undefined) return { ...known, result: 'unusable' };
  if (found === null)
    return { ...known, result: (await failsLongRun(path, puzzle, folder)) ? 'missed' : 'right' };

  const rows = found.board.map((row) => (typeof row === 'string' ? row : row.join('')));
  const referee = new Referee(puzzle, rows);
  if (referee.answer() !== found.expected) throw new Error(`${known.name}: the answers disagree`);
  const result = 'actual' in found ? 'wrong answer' : 'error' in found ? 'crash' : 'time-out';
  if (!found.divergence) return { ...known, result };
  // The claim is held against the entries as the solution's author says that they are.
  writeFileSync(boardPath, rows.join('/'));
  const replay = (...told: string[]) =>
    command<{ states: Queued[] | null }>(
      'replay',
      path,
      '--puzzle',
      puzzle,
      '--board',
      boardPath,
      ...told,
    );
  const states =
    (await replay('--entries', roles.join(), '--from', origin))?.states ?? (await replay())?.states;
  return {
    ...known,
    result,
    claim: referee.upholds(found.divergence, states ?? []) ? 'true' : 'false',
  };
}

/** What the built command prints, or nothing if it cannot run the source. */
function command<T>(...args: string[]): Promise<T | null | undefined> {
  return new Promise((resolve) => {
    const all = ['dist/cli.js', ...args, '--json', ...TIME_LIMIT];
    execFile(process.execPath, all, { maxBuffer: 2 ** 28 }, (_, printed) =>
      resolve(printed ? JSON.parse(printed) : undefined),
    );
  });
}

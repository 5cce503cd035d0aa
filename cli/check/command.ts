import { extname } from 'node:path';
import { describeProblem, describeProgress, summarize } from '../../www/check/describe.ts';
import {
  DEFAULT_TIME_LIMIT_SECONDS,
  examine,
  MAX_TIME_LIMIT_SECONDS,
  type Report,
} from '../../www/check/examine.ts';
import { DEFAULT_SEED, MAX_BUDGET, toCounterexample } from '../../www/check/finder.ts';
import { SourceError, Supervisor } from '../../www/check/supervisor.ts';
import { writeLiteral } from '../../www/engine/print.ts';
import { CHECKS } from '../../www/generated/checks.ts';
import type { Cell } from '../../www/generated/types.ts';
import { checkWords } from '../../www/i18n/check.ts';
import {
  type Command,
  InputError,
  integerOption,
  parseCommandLine,
  UsageError,
} from '../command.ts';
import { PUZZLE_CHOICES, puzzleFlag, readInput } from '../input.ts';
import { LANGUAGES } from './languages.ts';
import { Workspace } from './workspace.ts';

const words = checkWords.en;
const PROGRESS_EVERY_MS = 100;

const OPTIONS = {
  puzzle: { type: 'string' },
  seed: { type: 'string' },
  budget: { type: 'string' },
  'time-limit': { type: 'string' },
  json: { type: 'boolean' },
} as const;

export const check: Command = {
  usage: 'check SOURCE --puzzle NAME [--seed N] [--budget N] [--time-limit SECONDS] [--json]',
  summary: 'Look for a small board on which a solution is wrong',
  help: `SOURCE is a .js, .py, .cpp, .java or .kt file with a solution function, as it would
be submitted. It is compiled with your own toolchain, and runs with your own rights
and no sandbox: check only files that you trust.

  --puzzle NAME         ${PUZZLE_CHOICES}
  --seed N              which boards are tried (default: ${DEFAULT_SEED})
  --budget N            how many, not counting those tried while shrinking (default: 1000)
  --time-limit SECONDS  for each board (default: ${DEFAULT_TIME_LIMIT_SECONDS})
  --json                print null, or {board, expected} with actual, error or timed_out

Exit status: 0 if every board agreed, 1 if one failed, 2 if SOURCE cannot be run.`,

  async run(args) {
    const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
    const [path] = positionals;
    const puzzle = puzzleFlag(values.puzzle);
    if (path === undefined) throw new UsageError('Name the SOURCE file to check');
    if (puzzle === undefined)
      throw new UsageError(`Say which puzzle it solves: --puzzle ${PUZZLE_CHOICES}`);
    const seed = integerOption('--seed', values.seed, Number.MAX_SAFE_INTEGER);
    const budget = integerOption('--budget', values.budget, MAX_BUDGET);
    if (budget === 0) throw new UsageError('--budget must be at least 1');
    const timeLimitMs = timeLimitOption(values['time-limit']) * 1000;
    const language = LANGUAGES[extname(path).toLowerCase()];
    if (!language)
      throw new UsageError(`SOURCE must be a .js, .py, .cpp, .java or .kt file, not '${path}'`);
    const text = await readInput(path);

    const workspace = new Workspace();
    const status = statusLine();
    let report: Report;
    try {
      status.show(words.progress.compiling);
      const launch = await language({ path, text, puzzle }, workspace);
      report = await examine(new Supervisor(launch), {
        ...{ puzzle, seed, budget, timeLimitMs },
        onProgress: (progress) => status.show(describeProgress(progress, words)),
      });
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      throw new InputError(`${path}: ${describeProblem(error.problem, words)}`);
    } finally {
      status.clear();
      workspace.close();
    }
    print(report, values.json);
    if (report.failure && CHECKS[puzzle].looksForeign(text)) console.error(words.otherPuzzle);
    return report.failure ? 1 : 0;
  },
};

function timeLimitOption(value: string | undefined): number {
  const seconds = Number(value ?? DEFAULT_TIME_LIMIT_SECONDS);
  if (seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS) return seconds;
  throw new UsageError(
    `--time-limit must be above 0 and at most ${MAX_TIME_LIMIT_SECONDS}, not '${value}'`,
  );
}

/** One line that is written over, and only on a terminal. */
function statusLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  const write = (text: string) => stderr.isTTY && stderr.write(`\r\x1b[K${text}`);
  let latest = '';
  // On a timer, so that a board that takes long is the one that is named.
  const timer = setInterval(
    () => write(latest.slice(0, (stderr.columns || 80) - 1)),
    PROGRESS_EVERY_MS,
  );
  return {
    show(text) {
      latest = text;
    },
    clear() {
      clearInterval(timer);
      write('');
    },
  };
}

function print(report: Report, asJson = false): void {
  const { failure, diagnosis } = report;
  const { title, answers, details, notes } = summarize(report, words);
  if (failure && diagnosis?.illegal) {
    const place = ({ row, col }: Cell): string => `(${row}, ${col})`;
    const fault = CHECKS[failure.setup.puzzle].illegalMove(diagnosis.illegal, place);
    details.push(`Counting from 0, ${fault}.`);
  }
  if (asJson) {
    console.log(JSON.stringify(failure ? toCounterexample(failure) : null));
    notes.unshift(...details);
  } else if (failure) {
    const board = failure.rows.map((row) => `  ${row}`).join('\n');
    const testCase = `As a test case: ${writeLiteral(failure.setup, 'json')}`;
    console.log(
      [`${title}: ${answers}.`, board, details.join('\n'), testCase].filter(Boolean).join('\n\n'),
    );
  } else {
    console.log(`${title}. ${details.join(' ')}`);
  }
  for (const note of notes) console.error(note);
}

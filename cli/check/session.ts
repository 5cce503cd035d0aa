// What `check` and `replay` share: their options, and a source made ready to run.
import { cleanSource, type Repair } from '../../www/check/clean-source.ts';
import { cluesIn } from '../../www/check/clues.ts';
import { describeProgress } from '../../www/check/describe.ts';
import { describeProblem } from '../../www/check/describe-source.ts';
import {
  type Checked,
  candidates,
  loadChecker,
  resemblanceOfUnfit,
} from '../../www/check/engine.ts';
import {
  DEFAULT_TIME_LIMIT_SECONDS,
  examine,
  MAX_TIME_LIMIT_SECONDS,
  type Task,
} from '../../www/check/examine.ts';
import { SourceError, Supervisor } from '../../www/check/supervisor.ts';
import { PUZZLE_NAMES, type PuzzleName, type Role, type Roles } from '../../www/generated/types.ts';
import { WORDS } from '../../www/generated/words.ts';
import { type CheckWords, checkWords } from '../../www/i18n/check.ts';
import { LANGS } from '../../www/i18n/lang.ts';
import { replayWords } from '../../www/i18n/replay.ts';
import { isCompiled } from '../../www/languages/compiled.ts';
import { CompileError } from '../../www/languages/shared/command.ts';
import { choiceOption, InputError, integerOption, UsageError } from '../command.ts';
import { PUZZLE_CHOICES, readInput } from '../input.ts';
import { EXTENSION_CHOICES, languageOfFile, launchOf } from './languages.ts';
import { resemblanceAsText } from './print.ts';
import type { Source, SourceFile } from './source.ts';
import { statusLine } from './status-line.ts';
import { TempFolder } from './temp-folder.ts';

const CHECKED = [...PUZZLE_NAMES, 'any'];
const ROLES = Object.keys(replayWords.en.roles) as Role[];

export const STATUS = { passes: 0, fails: 1, unsure: 3 };

export const SHARED_OPTIONS = {
  puzzle: { type: 'string' },
  'time-limit': { type: 'string' },
  entries: { type: 'string' },
  from: { type: 'string' },
  lang: { type: 'string' },
  output: { type: 'string', short: 'o' },
  json: { type: 'boolean' },
} as const;

export const SHARED_HELP = `SOURCE is a ${EXTENSION_CHOICES} file with a solution function, as it would
be submitted. It is compiled with your own toolchain, and runs with your own rights
and no sandbox: use only files that you trust.

  --puzzle NAME         ${PUZZLE_CHOICES};
                        or any, for another grid problem (default: recognised from the code)
  --time-limit SECONDS  for each board (default: ${DEFAULT_TIME_LIMIT_SECONDS})
  --entries ROLES       what the numbers of a queue entry are, if they were misread: a list of
                        ${ROLES.join(', ')}
  --from 0|1            with --entries, what the first row is called (default: 0)
  --lang NAME           en (the default) or ko
  -o OUT                write the replay to OUT, as one HTML file`;

export type Values = {
  [Name in Exclude<keyof typeof SHARED_OPTIONS, 'json'>]?: string | undefined;
};

/** How a source is run and spoken of, whatever it solves. */
export interface Manner {
  readonly timeLimitMs: number;
  readonly roles: Roles | undefined;
  readonly words: CheckWords;
}

export interface Request extends Manner {
  readonly source: Source;
  readonly repairs: Repair[];
}

export async function readRequest(values: Values, path: string | undefined): Promise<Request> {
  const asked = choiceOption('--puzzle', values.puzzle, CHECKED) as PuzzleName | undefined;
  const manner = mannerOf(values);
  const { file, repairs } = await readSource(path);
  const requestFor = (puzzle: PuzzleName): Request => ({
    ...manner,
    source: { ...file, puzzle },
    repairs,
  });
  return requestFor(asked ?? (await recognise(file, manner.words, requestFor)));
}

/** By the text alone or, where that leaves a doubt, by running it on the puzzles' samples. */
async function recognise(
  { path, text, language }: SourceFile,
  words: CheckWords,
  requestFor: (puzzle: PuzzleName) => Request,
): Promise<PuzzleName> {
  await loadChecker();
  let { puzzles, by } = candidates(cluesIn(text, isCompiled(language)));
  if (puzzles[0] && by === 'signature') {
    const { solves } = await examineSource(requestFor(puzzles[0]), { recognises: true });
    puzzles = solves?.puzzles ?? puzzles;
  }
  const [puzzle, another] = puzzles;
  if (!puzzle || another)
    throw new InputError(
      `${path}: ${words.unclear} ${words.useOption(puzzle ? [...puzzles, 'any'] : CHECKED)}`,
    );
  console.error(words.recognised(`${WORDS[puzzle][words.lang].name} (--puzzle ${puzzle})`));
  return puzzle;
}

export function mannerOf(values: Values): Manner {
  const timeLimitMs = timeLimitOption(values['time-limit']) * 1000;
  const words = checkWords[choiceOption('--lang', values.lang, LANGS) ?? 'en'];
  const numbers = values.entries
    ?.split(',')
    .map((it) => choiceOption('--entries', it.trim(), ROLES) as Role);
  const origin = integerOption('--from', values.from, 1);
  if (origin !== undefined && !numbers) throw new UsageError('--from goes with --entries');
  return { timeLimitMs, words, roles: numbers && { numbers, origin: origin ?? 0 } };
}

export async function readSource(
  path: string | undefined,
): Promise<{ file: SourceFile; repairs: Repair[] }> {
  if (path === undefined) throw new UsageError('Name the SOURCE file');
  const language = languageOfFile(path);
  if (!language) throw new UsageError(`SOURCE must be a ${EXTENSION_CHOICES} file, not '${path}'`);
  const { source: text, repairs } = cleanSource(await readInput(path));
  return { file: { path, text, language }, repairs };
}

/** Compiles a source and checks it, with a line of the terminal for its progress. */
export async function examineSource(
  { source, words, timeLimitMs, roles }: Request,
  boards: Pick<Task, 'seed' | 'budget' | 'boards' | 'isAlone' | 'recognises'>,
): Promise<Checked> {
  const folder = new TempFolder();
  const status = statusLine();
  try {
    status.show(words.progress.compiling);
    await loadChecker();
    return await examine(new Supervisor(await launchOf(source, folder)), {
      ...boards,
      puzzle: source.puzzle,
      source: source.text,
      timeLimitMs,
      roles,
      onProgress: (progress) => boards.isAlone || status.show(describeProgress(progress, words)),
    });
  } catch (error) {
    if (error instanceof CompileError) throw new InputError(error.message);
    if (!(error instanceof SourceError)) throw error;
    const solves =
      error.problem.code === 'no_solution' &&
      resemblanceOfUnfit(source.puzzle, cluesIn(source.text, true));
    const said = solves
      ? resemblanceAsText(solves, { source, words })
      : describeProblem(error.problem, words);
    throw new InputError(`${source.path}: ${said}`);
  } finally {
    status.clear();
    folder.close();
  }
}

function timeLimitOption(value: string | undefined): number {
  const seconds = Number(value ?? DEFAULT_TIME_LIMIT_SECONDS);
  if (seconds > 0 && seconds <= MAX_TIME_LIMIT_SECONDS) return seconds;
  throw new UsageError(
    `--time-limit must be above 0 and at most ${MAX_TIME_LIMIT_SECONDS}, not '${value}'`,
  );
}

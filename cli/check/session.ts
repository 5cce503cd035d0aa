// What `check` and `replay` share: their options, and a source made ready to run.
import { extname } from 'node:path';
import { cleanSource, type Repair } from '../../www/check/clean-source.ts';
import { describeProblem } from '../../www/check/describe.ts';
import { loadFinder } from '../../www/check/engine.ts';
import { DEFAULT_TIME_LIMIT_SECONDS, MAX_TIME_LIMIT_SECONDS } from '../../www/check/examine.ts';
import { SourceError, Supervisor } from '../../www/check/supervisor.ts';
import type { Role, Roles } from '../../www/generated/types.ts';
import { type CheckWords, checkWords } from '../../www/i18n/check.ts';
import { LANGS } from '../../www/i18n/lang.ts';
import { replayWords } from '../../www/i18n/replay.ts';
import { choiceOption, InputError, integerOption, UsageError } from '../command.ts';
import { PUZZLE_CHOICES, puzzleFlag, readInput } from '../input.ts';
import { EXTENSIONS, LANGUAGES } from './languages.ts';
import type { Source } from './source.ts';
import { Workspace } from './workspace.ts';

const PROGRESS_EVERY_MS = 100;
const ROLES = Object.keys(replayWords.en.roles) as Role[];

export const SHARED_OPTIONS = {
  puzzle: { type: 'string' },
  'time-limit': { type: 'string' },
  entries: { type: 'string' },
  from: { type: 'string' },
  lang: { type: 'string' },
  output: { type: 'string', short: 'o' },
  json: { type: 'boolean' },
} as const;

export const SHARED_HELP = `SOURCE is a .js, .py, .cpp, .java or .kt file with a solution function, as it would
be submitted. It is compiled with your own toolchain, and runs with your own rights
and no sandbox: use only files that you trust.

  --puzzle NAME         ${PUZZLE_CHOICES}
  --time-limit SECONDS  for each board (default: ${DEFAULT_TIME_LIMIT_SECONDS})
  --entries ROLES       what the numbers of a queue entry are, if they were misread: a list of
                        ${ROLES.join(', ')}
  --from 0|1            with --entries, what the first row is called (default: 0)
  --lang NAME           en (the default) or ko
  -o OUT                write the replay to OUT, as one HTML file`;

type Values = { [Name in Exclude<keyof typeof SHARED_OPTIONS, 'json'>]?: string | undefined };

export interface Request {
  readonly source: Source;
  readonly repairs: Repair[];
  readonly timeLimitMs: number;
  readonly roles: Roles | undefined;
  readonly words: CheckWords;
}

export async function readRequest(values: Values, path: string | undefined): Promise<Request> {
  const puzzle = puzzleFlag(values.puzzle);
  if (path === undefined) throw new UsageError('Name the SOURCE file');
  if (!puzzle) throw new UsageError(`Say which puzzle it solves: --puzzle ${PUZZLE_CHOICES}`);
  const timeLimitMs = timeLimitOption(values['time-limit']) * 1000;
  const words = checkWords[choiceOption('--lang', values.lang, LANGS) ?? 'en'];
  const numbers = values.entries
    ?.split(',')
    .map((it) => choiceOption('--entries', it.trim(), ROLES) as Role);
  const origin = integerOption('--from', values.from, 1);
  if (origin !== undefined && !numbers) throw new UsageError('--from goes with --entries');
  const language = EXTENSIONS[extname(path).toLowerCase()];
  if (!language)
    throw new UsageError(`SOURCE must be a .js, .py, .cpp, .java or .kt file, not '${path}'`);
  const { source: text, repairs } = cleanSource(await readInput(path));
  const roles = numbers && { numbers, origin: origin ?? 0 };
  return { source: { path, text, language, puzzle }, repairs, timeLimitMs, roles, words };
}

/** Compiles a source and lends it to `use`, with a line of the terminal for its progress. */
export async function withSolution<T>(
  { source, words }: Pick<Request, 'source' | 'words'>,
  use: (solution: Supervisor, show: (progress: string) => void, workspace: Workspace) => Promise<T>,
): Promise<T> {
  const [workspace, status] = [new Workspace(), statusLine()];
  try {
    status.show(words.progress.compiling);
    await loadFinder();
    return await use(
      new Supervisor(await LANGUAGES[source.language](source, workspace)),
      status.show,
      workspace,
    );
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    throw new InputError(`${source.path}: ${describeProblem(error.problem, words)}`);
  } finally {
    status.clear();
    workspace.close();
  }
}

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

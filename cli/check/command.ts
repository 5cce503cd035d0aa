import { describeProgress, summarize } from '../../www/check/describe.ts';
import { examine, type Report, type Settings } from '../../www/check/examine.ts';
import { DEFAULT_SEED, MAX_BUDGET, toCounterexample } from '../../www/check/finder.ts';
import { CHECKS } from '../../www/generated/checks.ts';
import type { Case, Cell } from '../../www/generated/types.ts';
import { type Command, integerOption, parseCommandLine, UsageError } from '../command.ts';
import { divergenceAsJson, runAsText } from './print.ts';
import { writeReplayFile } from './replay-file.ts';
import { strayAccess } from './sanitize.ts';
import { atEachSave } from './saves.ts';
import { type Request, readRequest, SHARED_HELP, SHARED_OPTIONS, withSolution } from './session.ts';

const OPTIONS = {
  ...SHARED_OPTIONS,
  seed: { type: 'string' },
  budget: { type: 'string' },
  watch: { type: 'boolean' },
} as const;

export const check: Command = {
  usage: 'check SOURCE --puzzle NAME [--seed N] [--budget N] [--watch] [--json] [-o OUT]',
  summary: 'Look for a small board on which a solution is wrong, and for its first wrong step',
  help: `${SHARED_HELP}
  --seed N              which boards are tried (default: ${DEFAULT_SEED})
  --budget N            how many, not counting those tried while shrinking (default: 1000)
  --watch               check again whenever SOURCE is saved, the last counterexample first
  --json                print null, or {board, expected, divergence} with actual, error or timed_out

Exit status: 0 if every board agreed, 1 if one failed, 2 if SOURCE cannot be run.`,

  async run(args) {
    const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
    const seed = integerOption('--seed', values.seed, Number.MAX_SAFE_INTEGER);
    const budget = integerOption('--budget', values.budget, MAX_BUDGET);
    if (budget === 0) throw new UsageError('--budget must be at least 1');
    const request = await readRequest(values, positionals[0]);
    let first: Case | undefined;
    const once = async (asked: Request): Promise<number> => {
      const report = await checked(asked, { seed, budget, first });
      first = report.failure ?? first;
      print(report, asked, values.json);
      const { output } = values;
      if (output !== undefined && report.watched)
        await writeReplayFile(output, report.watched, asked.source, asked.words);
      else if (output !== undefined) console.error(asked.words.nothingToWrite(output));
      return report.failure ? 1 : 0;
    };
    if (!values.watch) return once(request);
    const { path } = request.source;
    return atEachSave(path, request.words.watching(path), async () =>
      once(await readRequest(values, path)),
    );
  },
};

function checked(
  request: Request,
  settings: Pick<Settings, 'seed' | 'budget' | 'first'>,
): Promise<Report> {
  const { source, timeLimitMs, roles, words } = request;
  return withSolution(request, async (solution, show, workspace) => {
    const report = await examine(solution, {
      ...{ ...settings, puzzle: source.puzzle, timeLimitMs, roles },
      onProgress: (progress) => show(describeProgress(progress, words)),
    });
    if (source.language !== 'cpp' || report.failure) return report;
    return { ...report, notes: [...report.notes, ...(await strayAccess(source, workspace))] };
  });
}

function print(report: Report, request: Request, asJson = false): void {
  const { failure, diagnosis, watched } = report;
  const summary = summarize(report, request.words, request.repairs);
  const { title, lead, details, notes } = summary;
  if (failure && diagnosis?.illegal && !lead && request.words.lang === 'en') {
    const place = ({ row, col }: Cell): string => `(${row}, ${col})`;
    const fault = CHECKS[failure.setup.puzzle].illegalMove?.(diagnosis.illegal, place);
    if (fault) details.push(`Counting from 0, ${fault}.`);
  }
  if (asJson) {
    const found = failure && {
      ...toCounterexample(failure),
      divergence: divergenceAsJson(watched),
    };
    console.log(JSON.stringify(found ?? null));
    notes.unshift(...(report.solves ? [`${title}.`] : []), ...(lead ? [lead] : []), ...details);
  } else {
    console.log(watched ? runAsText(watched, summary, request) : `${title}. ${details.join(' ')}`);
  }
  for (const note of notes) console.error(note);
}

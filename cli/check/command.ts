import { DEFAULT_SEED, MAX_BUDGET, toCounterexample } from '../../www/check/counterexample.ts';
import { describeDoubt, summarize } from '../../www/check/describe.ts';
import { causeAsJson } from '../../www/check/describe-cause.ts';
import type { Checked } from '../../www/check/engine.ts';
import { CHECKS } from '../../www/generated/checks.ts';
import { type Cell, DEFAULT_BUDGET, type Setup, type Trial } from '../../www/generated/types.ts';
import type { CheckWords } from '../../www/i18n/check.ts';
import { type Command, integerOption, parseCommandLine, UsageError } from '../command.ts';
import { checkAny } from './any/commands.ts';
import {
  ANY_HELP,
  ANY_OPTIONS,
  COMPARING_HELP,
  COMPARING_OPTIONS,
  refuseAnyOptions,
} from './any/options.ts';
import { readAnyRequest } from './any/session.ts';
import { causeAsText, divergenceAsJson, resemblanceAsText, runAsText } from './print.ts';
import { replayedOf, writeReplayFile } from './replay-file.ts';
import { atEachSave } from './saves.ts';
import {
  examineSource,
  type Request,
  readRequest,
  SHARED_HELP,
  SHARED_OPTIONS,
  STATUS,
} from './session.ts';

const OPTIONS = {
  ...SHARED_OPTIONS,
  ...ANY_OPTIONS,
  ...COMPARING_OPTIONS,
  seed: { type: 'string' },
  budget: { type: 'string' },
  watch: { type: 'boolean' },
} as const;

export const check: Command = {
  usage: 'check SOURCE [--puzzle NAME] [--seed N] [--budget N] [--watch] [--json] [-o OUT]',
  summary: 'Look for a small board on which a solution is wrong, and for its first wrong step',
  help: `${SHARED_HELP}
  --seed N              which boards are tried (default: ${DEFAULT_SEED})
  --budget N            how many, not counting those tried while shrinking (default: ${DEFAULT_BUDGET})
  --watch               check again whenever SOURCE is saved, the last counterexample first
  --json                print null, {unsure: [{kind, message}], cause}, or
                        {board, expected, divergence, cause} with actual, error or timed_out

${ANY_HELP}
${COMPARING_HELP}

Exit status: 0 if every board agreed, 1 if one failed, 2 if SOURCE cannot be run,
and 3 if none failed but that is not a pass.`,

  async run(args) {
    const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
    const seed = integerOption('--seed', values.seed, Number.MAX_SAFE_INTEGER);
    const budget = integerOption('--budget', values.budget, MAX_BUDGET);
    if (budget === 0) throw new UsageError('--budget must be at least 1');
    const [path] = positionals;
    const run = (words: CheckWords, once: () => Promise<number>): Promise<number> =>
      values.watch && path ? atEachSave(path, words.watching(path), once) : once();
    if (values.puzzle === 'any') {
      const asked = await readAnyRequest(values, path);
      return run(asked.words, async () =>
        checkAny(values.watch ? await readAnyRequest(values, path) : asked, values, seed, budget),
      );
    }
    refuseAnyOptions(values);
    const request = await readRequest(values, path);
    const { puzzle } = request.source;
    let boards: Setup[] = [];
    const once = async (asked: Request): Promise<number> => {
      const report = await examineSource(asked, { seed, budget, boards });
      const failure = failureIn(report);
      if (failure) boards = [failure.setup];
      print(report, asked, values.json);
      const { output } = values;
      if (output !== undefined && report.shown)
        await writeReplayFile(output, replayedOf(report.shown, report.cause, asked.words), asked);
      else if (output !== undefined) console.error(asked.words.nothingToWrite(output));
      return STATUS[report.verdict];
    };
    return run(request.words, async () =>
      once(values.watch ? await readRequest({ ...values, puzzle }, path) : request),
    );
  },
};

function print(report: Checked, request: Request, asJson = false): void {
  const { diagnosis, solves, cause } = report;
  const failure = failureIn(report);
  const summary = summarize(report, request.words, request.repairs);
  const { title, lead, details, notes } = summary;
  if (failure && diagnosis?.illegal && !lead && request.words.lang === 'en') {
    const place = ({ row, col }: Cell): string => `(${row}, ${col})`;
    const fault = CHECKS[failure.setup.puzzle]?.illegalMove?.(diagnosis.illegal, place);
    if (fault) details.push(`Counting from 0, ${fault}.`);
  }
  const other = solves ? [resemblanceAsText(solves, request)] : [];
  if (asJson) {
    console.log(JSON.stringify(jsonOf(report, request.words)));
    notes.unshift(...other, ...[summary.cause ?? [], lead ?? []].flat(), ...details);
  } else if (failure) {
    console.log([...other, runAsText(failure, summary, cause, request)].join('\n\n'));
  } else {
    console.log([`${title}.`, ...details].join(report.verdict === 'unsure' ? '\n' : ' '));
    if (cause) console.log(`\n${causeAsText(cause, summary, request).join('\n')}`);
  }
  for (const note of notes) console.error(note);
}

function failureIn({ verdict, shown }: Checked): Trial | undefined {
  return verdict === 'fails' ? shown : undefined;
}

function jsonOf(report: Checked, words: CheckWords): object | null {
  const failure = failureIn(report);
  const cause = causeAsJson(report.cause);
  if (failure)
    return { ...toCounterexample(failure), divergence: divergenceAsJson(failure), cause };
  const unsure = report.doubts.map((doubt) => ({
    kind: doubt.kind,
    message: describeDoubt(doubt, words),
  }));
  return unsure.length > 0 ? { unsure, cause } : null;
}

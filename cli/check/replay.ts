import { describeNotes, summarizeRun } from '../../www/check/describe.ts';
import { causeAsJson } from '../../www/check/describe-cause.ts';
import { firstSample, loadChecker } from '../../www/check/engine.ts';
import { describeNote } from '../../www/engine/error.ts';
import { canBePassed, judgeProblems } from '../../www/engine/print.ts';
import { readWithNotes } from '../../www/engine/read.ts';
import type { Setup } from '../../www/generated/types.ts';
import { replayWords } from '../../www/i18n/replay.ts';
import { type Command, InputError, parseCommandLine } from '../command.ts';
import { readInput } from '../input.ts';
import { replayAny } from './any/commands.ts';
import { ANY_HELP, ANY_OPTIONS, refuseAnyOptions } from './any/options.ts';
import { divergenceAsJson, resemblanceAsText, runAsText, statesAsJson } from './print.ts';
import { replayedOf, writeReplayFile } from './replay-file.ts';
import {
  examineSource,
  type Request,
  readRequest,
  SHARED_HELP,
  SHARED_OPTIONS,
} from './session.ts';

const OPTIONS = { ...SHARED_OPTIONS, ...ANY_OPTIONS } as const;

export const replay: Command = {
  usage: 'replay SOURCE [--puzzle NAME] [--board FILE] [--json] [-o OUT]',
  summary: 'Show the search that a solution makes on one board',
  help: `${SHARED_HELP}
  --board FILE          the board (default: the problem's first sample)
  --json                print {answer, expected, states, divergence, cause}

${ANY_HELP}

Exit status: 0 if the answer is right, 1 if it is not, 2 if SOURCE cannot be run.`,

  async run(args) {
    const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
    if (values.puzzle === 'any') return replayAny(values, positionals[0]);
    refuseAnyOptions({ ...values, board: undefined });
    const request = await readRequest(values, positionals[0]);
    const { words, repairs } = request;
    const board = await boardFor(request, values.board);
    const report = await examineSource(request, { boards: [board], isAlone: true });
    for (const note of describeNotes(report, words, repairs)) console.error(note);
    const { shown: trial, solves, cause } = report;
    if (!trial) throw new InputError(words.tooDeepToWatch);
    const { outcome, expected } = trial;
    if (solves) console.error(resemblanceAsText(solves, request));
    const summary = summarizeRun(trial, words, cause);
    if (values.json) {
      const answer = outcome.type === 'returned' ? (outcome.value ?? null) : null;
      const states = statesAsJson([trial.replay]);
      const divergence = divergenceAsJson(trial);
      console.log(
        JSON.stringify({ answer, expected, states, divergence, cause: causeAsJson(cause) }),
      );
      for (const line of [summary.cause ?? [], summary.lead ?? [], summary.details].flat())
        console.error(line);
    } else {
      const count = trial.replay?.is_sure && trial.replay.entries.length;
      summary.details.push(
        count ? replayWords[words.lang].queued(count) : replayWords[words.lang].unread,
      );
      console.log(runAsText({ ...trial, wasRecorded: !!count }, summary, cause, request));
    }
    if (values.output !== undefined)
      await writeReplayFile(values.output, replayedOf(trial, cause, words), request);
    return trial.isRight ? 0 : 1;
  },
};

async function boardFor(
  { source: { puzzle }, words: { lang } }: Request,
  file: string | undefined,
): Promise<Setup> {
  await loadChecker();
  if (file === undefined) return firstSample(puzzle);
  const { setup, notes } = readWithNotes(await readInput(file), puzzle);
  if (!canBePassed(setup)) throw new InputError(replayWords[lang].ownMarks);
  for (const note of notes) console.error(describeNote(note, lang));
  if (judgeProblems(setup).length > 0) console.error(replayWords[lang].notJudged);
  return setup;
}

import { describeNote as describeSource, summarizeRun } from '../../www/check/describe.ts';
import { caseOf, loadFinder, probeCases } from '../../www/check/engine.ts';
import { passes } from '../../www/check/finder.ts';
import { canBePassed, watchOn } from '../../www/check/watch.ts';
import { describeNote } from '../../www/engine/error.ts';
import { judgeProblems } from '../../www/engine/print.ts';
import { readWithNotes } from '../../www/engine/read.ts';
import type { Case } from '../../www/generated/types.ts';
import { replayWords } from '../../www/i18n/replay.ts';
import { type Command, InputError, parseCommandLine } from '../command.ts';
import { readInput } from '../input.ts';
import { divergenceAsJson, runAsText, statesAsJson } from './print.ts';
import { writeReplayFile } from './replay-file.ts';
import { type Request, readRequest, SHARED_HELP, SHARED_OPTIONS, withSolution } from './session.ts';

const OPTIONS = { ...SHARED_OPTIONS, board: { type: 'string' } } as const;

export const replay: Command = {
  usage: 'replay SOURCE --puzzle NAME [--board FILE] [--json] [-o OUT]',
  summary: 'Show the search that a solution makes on one board',
  help: `${SHARED_HELP}
  --board FILE          the board (default: the problem's first sample)
  --json                print {answer, expected, states, divergence}

Exit status: 0 if the answer is right, 1 if it is not, 2 if SOURCE cannot be run.`,

  async run(args) {
    const { values, positionals } = parseCommandLine(args, OPTIONS, 1);
    const request = await readRequest(values, positionals[0]);
    const { source, timeLimitMs, roles, words, repairs } = request;
    const tried = await boardFor(request, values.board);
    const watched = await withSolution(request, async (solution) => {
      const run = await watchOn(solution, tried, timeLimitMs, roles);
      if (solution.renamed) console.error(words.renamed(solution.renamed));
      for (const note of solution.launch.notes ?? []) console.error(describeSource(note, words));
      return run;
    });
    for (const repair of repairs) console.error(words.repairs[repair]);
    const { outcome, expected } = watched;
    if (outcome.type === 'threw' && outcome.isOurStack) throw new InputError(words.tooDeep(1));
    const summary = summarizeRun(watched, words);
    if (values.json) {
      const answer = outcome.type === 'returned' ? outcome.value : null;
      const [states, divergence] = [statesAsJson(watched), divergenceAsJson(watched)];
      console.log(JSON.stringify({ answer, expected, states, divergence }));
      for (const line of [summary.lead ?? [], summary.details].flat()) console.error(line);
    } else {
      const count = watched.replay?.is_sure && watched.replay.entries.length;
      summary.details.push(
        count ? replayWords[words.lang].queued(count) : replayWords[words.lang].unread,
      );
      console.log(
        runAsText({ ...watched, footage: count ? watched.footage : undefined }, summary, request),
      );
    }
    if (values.output !== undefined) await writeReplayFile(values.output, watched, source, words);
    return passes(watched, outcome) ? 0 : 1;
  },
};

async function boardFor(
  { source: { puzzle }, words: { lang } }: Request,
  file: string | undefined,
): Promise<Case> {
  await loadFinder();
  if (file === undefined) return probeCases(puzzle)[0] as Case;
  const { setup, notes } = readWithNotes(await readInput(file), puzzle);
  const tried = caseOf(setup);
  if (!canBePassed(tried)) throw new InputError(replayWords[lang].ownMarks);
  for (const note of notes) console.error(describeNote(note, lang));
  if (judgeProblems(setup).length > 0) console.error(replayWords[lang].notJudged);
  return tried;
}

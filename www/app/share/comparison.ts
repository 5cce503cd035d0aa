// A wrong search to put beside the right one: the user's own, or a modelled mistake's.
import { describeMistake } from '../../check/describe.ts';
import { exampleOf, loadChecker, modelledMistakes } from '../../check/engine.ts';
import { runOf } from '../../check/replay/run-of.ts';
import { readSetup } from '../../engine/read.ts';
import { isSmall } from '../../engine/setup.ts';
import { CHECKS } from '../../generated/checks.ts';
import { LESSONS } from '../../generated/lessons.ts';
import type { PuzzleName, Setup } from '../../generated/types.ts';
import { checkWords } from '../../i18n/check.ts';
import type { Lang } from '../../i18n/lang.ts';
import { shareWords } from '../../i18n/share.ts';
import type { Run } from '../../model/run.ts';
import { encodeRun } from '../../model/run-link.ts';
import { RunNarrator } from '../../model/run-narrator.ts';
import { withoutLines } from '../../model/without-lines.ts';
import { OWN_RUN } from './choices.ts';
import type { Sharer } from './sharer.ts';

export interface Comparison {
  run: Run;
  /** The name of the mistake, or `OWN_RUN`. */
  mistake: string;
  /** As the `run` attribute holds it. */
  text: string;
  caption: string;
}

export function hasModels(puzzle: PuzzleName): boolean {
  return CHECKS[puzzle] !== undefined;
}

/** The puzzle's own come first, each with its words. */
export async function mistakesOf({ puzzle }: Setup, lang: Lang): Promise<[string, string][]> {
  await loadChecker();
  const isShared = (mistake: string) => Number(mistake in checkWords.en.mistakes);
  const mistakes = modelledMistakes(puzzle).sort((a, b) => isShared(a) - isShared(b));
  return mistakes.map((it) => [
    it,
    checkWords[lang].solver(describeMistake(it, puzzle, checkWords[lang])),
  ]);
}

/**
 * A mistake is shown on the present board if it is wrong there and its search fits in a figure, and
 * otherwise on a small one.
 */
export async function comparisonOf(
  page: Sharer,
  present: Setup,
  mistake: string | undefined,
  own: Run | undefined,
): Promise<Comparison> {
  const { lang } = page.state;
  const all = await mistakesOf(present, lang);
  const [name = '', words = ''] = all.find(([it]) => it === mistake) ?? all[0] ?? [];
  const isOwn = mistake === OWN_RUN && own;
  const run = isOwn ? withoutLines(own) : modelledRun(name, present);
  const text = run && encodeRun(run);
  if (!run || !text) throw new Error(shareWords[lang].tooManyStates);
  const narrator = new RunNarrator(
    { ...run, isSwapped: false, origin: page.widget.state.settings.origin },
    lang,
  );
  return {
    run,
    text,
    mistake: isOwn ? OWN_RUN : name,
    caption: isOwn ? (narrator.note ?? '') : `${words}.`,
  };
}

function modelledRun(mistake: string, present: Setup): Run | undefined {
  const runNear = (setup: Setup): Run | undefined => {
    const example = exampleOf(mistake, setup);
    return example && runOf(example);
  };
  const run = isSmall(present) ? runNear(present) : undefined;
  if (run && encodeRun(run)) return run;
  return runNear(readSetup(LESSONS[present.puzzle].presets[0].rows, present.puzzle));
}

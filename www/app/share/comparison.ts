// A wrong search to put beside the right one: the user's own, or a modelled mistake's.
import { describeMistake } from '../../check/describe.ts';
import { exampleOf, loadFinder, modelledMistakes } from '../../check/engine.ts';
import { RunNarrator } from '../../check/replay/narrator.ts';
import { runOf } from '../../check/replay/run-of.ts';
import { checkWords } from '../../i18n/check.ts';
import { shareWords } from '../../i18n/share.ts';
import type { Run } from '../../model/run.ts';
import { encodeRun } from '../../model/run-link.ts';
import type { Page } from '../page.ts';
import { OWN_RUN } from './wish.ts';

export interface Comparison {
  run: Run;
  /** As the `run` attribute holds it. */
  text: string;
  caption: string;
}

/** The puzzle's own come first, each with its words. */
export async function mistakesOf({ puzzle, state: { lang } }: Page): Promise<[string, string][]> {
  await loadFinder();
  const isShared = (mistake: string) => Number(mistake in checkWords.en.mistakes);
  const mistakes = modelledMistakes(puzzle).sort((a, b) => isShared(a) - isShared(b));
  return mistakes.map((it) => [
    it,
    checkWords[lang].solver(describeMistake(it, puzzle, checkWords[lang])),
  ]);
}

/** A mistake is shown on the present board if it is wrong there, and otherwise on a small one. */
export async function comparisonOf(
  page: Page,
  mistake: string | undefined,
  own: Run | undefined,
): Promise<Comparison> {
  const [{ lang }, all] = [page.state, await mistakesOf(page)];
  const [name = '', words = ''] = all.find(([it]) => it === mistake) ?? all[0] ?? [];
  const modelled = (): Run | undefined => {
    const [tried, value, replay] = exampleOf(name, page.setup) ?? [];
    return tried && runOf({ ...tried, outcome: { type: 'returned', value }, replay });
  };
  const isOwn = mistake === OWN_RUN && own;
  const run = isOwn ? own : modelled();
  const text = run && encodeRun(run);
  if (!run || !text) throw new Error(shareWords[lang].tooManyStates);
  const narrator = new RunNarrator(
    { ...run, isSwapped: false, origin: page.widget.state.settings.origin },
    lang,
  );
  return { run, text, caption: isOwn ? (narrator.note ?? '') : `${words}.` };
}

// A post on the problem itself: a figure of each view that it has, all of one board.
import { attemptsFrom } from '../../engine/moves.ts';
import { withSearch } from '../../engine/search.ts';
import { specOf } from '../../engine/spec.ts';
import { END } from '../../engine/timeline.ts';
import type { Setup } from '../../generated/types.ts';
import { shareWords } from '../../i18n/share.ts';
import { showsOwnRule } from '../../model/questions.ts';
import { hasView } from '../../scene/panels.ts';
import type { Section } from './post.ts';
import type { Sharer } from './sharer.ts';

const VIEWS = ['moves', 'distances', 'search', 'path', 'compare'] as const;
const STATES_LOOKED_AT = 200;

export function lessonSections(page: Sharer, setup: Setup, hasMistake: boolean): Section[] {
  const views = VIEWS.filter(
    (it) => hasView(specOf(setup), it) && (it !== 'compare' || hasMistake),
  );
  return views.map((view) => {
    const step = view === 'moves' ? richestStep(page, setup) : view === 'distances' ? END : 0;
    const look = view === 'search' ? 'queue' : view === 'moves' ? 'frozen' : 'controls';
    const choices = { view, place: { step }, withLegend: view === 'search', look } as const;
    return {
      heading: shareWords[page.state.lang].post.headings[view],
      blocks: [{ setup, choices, moves: view === 'search' || view === 'path' }],
    };
  });
}

/** The step whose state has the most to show: legal moves, and moves that meet the puzzle's own rule. */
function richestStep(page: Sharer, setup: Setup): number {
  const { options } = page.widget.session.state;
  const scores = withSearch(setup, options, ({ entries, steps }) =>
    Array.from({ length: Math.min(steps, STATES_LOOKED_AT) }, (_, entry) => {
      const attempts = attemptsFrom(setup, options.order, entries.piece(entry));
      const showsRule = attempts.some(showsOwnRule);
      return attempts.filter((it) => !it.refusal).length + 3 * Number(showsRule);
    }),
  );
  return Math.max(0, scores.indexOf(Math.max(...scores)));
}

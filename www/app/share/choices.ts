// What the author asks for. It starts as what is on screen.

import { cleanSource } from '../../check/clean-source.ts';
import { type LineRange, usualRange } from '../../code/excerpt.ts';
import type { Solution } from '../../model/page-workspace.ts';
import type { Grain, Place } from '../../model/place.ts';
import type { Run } from '../../model/run.ts';
import type { Attempt } from '../../model/stored/attempts.ts';
import type { UserSearch } from '../../model/user-search.ts';
import type { Theme } from '../../scene/palette.ts';
import type { ViewName } from '../../scene/panels.ts';
import { type Format, isPicture } from './hosts.ts';
import { keptCaption } from './kept-caption.ts';
import type { Sharer } from './sharer.ts';

export const LOOKS = ['controls', 'queue', 'loop', 'frozen', 'play', 'edit'] as const;

/** The user's own search, among the views and among the modelled mistakes. */
export const OWN_RUN = 'own';

/** What the dialog takes from the rest of the page. */
export interface Sources {
  host: HTMLElement;
  challenge?(): { text: string; url: string };
  /** The last wrong search of the user's code. */
  run?(): Run | undefined;
  /** The code whose search is on the board. */
  code(): Solution | undefined;
  attempts?(): readonly Attempt[];
}

/** A solution's search, with its code if we have that. */
export interface OwnSearch {
  readonly search: UserSearch;
  readonly code: Solution | undefined;
}

export interface ShareChoices {
  format: Format;
  view: ViewName | typeof OWN_RUN;
  look: (typeof LOOKS)[number];
  theme: Theme | 'auto';
  place: Place;
  grain: Grain;
  caption: string;
  /** What `compare` shows. Without one, the puzzle's first. */
  mistake?: string | undefined;
  /** Whether the user's own code is shown, and which lines of it. A post then tells of its attempts. */
  withOwnCode: boolean;
  lines: LineRange;
  /** The time of the attempt that a post begins with, if the author has picked one. */
  attempt?: number | undefined;
  /** Whether a frame shows our solution. */
  withCode: boolean;
  withQueue: boolean;
  withLegend: boolean;
  /** Of a filmstrip. */
  columns: number;
}

/** A picture or a solution's search is never a game, whatever look was picked before it. */
export function wantsGame({ look, format, view }: ShareChoices): boolean {
  return look === 'play' && !isPicture(format) && view !== 'compare' && view !== OWN_RUN;
}

export function ownSearchOf(search: UserSearch, code: Solution | undefined): OwnSearch {
  return {
    search,
    code: code && { language: code.language, source: cleanSource(code.source).source },
  };
}

export function usualLines(own: OwnSearch | undefined): LineRange {
  return own?.code ? usualRange(own.code.source, own.search.run, own.search.cause) : [1, 1];
}

export function choicesOnScreen(
  page: Sharer,
  format: Format,
  own: OwnSearch | undefined,
  run: Run | undefined,
): ShareChoices {
  const { player, session, view } = page.widget;
  const isGame = page.reason === 'play';
  const { place, grain, moment } = player.state;
  return {
    format,
    grain,
    theme: 'auto',
    caption: keptCaption(page),
    withOwnCode: false,
    lines: usualLines(own),
    withCode: false,
    withQueue: false,
    withLegend: false,
    columns: 2,
    view: own ? OWN_RUN : isGame ? 'search' : view,
    look: isGame ? 'play' : 'controls',
    place: isGame
      ? { step: 0 }
      : { step: session.settledStep(), move: moment?.ended ? undefined : place.move },
    mistake: run && OWN_RUN,
  };
}

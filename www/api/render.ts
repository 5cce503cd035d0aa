import type { BoardInput } from '../engine/read.ts';
import { atOnce } from '../engine/slices.ts';
import { specOf } from '../engine/spec.ts';
import { END } from '../engine/timeline.ts';
import { animatedSvgOf } from '../export/animated-svg.ts';
import { canMove } from '../export/frames.ts';
import { altText, pictureOf, shotAtStep } from '../export/picture.ts';
import { subjectOf } from '../export/subject.ts';
import { svgOf } from '../export/svg.ts';
import { LANGS } from '../i18n/lang.ts';
import { MOST_CAPTION_LENGTH } from '../model/caption.ts';
import { decodeRun, MOST_RUN_LENGTH } from '../model/run-link.ts';
import { PALETTES, THEMES } from '../scene/palette.ts';
import { hasView, VIEWS } from '../scene/panels.ts';
import { oneOf } from './checks.ts';
import type { Options } from './options.ts';
import { searched } from './searched.ts';

export interface RenderOptions extends Options {
  /** How many states have left the queue. Default `'end'`, as is any number past the last step; for `'moves'`, 0. */
  step?: number | 'end' | undefined;
  /** Loops the search and then the path, instead of showing one step; `'compare'` stops at its wrong step. */
  animate?: boolean | undefined;
  /** Default `'search'`. `'moves'` does not move. */
  view?: 'search' | 'path' | 'moves' | 'distances' | 'compare' | undefined;
  /** The wrong search that `'compare'` shows, as the page's Share writes it. */
  run?: string | undefined;
  /** Plain text under the picture, of up to 500 characters. */
  caption?: string | undefined;
  theme?: 'light' | 'dark' | undefined;
  lang?: 'en' | 'ko' | undefined;
}

/** A picture of the search as an SVG document, with its alternative text as the title. */
export function render_svg(board: BoardInput, options: RenderOptions = {}): string {
  return searched(board, options, (search) => {
    const { step = options.view === 'moves' ? 0 : 'end', animate = false } = options;
    if (step !== 'end' && !(Number.isInteger(step) && step >= 0)) {
      const Refusal = typeof step === 'number' || typeof step === 'string' ? RangeError : TypeError;
      throw new Refusal('step must be a whole number from 0, or "end"');
    }
    if (typeof animate !== 'boolean') throw new TypeError('animate must be true or false');
    const palette = PALETTES[oneOf('theme', options.theme, THEMES) ?? 'light'];
    const lang = oneOf('lang', options.lang, LANGS) ?? 'en';
    const view = oneOf('view', options.view, VIEWS) ?? 'search';
    if (!hasView(specOf(search.setup), view))
      throw new RangeError(`view "${view}" does not apply to ${search.setup.puzzle}`);
    const caption = textOption('caption', options.caption);
    const recorded = textOption('run', options.run);
    if ((caption?.length ?? 0) > MOST_CAPTION_LENGTH)
      throw new RangeError(`caption must have at most ${MOST_CAPTION_LENGTH} characters`);
    const run = view === 'compare' ? decodeRun(recorded ?? '', search.setup) : undefined;
    if (typeof run === 'string')
      throw new RangeError(
        `run must be the record of a wrong search on this board, in at most ${MOST_RUN_LENGTH} characters, for the view "compare"`,
      );
    const subject = subjectOf(search, {
      view,
      run,
      caption,
      palette,
      lang,
      origin: 0,
      isApart: false,
    });
    if (animate && canMove(subject)) return atOnce(animatedSvgOf(subject));
    const shot = shotAtStep(subject.timeline, step === 'end' ? END : step);
    return svgOf(pictureOf(subject, shot), altText(subject, shot));
  });
}

function textOption(name: string, value: unknown): string | undefined {
  if (value !== undefined && typeof value !== 'string')
    throw new TypeError(`${name} must be a string`);
  return value;
}

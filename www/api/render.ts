import type { BoardInput } from '../engine/read.ts';
import { atOnce } from '../engine/slices.ts';
import { END } from '../engine/timeline.ts';
import { animatedSvgOf } from '../export/animated-svg.ts';
import { altText, pictureOf, shotAtStep } from '../export/picture.ts';
import { svgOf } from '../export/svg.ts';
import { PALETTES } from '../scene/palette.ts';
import { oneOf } from './checks.ts';
import type { Options } from './options.ts';
import { searched } from './searched.ts';

export interface RenderOptions extends Options {
  /** How many states have left the queue. Default `'end'`, as is any number past the last step. */
  step?: number | 'end' | undefined;
  /** Plays the whole search and then the path, in a loop, instead of showing one step. */
  animate?: boolean | undefined;
  theme?: 'light' | 'dark' | undefined;
  lang?: 'en' | 'ko' | undefined;
}

/** A picture of the search as an SVG document, with its alternative text as the title. */
export function render_svg(board: BoardInput, options: RenderOptions = {}): string {
  return searched(board, options, (search) => {
    const { step = 'end', animate = false } = options;
    if (step !== 'end' && !(Number.isInteger(step) && step >= 0)) {
      const Refusal = typeof step === 'number' || typeof step === 'string' ? RangeError : TypeError;
      throw new Refusal('step must be a whole number from 0, or "end"');
    }
    if (typeof animate !== 'boolean') throw new TypeError('animate must be true or false');
    const palette = PALETTES[oneOf('theme', options.theme, ['light', 'dark'] as const) ?? 'light'];
    const lang = oneOf('lang', options.lang, ['en', 'ko'] as const) ?? 'en';
    const subject = { timeline: search, palette, lang, origin: 0 };
    if (animate) return atOnce(animatedSvgOf(subject));
    const shot = shotAtStep(search, step === 'end' ? END : step);
    return svgOf(pictureOf(subject, shot), altText(subject, shot));
  });
}

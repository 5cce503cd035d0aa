// What the figure's script says of any refused board, since it has only one way to write one.
import { figureWords } from '../i18n/figure.ts';
import type { Lang } from '../i18n/lang.ts';
import type { Problem } from './problem.ts';

export function describeError(_: Problem, lang: Lang): string {
  return figureWords[lang].notCanonical;
}

// What the shapes of a search mean, for a picture.
import { figureWords } from '../i18n/figure.ts';
import type { Narrator } from '../model/narrate.ts';
import type { Palette } from '../scene/palette.ts';
import { cross, disc, line, type Path, type Point, type Shape, tile } from '../scene/shapes.ts';
import { LINE_HEIGHT, widthOf } from './words.ts';

/** In rows of at most `width`, from `top` down. Returns its shapes and its height. */
export function legendOf(
  colours: Palette,
  { lang, puzzleWords }: Narrator,
  width: number,
  top: number,
  size: number,
): [Shape[], number] {
  const words = { ...figureWords[lang].legend, ...puzzleWords.legend };
  const half = size / 2;
  const swatches: [string, (at: Point) => Path][] = [
    [words.visited, (at) => ({ d: tile(at, half, 3), fill: colours.middle })],
    [words.waiting, (at) => ({ d: disc(at, half), stroke: colours.accent, width: 1.5, dash: 3 })],
    [words.current, (at) => ({ d: disc(at, half), stroke: colours.accent, width: 3 })],
    [words.refused, (at) => ({ d: cross(at, half * 0.7), stroke: colours.refused, width: 2.5 })],
    [
      words.path,
      ([x, y]) => ({ d: line([x - half, y], [x + half, y]), stroke: colours.robot, width: 3 }),
    ],
  ];
  const shapes: Shape[] = [];
  let x = size;
  let y = top + half;
  for (const [text, swatch] of swatches.filter(([text]) => text)) {
    const length = widthOf(text) * size;
    if (x + length + 2 * size > width) [x, y] = [size, y + size * LINE_HEIGHT * 1.2];
    shapes.push(swatch([x + half, y]), {
      text,
      at: [x + size * 1.3 + length / 2, y],
      size,
      fill: colours.muted,
    });
    x += length + size * 2.2;
  }
  return [shapes, y + size - top];
}

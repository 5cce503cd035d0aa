// Text in a picture, where there may be no browser to measure it with.
import type { Label, Point } from '../scene/shapes.ts';

export const LINE_HEIGHT = 1.35;

/** An estimate, in ems. */
export function widthOf(text: string): number {
  return text.length * 0.58 + (text.match(/[\u2e80-\uffff]/g)?.length ?? 0) * 0.4;
}

/** Breaks at spaces, and inside a word only if that is longer than a line. */
export function wrap(text: string, ems: number): string[] {
  const lines: string[] = [];
  const longest = new RegExp(`.{1,${Math.max(1, Math.floor(ems))}}`, 'gu');
  // XML cannot hold control characters or half a surrogate pair.
  const words = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ').split(/(?<!\d,) +/);
  for (const word of words.flatMap((it) =>
    widthOf(it) > ems ? (it.match(longest) ?? []) : it || [],
  )) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= ems) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Lines centred under a point. */
export function labelsOf(lines: string[], [x, top]: Point, size: number, fill: string): Label[] {
  return lines.map((text, i) => ({
    text,
    at: [x, top + (i + 0.5) * size * LINE_HEIGHT],
    size,
    fill,
  }));
}

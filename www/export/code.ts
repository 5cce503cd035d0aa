// A solution's lines in a picture, with the running ones marked.
import type { Excerpt } from '../model/excerpt.ts';
import type { LineMarks } from '../model/user-search.ts';
import { blend, type Palette } from '../scene/palette.ts';
import { box, type Shape } from '../scene/shapes.ts';
import { onOneLine } from './words.ts';

export const CODE_FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

const SIZE = 14;
const ROW = 20;
/** The width of a character. One that is not ASCII is taken for two. */
const COLUMN = 0.61 * SIZE;
const MARGIN = 12;
/** For a line's number. */
const GUTTER_COLUMNS = 5;
/** A longer line goes on in the next row. */
const MOST_COLUMNS = 72;

const columnsOf = (text: string): number => text.replace(/[^ -~]/gu, '  ').length;

/** The width of picture that the lines would like. */
export function codeWidth({ lines }: Excerpt): number {
  const longest = Math.min(MOST_COLUMNS, Math.max(...lines.map((it) => columnsOf(spaced(it)))));
  return Math.ceil((GUTTER_COLUMNS + longest + 1) * COLUMN + 2 * MARGIN);
}

/** Returns the shapes, for a layer of code, and their height. */
export function codeShapes(
  { firstLine, lines }: Excerpt,
  { running, wrong }: LineMarks,
  colours: Palette,
  [width, top]: [number, number],
): [Shape[], number] {
  const left = MARGIN + GUTTER_COLUMNS * COLUMN;
  const shapes: Shape[] = [];
  let y = top + 6;
  for (const [at, line] of lines.entries()) {
    const number = firstLine + at;
    const rows = rowsOf(spaced(line));
    const mark = number === wrong ? colours.refused : running.includes(number) && colours.accent;
    const bar = (length: number): string => box([MARGIN, y], length, rows.length * ROW);
    if (mark)
      shapes.push(
        { d: bar(width - 2 * MARGIN), fill: blend(colours.cell, mark, 0.16) },
        { d: bar(4), fill: mark },
      );
    const digits = `${number}`;
    shapes.push({
      text: digits,
      at: [left - (digits.length + 1) * COLUMN, y + ROW / 2],
      size: SIZE,
      fill: colours.muted,
    });
    for (const row of rows) {
      // No-break spaces, since SVG would close up any others.
      const text = row.replaceAll(' ', '\u00a0');
      if (text) shapes.push({ text, at: [left, y + ROW / 2], size: SIZE, fill: colours.ink });
      y += ROW;
    }
  }
  const height = y + 6 - top;
  const sheet = {
    d: box([MARGIN, top], width - 2 * MARGIN, height),
    fill: colours.cell,
    stroke: colours.line,
    width: 1,
  };
  return [[sheet, ...shapes], height];
}

function spaced(line: string): string {
  const wide = line.replaceAll('\t', '    ');
  return ' '.repeat(Math.max(0, wide.search(/\S/))) + onOneLine(wide);
}

function rowsOf(line: string): string[] {
  const indent = ' '.repeat(Math.min(line.search(/\S/) + 4, MOST_COLUMNS / 2));
  const rows = [''];
  for (const character of line) {
    if (columnsOf(rows.at(-1) + character) > MOST_COLUMNS) rows.push(indent);
    rows[rows.length - 1] += character;
  }
  return rows;
}

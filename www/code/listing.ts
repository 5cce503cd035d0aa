// A puzzle's solution, rewritten for the reader's settings. docs/architecture.md lists the markers.
import { LESSONS } from '../generated/lessons.ts';
import { LISTINGS } from '../generated/listings.ts';
import type { GoalTest, PuzzleName, Refusal } from '../generated/types.ts';
import type { Lang } from '../i18n/lang.ts';
import { LISTING_COMMENTS } from '../i18n/listing.ts';
import type { CodeLanguage } from '../languages/list.ts';

/** What the search is doing while a line runs. */
export type LineRole =
  | 'start'
  | 'dequeue'
  | 'found'
  | 'stale'
  | Refusal
  | 'visited'
  | 'enqueue'
  | 'unbegun'
  | 'unreachable';

export interface CodeSettings {
  /** A permutation of `UDLR`. */
  order: string;
  goalTest: GoalTest;
  origin: 0 | 1;
  /** The language of the comments. */
  lang: Lang;
}

export interface Listing {
  text: string;
  /** The lines of `text`, from 0, that have a role. None where the puzzle has no such outcome. */
  linesOf(role: LineRole, isTurn: boolean): number[];
}

interface Line {
  code: string;
  markers: string[];
}

const ORDER_IN_FILES = 'RDLU';
const STEPS: Record<string, [number, number]> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

export function listing(
  puzzle: PuzzleName,
  language: CodeLanguage,
  settings: CodeSettings,
): Listing {
  const unused = settings.goalTest === 'dequeue' ? 'on_discovery' : 'on_dequeue';
  const lines = LISTINGS[puzzle][language]
    .trimEnd()
    .split(/\r?\n/)
    .map(readLine)
    .filter(({ markers }) => !markers.includes(unused));
  return {
    text: lines.map((line) => rewrite(line, settings)).join('\n'),
    linesOf(role, isTurn) {
      const forMove = `${isTurn ? 'turn' : 'shift'}:${role}`;
      return lines.flatMap(({ markers }, index) =>
        markers.includes(role) || markers.includes(forMove) ? [index] : [],
      );
    },
  };
}

/** The JavaScript listing with one usual mistake in it. */
export function wrongSolution(puzzle: PuzzleName, lang: Lang): string {
  const settings = { order: ORDER_IN_FILES, goalTest: 'dequeue', origin: 0, lang } as const;
  const { text } = listing(puzzle, 'javascript', settings);
  return `${text.replace(/.*console\.log.*\n/, '').replace(...LESSONS[puzzle].slip)}\n`;
}

function readLine(line: string): Line {
  const [code = '', markers] = line.split(/ +(?:#|\/\/) @/);
  return { code, markers: markers?.split(' @') ?? [] };
}

function rewrite({ code, markers }: Line, { order, origin, lang }: CodeSettings): string {
  if (markers.includes('directions')) return withOrder(code, order);
  if (markers.includes('on_discovery')) return code.replace(/(#|\/\/) /, '');
  if (markers.includes('print') && origin === 1) return countingFromOne(code);
  return translated(code, lang).replace(ORDER_IN_FILES, order);
}

/** A comment has its line to itself. Commented-out code is not in the table, and stays. */
function translated(line: string, lang: Lang): string {
  return line.replace(
    /^( *(?:#|\/\/) )(.+)/,
    (_, opening, text) => opening + (LISTING_COMMENTS[lang][text] ?? text),
  );
}

/** Writes the order's steps over the four pairs in a table, keeping the language's punctuation. */
function withOrder(table: string, order: string): string {
  const steps = [...order].map((letter) => STEPS[letter]);
  return table.replace(
    /-?\d(, | to )-?\d/g,
    (pair, between) => steps.shift()?.join(between) ?? pair,
  );
}

function countingFromOne(print: string): string {
  return print.replace(/(\$?)\b(row|col)\b/g, (_, inTemplate, name) =>
    inTemplate ? `\${${name} + 1}` : `${name} + 1`,
  );
}

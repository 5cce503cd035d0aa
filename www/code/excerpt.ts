// Chooses the lines of a solution that go with a figure of its search.
import type { Board } from '../engine/lettered.ts';
import type { Cause } from '../generated/types.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Solution } from '../model/page-workspace.ts';
import type { Run } from '../model/run.ts';
import { linesOf } from './difference.ts';

/** From the first to the last, counted from 1. */
export type LineRange = readonly [first: number, last: number];

/** More would make a picture too tall to read. */
export const MOST_PICTURED_LINES = 60;

const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S/);

/** A margin that all its lines have is left out. */
export function excerptOf({ source, language }: Solution, [first, last]: LineRange): Excerpt {
  const all = linesOf(source);
  const chosen = all.slice(first - 1, last).map((it) => it.replaceAll('\t', '    ').trimEnd());
  const isWhole = chosen.length === all.length;
  const margin = chosen.reduce((least, it) => (it ? Math.min(least, indentOf(it)) : least), 99);
  const lines = isWhole ? all : chosen.map((it) => it.slice(margin));
  return { firstLine: first, lines, language, isWhole };
}

/** The loop that takes and queues the states, and the lines of the cause. */
export function usualRange(source: string, run: Run<Board>, cause: Cause | undefined): LineRange {
  const lines = linesOf(source);
  const inner = [...run.takes, ...run.entries.filter(({ parent }) => parent >= 0)];
  const ran = [...new Set(inner.map(({ line }) => line))].filter((it) => it > 0);
  const loop = ran.length > 0 ? blockRound(lines, Math.min(...ran)) : [1, lines.length];
  const blamed = cause?.lines ?? [run.divergence?.line || []].flat();
  const all = [...loop, ...ran, ...blamed];
  const [first, last] = [Math.min(...all), Math.min(Math.max(...all), lines.length)];
  if (last - first < MOST_PICTURED_LINES) return [first, last];
  const start = Math.max(first, (blamed[0] ?? first) - MOST_PICTURED_LINES / 2);
  return [start, Math.min(last, start + MOST_PICTURED_LINES - 1)];
}

/** The loop or the function that begins on a line, or else the innermost that holds it. */
function blockRound(lines: string[], line: number): LineRange {
  const own = lines[line - 1] ?? '';
  const opens = (text: string, at: number): boolean =>
    /\b(while|for|def|fun|function)\b|^\s*[\w<>[\] ]+ \w+\s*\(.*\)\s*\{?$/.test(text) &&
    (at === line - 1 || (at < line && indentOf(text) < indentOf(own)));
  const head = lines.findLastIndex(opens);
  if (head < 0) return [line, line];
  const depth = indentOf(lines[head] as string);
  const isOutside = (text: string, at: number): boolean =>
    at >= line && indentOf(text) >= 0 && indentOf(text) <= depth;
  const after = lines.findIndex(isOutside);
  if (after < 0) return [head + 1, lines.length];
  if (/^\s*\}/.test(lines[after] as string)) return [head + 1, after + 1];
  return [head + 1, lines.findLastIndex((text, at) => at < after && text.trim()) + 1];
}

// A run as the terminal shows it, and as JSON.
import { describeReading, type Summary } from '../../www/check/describe.ts';
import type { Watched } from '../../www/check/observer.ts';
import { writeLiteral } from '../../www/engine/print.ts';
import type { State } from '../../www/generated/types.ts';
import { cellsIn } from '../../www/model/run.ts';
import type { Request } from './session.ts';

type Cells = [row: number, col: number][];

const cellsOf = (state: State): Cells => cellsIn(state).map(({ row, col }) => [row, col]);

export function statesAsJson({
  replay,
}: Watched): { cells: Cells; parent: number; line: number }[] | null {
  return replay?.is_sure
    ? replay.entries.map(({ state, parent, line }) => ({ cells: cellsOf(state), parent, line }))
    : null;
}

export function divergenceAsJson(watched: Watched | undefined): object | null {
  if (!watched?.replay?.divergence) return null;
  const { kind, from, to, line } = watched.replay.divergence;
  return {
    kind,
    from: from ? cellsOf(from) : null,
    to: to ? cellsOf(to) : null,
    line: line || null,
  };
}

/** The verdict, the board, the first wrong step and its line. */
export function runAsText(
  watched: Watched,
  { title, answers, lead, details }: Summary,
  { source, words }: Request,
): string {
  const { outcome, replay, footage } = watched;
  const line = replay?.divergence?.line ?? (outcome.type === 'threw' ? outcome.line : undefined);
  const code = line && source.text.split(/\r?\n/)[line - 1]?.trim();
  const paragraphs = [
    [`${title}: ${answers}.`],
    watched.rows.map((row) => `  ${row}`),
    [lead, lead && code && `  ${line} | ${code}`, ...details],
    [
      footage && describeReading(watched, words),
      words.asTestCase(writeLiteral(watched.setup, 'json')),
    ],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

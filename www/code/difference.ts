// What changed between two versions of a source.
import { structuredPatch } from 'diff';

const CONTEXT_LINES = 2;
/** Past so many changed lines two sources are taken for unrelated, which keeps the comparison quick. */
const MOST_CHANGES = 400;

/** As in a unified diff: each line begins with `+`, `-`, a space or `@@`. */
export function changedLines(before: string, after: string): string[] {
  const [old, present] = [before, after].map(linesOf) as [string[], string[]];
  const text = (lines: string[]): string => `${lines.join('\n')}\n`;
  const options = { context: CONTEXT_LINES, maxEditLength: MOST_CHANGES };
  const patch = structuredPatch('', '', text(old), text(present), '', '', options);
  if (!patch) return [...old.map((it) => `-${it}`), ...present.map((it) => `+${it}`)];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}

/** Whether most of the one is still in the other. */
export function isRevision(before: string, after: string): boolean {
  const removed = changedLines(before, after).filter((it) => it.startsWith('-'));
  return 2 * removed.length <= linesOf(before).length;
}

export function linesOf(source: string): string[] {
  return source.trimEnd().split(/\r?\n/);
}

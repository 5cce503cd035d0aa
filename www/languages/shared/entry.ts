// Which of a source's functions is the solution.
import type { Node } from 'web-tree-sitter';
import { SourceError } from '../../check/supervisor.ts';
import type { Note } from '../../check/types.ts';
import type { KnownCalling } from './calling.ts';
import {
  ancestors,
  callOf,
  descendants,
  field,
  isDeclared,
  isFunction,
  lineOf,
  type Routine,
  routineOf,
} from './syntax.ts';

/** The last that takes the puzzle's board. One with the judge's own name comes before `solution2`. */
export function findEntry(
  root: Node,
  { argument, function: judged }: KnownCalling,
): { entry: Routine; notes: Note[] } | undefined {
  const takesBoard = ({ node, name, parameters: [board, ...more] }: Routine): boolean => {
    const isNamed = name.startsWith('solution') || name.startsWith(judged);
    if (!isNamed || !board || more.some((it) => !/optional/.test(it.type))) return false;
    const type = board.text.replace(descendants(board).findLast(isDeclared)?.text ?? '', '');
    const isOther = argument === 'strings' ? /\b(int|Int|IntArray)\b/ : /string/i;
    return !isOther.test(type) && !node.text.endsWith(';');
  };
  const all = descendants(root).filter(isFunction).map(routineOf).filter(takesBoard);
  const exact = all.filter(({ name }) => name === judged);
  const entry = exact.at(-1) ?? all.at(-1);
  if (!entry) return undefined;
  const isOnly = all.length === 1 && exact.length === 1;
  return {
    entry,
    notes: isOnly ? [] : [{ code: 'chosen', name: entry.name, line: lineOf(entry.node) }],
  };
}

/** For a problem that we do not know: `solution`, or else what nothing calls, a method of `Solution` first. */
export function findAnyEntry(
  root: Node,
  arity: number,
): { entry: Routine; notes: Note[] } | undefined {
  const isLocal = (node: Node): boolean => ancestors(node).some(isFunction);
  const all = descendants(root)
    .filter((it) => isFunction(it) && !isLocal(it) && !it.text.endsWith(';'))
    .map(routineOf)
    .filter(({ name }) => !/^(main$|test|$)/.test(name));
  const called = all.flatMap(({ node, name }) =>
    descendants(node).flatMap((it) =>
      (callOf(it)?.name ?? name) !== name ? callOf(it)?.name : [],
    ),
  );
  const isPublic = ({ node }: Routine): boolean => !/^\s*private\b/.test(node.text);
  const uncalled = all.filter((it) => isPublic(it) && !called.includes(it.name));
  const candidates = [
    all.filter(({ name }) => name === 'solution').reverse(),
    uncalled.filter((it) => classOf(it) === 'Solution'),
    uncalled.filter((it) => it.parameters.length > 0),
  ].find((it) => it.length > 0);
  if (!candidates) return undefined;
  const entry = candidates.find(({ parameters }) => parameters.length === arity);
  if (!entry) throw new SourceError({ code: 'unfit' });
  return { entry, notes: [{ code: 'called', name: entry.name }] };
}

/** The name of the innermost class that a function is in. */
export function classOf({ node }: Routine): string | undefined {
  const owner = ancestors(node).find((it) =>
    /^(class|struct|object)_(declaration|specifier)$/.test(it.type),
  );
  return field(owner, 'name')?.text;
}

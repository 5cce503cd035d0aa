// The solution's classes stay as they are, and ours are put beside them.

import type { Node } from 'web-tree-sitter';
import { SourceError } from '../../check/supervisor.ts';
import { isForLeetCode } from '../shared/calling.ts';
import {
  type CallsData,
  constants,
  type Dialect,
  HEADING,
  quotedCalls,
  type TripData,
} from '../shared/dialect.ts';
import {
  isType,
  missingImports,
  modifier,
  removeModifier,
  typeName,
  unwrap,
} from '../shared/jvm.ts';
import { partsOf } from '../shared/syntax.ts';
import { withNumbers } from '../shared/trip-numbers.ts';
import { grammar } from './grammar.ts';
import { newer } from './newer.ts';
import { JavaRewriter } from './rewriter.ts';
import callsRunner from './runtime/Calls.java?raw' with { type: 'text' };
import coder from './runtime/Coder.java?raw' with { type: 'text' };
import data from './runtime/Data.java?raw' with { type: 'text' };
import pair from './runtime/Pair.java?raw' with { type: 'text' };
import recorder from './runtime/Recorder.java?raw' with { type: 'text' };
import server from './runtime/Serve.java?raw' with { type: 'text' };
import tripRunner from './runtime/Trip.java?raw' with { type: 'text' };

/** What else of `java.util` blogs use without an import. */
const COLLECTIONS = 'ArrayDeque ArrayList List Map HashMap Set HashSet Comparator Iterator'.split(
  ' ',
);

const LEETCODE_IMPORTS =
  'import java.util.*; import java.util.function.*; import java.util.stream.*; ';

export const dialect: Dialect = {
  grammar,
  Rewriter: JavaRewriter,
  newer,
  join(solution) {
    const { root, entry, calling, edits } = solution;
    if (entry.node.parent?.type !== 'class_body') throw new SourceError({ code: 'no_solution' });
    const owners = unwrap(solution);
    const isAny = 'arity' in calling;
    const isLeetCode = isForLeetCode(calling, entry.name);
    const { imports, notes } = isLeetCode
      ? { imports: LEETCODE_IMPORTS, notes: [] }
      : missingImports(root, COLLECTIONS);
    for (const node of partsOf(root))
      if (/^import\s+javafx\.util\./.test(node.text)) edits.replace(node);
    const lacksPair =
      (isAny || isLeetCode) &&
      /\bPair\b/.test(root.text) &&
      !/\b(class|record)\s+Pair\b/.test(root.text);
    for (const type of partsOf(root)) removeModifier(solution, type, 'public');
    const path = (count: number) =>
      owners
        .slice(0, count)
        .map((it) => typeName(solution, it))
        .join('.');
    const instance = (count: number): string => {
      const owner = owners[count - 1] as Node;
      const isInner = count > 1 && !modifier(owner, 'static');
      return isInner
        ? `${instance(count - 1)}.new ${typeName(solution, owner)}()`
        : `new ${path(count)}()`;
    };
    const callee = modifier(entry.node, 'static') ? path(owners.length) : instance(owners.length);
    const whole = path(owners.length);
    const [type, board] =
      !isAny && calling.argument === 'strings'
        ? ['String[]', 'rows']
        : ['int[][]', 'Bfs_.integers(rows)'];
    const call = isAny
      ? `BfsData.call(${whole}.class, ${callee === whole ? null : callee}, "${entry.name}", ${calling.arity}, rows)`
      : `${callee}.${entry.name}(${board})`;
    // A judge that we do not know the types of gets the solution's own method, by inheritance.
    if (isAny) removeModifier(solution, owners[0] as Node, 'final');
    const judged = isAny
      ? `${owners.length === 1 ? `extends ${whole} ` : ''}{ public Solution() { main(null); }`
      : `{ public int${calling.returnsList ? '[]' : ''} ${calling.function}(${type} board) { main(null); return ${calling.returnsList ? 'new int[0]' : 0}; }`;
    // `java Solution.java` starts in the file's first class, so ours goes first.
    edits.insert(
      partsOf(root).find(isType)?.startIndex ?? 0,
      `class Solution ${judged} public static void main(String[] words) { BfsGiven.start(); } } `,
    );
    const program = (trip?: TripData | CallsData) => `${trip ? HEADING : ''} ${imports}${edits}

final class Bfs_ extends BfsShared.Recorder {
    static Object solve(String[] rows) throws Throwable { return ${call}; }
}

final class BfsGiven {
    static final int ${constants(solution, trip).join(', ')};
${runnerOf(trip)}
${recorder}${isAny ? data : ''}${lacksPair ? pair : ''}`;
    return { notes, program };
  },
};

/** The rest of `BfsGiven`, and the classes that it starts. */
function runnerOf(trip: TripData | CallsData | undefined): string {
  const starting = (runner: string): string =>
    `    static void start() { ${runner}.start(); }\n}\n`;
  if (!trip) return starting('BfsServe') + server;
  const tag = `    static final String TAG = "${trip.tag}";`;
  if ('calls' in trip) {
    return `${tag}
    static final String[] CALLS = {${quotedCalls(trip, ' +\n')}};
${starting('BfsCalls')}${withNumbers(callsRunner)}${withNumbers(coder)}`;
  }
  return `${tag}
    static final int[] WEIGHED = {${trip.weighed}};
    static final String OTHERS = "${trip.others}", LETTERS = "${trip.letters}", BOARDS =
"${trip.boards.join('" +\n"')}";
${starting('BfsTrip')}${withNumbers(tripRunner)}${withNumbers(coder)}`;
}

// The solution's classes stay as they are, and ours are put beside them.
import type { Node } from 'web-tree-sitter';
import { isForLeetCode, type KnownCalling } from '../shared/calling.ts';
import {
  type CallsData,
  constants,
  type Dialect,
  HEADING,
  quotedCalls,
  type Solution,
  type TripData,
} from '../shared/dialect.ts';
import { missingImports, modifier, typeName, unwrap } from '../shared/jvm.ts';
import { partsOf } from '../shared/syntax.ts';
import { withNumbers } from '../shared/trip-numbers.ts';
import { grammar } from './grammar.ts';
import { KotlinRewriter } from './rewriter.ts';
import callsRunner from './runtime/calls.kt?raw' with { type: 'text' };
import coder from './runtime/coder.kt?raw' with { type: 'text' };
import data from './runtime/data.kt?raw' with { type: 'text' };
import recorder from './runtime/recorder.kt?raw' with { type: 'text' };
import server from './runtime/serve.kt?raw' with { type: 'text' };
import tripRunner from './runtime/trip.kt?raw' with { type: 'text' };

export const dialect: Dialect = {
  grammar,
  Rewriter: KotlinRewriter,
  join(solution) {
    const { root, entry, calling, edits } = solution;
    // Kotlin has an `ArrayDeque` of its own, but without these methods.
    const hasJavaDeque =
      /\bArrayDeque\b/.test(root.text) && /\.(poll|offer|peek)\w*\(/.test(root.text);
    const { imports, notes } = missingImports(root, hasJavaDeque ? ['ArrayDeque'] : []);
    let callee = '';
    const owners = unwrap(solution);
    for (const owner of owners) {
      // Only an `inner` class is reached through an instance of the class round it.
      const outer = modifier(owner, 'inner') ? callee : callee.replace(/\(\)\.$/, '.');
      const name = `${typeName(solution, owner)}${owner.type === 'class_declaration' ? '()' : ''}.`;
      callee = owner.type === 'companion_object' ? outer : outer + name;
    }
    const isAny = 'arity' in calling;
    const implicit = isForLeetCode(calling, entry.name) ? 'import kotlin.math.*; ' : '';
    const judged = isAny
      ? forAnyJudge(solution, callee, owners)
      : forOurPuzzle(calling, callee + entry.name);
    const program = (
      trip?: TripData | CallsData,
    ) => `${trip ? HEADING : ''} ${implicit}${imports}${edits}

${judged}

object BfsGiven {
    const val ${constants(solution, trip).join('; const val ')}
${runnerOf(trip)}
${recorder}${isAny ? data : ''}`;
    return { notes, program };
  },
};

function forOurPuzzle(calling: KnownCalling, callee: string): string {
  const [result, nothing] = calling.returnsList ? ['IntArray', 'intArrayOf()'] : ['Int', 0];
  const [type, board] =
    calling.argument === 'strings' ? ['String', 'rows'] : ['IntArray', 'Bfs_.integers(rows)'];
  return `class Solution {
    fun ${calling.function}(board: Array<${type}>): ${result} { BfsGiven.start(); return ${nothing} }
}

fun main(${calling.function === 'solution' ? 'words: Array<String>' : ''}) = BfsGiven.start()

object BfsCall {
    @JvmStatic fun solve(rows: Array<String>): Any? = ${callee}(${board})
}`;
}

/** Its judge gets the solution's own method by inheritance, and may bring a `main` with parameters. */
function forAnyJudge(solution: Solution, callee: string, [owner, inner]: Node[]): string {
  const { entry, edits } = solution;
  const isInherited = owner?.type === 'class_declaration' && !inner;
  if (isInherited && !modifier(owner, 'open')) edits.insert(owner.startIndex, 'open ');
  const values = entry.parameters.map((_, at) => `value${at}`);
  const read = entry.parameters.map(
    (it, at) => `val ${values[at]}: ${edits.textOf(partsOf(it).at(-1) ?? it)} = data.read()`,
  );
  return `class Solution${isInherited ? ` : ${callee.slice(0, -1)}` : ''} { init { BfsGiven.start() } }

fun main() = BfsGiven.start()

object BfsCall {
    @JvmStatic fun solve(rows: Array<String>): Any? {
        val data = BfsData(rows)
        ${read.join('; ')}
        val answer: Any? = ${callee}${entry.name}(${values})
        return data.write(if (answer == Unit) value0 else answer)
    }
}`;
}

/** The rest of `BfsGiven`, and the classes that it starts. */
function runnerOf(trip: TripData | CallsData | undefined): string {
  const starting = (runner: string): string => `    fun start() = ${runner}.start()\n}\n`;
  if (!trip) return starting('BfsServe') + server;
  const tag = `    const val TAG = "${trip.tag}"`;
  if ('calls' in trip) {
    return `${tag}
    val CALLS = arrayOf<String>(${quotedCalls(trip, ' +\n')})
${starting('BfsCalls')}${withNumbers(callsRunner)}${withNumbers(coder)}`;
  }
  return `${tag}
    val WEIGHED = intArrayOf(${trip.weighed})
    const val OTHERS = "${trip.others}"
    const val LETTERS = "${trip.letters}"
    const val BOARDS =
"${trip.boards.join('" +\n"')}"
${starting('BfsTrip')}${withNumbers(tripRunner)}${withNumbers(coder)}`;
}

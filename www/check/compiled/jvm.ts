// Java and Kotlin, whose solutions are classes among ours.
import type { Node } from 'web-tree-sitter';
import type { Note } from '../types.ts';
import { type Dialect, HEADING, type Solution } from './dialect.ts';
import javaRecorder from './runtime/Recorder.java?raw' with { type: 'text' };
import kotlinRecorder from './runtime/recorder.kt?raw' with { type: 'text' };
import javaServe from './runtime/Serve.java?raw' with { type: 'text' };
import kotlinServe from './runtime/serve.kt?raw' with { type: 'text' };
import javaTrip from './runtime/Trip.java?raw' with { type: 'text' };
import kotlinTrip from './runtime/trip.kt?raw' with { type: 'text' };
import {
  ancestors,
  callOf,
  descendants,
  field,
  isFunction,
  partOf,
  partsOf,
  routineOf,
} from './syntax.ts';

/** The judge calls `Solution`, which has to be ours. */
export const RENAMED = 'YourSolution';

/** What blogs use and leave out the import of. Kotlin has the second line's names of its own. */
const JAVA_UTIL =
  'Queue LinkedList Deque PriorityQueue Stack Arrays Collections Objects TreeSet TreeMap';
const ONLY_JAVA = 'ArrayDeque ArrayList List Map HashMap Set HashSet Comparator Iterator';

const isType = (node: Node): boolean =>
  /^(class|interface|enum|record|object)_declaration$|^companion_object$/.test(node.type);

const modifier = (node: Node, word: string): Node | undefined =>
  partOf(node, 'modifiers')?.children.find((it) => it.text === word);

export const java: Dialect = {
  fileName: 'Solution.java',
  join(solution) {
    const { root, entry, argument, edits, sites } = solution;
    const owners = unwrap(solution);
    const { imports, notes } = missingImports(root, `${JAVA_UTIL} ${ONLY_JAVA}`);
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
    const [type, board] =
      argument === 'strings' ? ['String[]', 'rows'] : ['int[][]', 'Bfs_.integers(rows)'];
    // A file that is run as it is starts in its first class.
    edits.insert(
      partsOf(root).find(isType)?.startIndex ?? 0,
      `class Solution { public int solution(${type} board) { main(null); return 0; } public static void main(String[] words) { BfsGiven.start(); } } `,
    );
    const program: ReturnType<Dialect['join']>['program'] = (
      cargo,
    ) => `${cargo ? HEADING : ''} ${imports}${edits}

final class Bfs_ extends BfsShared.Recorder {
    static Object solve(String[] rows) throws Throwable { return ${callee}.${entry.name}(${board}); }
}

final class BfsGiven {
    static void start() { ${cargo ? 'BfsTrip' : 'BfsServe'}.start(); }
    static final int SITES = ${sites};
    static final String TAG = "${cargo?.tag}", LETTERS = "${cargo?.letters}", BOARDS =
"${cargo?.boards.join('" +\n"')}";
}

${cargo ? javaTrip : javaServe}
${javaRecorder}`;
    return { notes, program };
  },
};

export const kotlin: Dialect = {
  fileName: 'Solution.kt',
  join(solution) {
    const { root, entry, argument, edits, sites } = solution;
    const hasJavaDeque =
      /\bArrayDeque\b/.test(root.text) && /\.(poll|offer|peek)\w*\(/.test(root.text);
    const { imports, notes } = missingImports(
      root,
      hasJavaDeque ? `${JAVA_UTIL} ArrayDeque` : JAVA_UTIL,
    );
    let callee = '';
    for (const owner of unwrap(solution)) {
      // What is nested, and not inner, is reached through the class and not through an instance.
      const outer = modifier(owner, 'inner') ? callee : callee.replace(/\(\)\.$/, '.');
      const name = `${typeName(solution, owner)}${owner.type === 'class_declaration' ? '()' : ''}.`;
      callee = owner.type === 'companion_object' ? outer : outer + name;
    }
    const [type, board] =
      argument === 'strings' ? ['String', 'rows'] : ['IntArray', 'Bfs_.integers(rows)'];
    const program: ReturnType<Dialect['join']>['program'] = (
      cargo,
    ) => `${cargo ? HEADING : ''} ${imports}${edits}

class Solution {
    fun solution(board: Array<${type}>): Int { main(arrayOf()); return 0 }
}

fun main(words: Array<String>) = ${cargo ? 'BfsTrip' : 'BfsServe'}.start()

object BfsCall {
    @JvmStatic fun solve(rows: Array<String>): Any? = ${callee}${entry.name}(${board})
}

object BfsGiven {
    const val SITES = ${sites}
    const val TAG = "${cargo?.tag}"
    const val LETTERS = "${cargo?.letters}"
    const val BOARDS =
"${cargo?.boards.join('" +\n"')}"
}

${cargo ? kotlinTrip : kotlinServe}
${kotlinRecorder}`;
    return { notes, program };
  },
};

/** Takes away what would keep ours from calling the solution. Returns its classes, outermost first. */
function unwrap(solution: Solution): Node[] {
  const { root, entry, edits } = solution;
  const owners = ancestors(entry.node).filter(isType).reverse();
  for (const node of descendants(root)) {
    const call = callOf(node);
    if (/^package_/.test(node.type) || (isFunction(node) && routineOf(node).name === 'main'))
      edits.replace(node);
    else if (/identifier$/.test(node.type) && node.text === 'Solution')
      edits.replace(node, RENAMED);
    else if (node.type === 'constructor_declaration') removeModifier(solution, node, 'private');
    else if (call?.name === 'exit' && call.receiver?.text === 'System')
      edits.replace(call.receiver, 'Bfs_');
    else if (call?.name === 'exitProcess') edits.replace(partsOf(node)[0] as Node, 'Bfs_.exit');
  }
  for (const node of [...owners, entry.node]) removeModifier(solution, node, 'private');
  return owners;
}

function removeModifier({ edits }: Solution, node: Node, word: string): void {
  const found = modifier(node, word);
  if (found) edits.replace(found);
}

function typeName({ edits }: Solution, type: Node): string {
  const name = edits.textOf(field(type, 'name') ?? type);
  return name === 'Solution' ? RENAMED : name;
}

function missingImports(root: Node, known: string): { imports: string; notes: Note[] } {
  const nodes = descendants(root);
  const imported = partsOf(root)
    .filter((it) => it.type.startsWith('import'))
    .map((it) => it.text)
    .join();
  const declared = nodes.filter(isType).map((it) => field(it, 'name')?.text);
  const isBare = (node: Node) =>
    /identifier$/.test(node.type) && node.previousSibling?.type !== '.';
  const used = new Set(nodes.filter(isBare).map((it) => it.text));
  const isMissing = (full: string): boolean => {
    const [, home, name = ''] = /(.*)\.(.*)/.exec(full) ?? [];
    return (
      used.has(name) &&
      !declared.includes(name) &&
      !imported.includes(`${home}.*`) &&
      !new RegExp(`\\.${name}\\b`).test(imported)
    );
  };
  const names = [...known.split(' ').map((it) => `java.util.${it}`), 'java.awt.Point'].filter(
    isMissing,
  );
  return {
    imports: names.map((it) => `import ${it}; `).join(''),
    notes: names.length > 0 ? [{ code: 'imports', names }] : [],
  };
}

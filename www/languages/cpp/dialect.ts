// The solution goes after the recorder's declarations, and before the code that calls it.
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
import { classOf } from '../shared/entry.ts';
import {
  callOf,
  descendants,
  field,
  isFunction,
  isIndex,
  lineOf,
  partsOf,
  type Routine,
  routineOf,
} from '../shared/syntax.ts';
import { withNumbers } from '../shared/trip-numbers.ts';
import { grammar } from './grammar.ts';
import { newer } from './newer.ts';
import { CppRewriter } from './rewriter.ts';
import callsRunner from './runtime/calls.cpp?raw' with { type: 'text' };
import coder from './runtime/coder.cpp?raw' with { type: 'text' };
import data from './runtime/data.cpp?raw' with { type: 'text' };
import prelude from './runtime/prelude.cpp?raw' with { type: 'text' };
import recorder from './runtime/recorder.cpp?raw' with { type: 'text' };
import server from './runtime/serve.cpp?raw' with { type: 'text' };
import tripRunner from './runtime/trip.cpp?raw' with { type: 'text' };

/** What stands in for `bits/stdc++.h` where there is none, as on macOS and in Visual Studio. */
const USUAL_HEADERS =
  `algorithm array bitset cassert climits cmath cstdint cstdio cstdlib cstring deque
functional iostream limits list map memory numeric optional queue set sstream stack tuple
unordered_map unordered_set utility`.split(/\s/);

const USUAL_INCLUDES = USUAL_HEADERS.map((it) => `#include <${it}>\n`).join('');
const LEETCODE_INCLUDES = `${USUAL_INCLUDES}using namespace std;\n`;

const BOARDS = {
  strings: 'std::vector<std::string> bfs_board = bfs_rows;',
  integers: `std::vector<std::vector<int>> bfs_board;
    for (const std::string& bfs_row : bfs_rows) {
        bfs_board.emplace_back();
        for (char bfs_cell : bfs_row) bfs_board.back().push_back(bfs_cell - '0');
    }`,
};

export const dialect: Dialect = {
  grammar,
  Rewriter: CppRewriter,
  newer,
  join(solution) {
    const { root, entry, calling, edits, sites } = solution;
    const checksBounds = !descendants(root).some(mayIndexPastEnd);
    const macros = new Set<string>();
    for (const node of descendants(root)) {
      if (isFunction(node) && routineOf(node).name === 'main') edits.replace(node);
      else if (/^preproc_(function_)?def$/.test(node.type))
        macros.add(field(node, 'name')?.text ?? '');
      else if (node.type === 'field_declaration_list' && sites > 1) listFields(solution, node);
      else if (node.type === 'preproc_include' && node.text.includes('<bits/stdc++.h>')) {
        const rest = `\n#else\n${USUAL_INCLUDES}#endif\n#line ${lineOf(node)}\n`;
        edits.insert(node.startIndex, '#if __has_include(<bits/stdc++.h>)\n');
        edits.wrap(field(node, 'path') as Node, '', rest);
      }
    }
    const parts = 'arity' in calling ? partsForAny(solution) : partsForOurPuzzle(calling, entry);
    const includes = isForLeetCode(calling, entry.name) ? LEETCODE_INCLUDES : '';
    const program = (trip?: TripData | CallsData) => `${trip ? HEADING : ''}
${checksBounds ? '#define _GLIBCXX_ASSERTIONS 1' : ''}
${prelude}${includes}${parts.before(!!trip)}#define main bfs_main
#line 1
${edits}

${parts.call}
${[...macros, 'solution', 'Solution', 'main'].map((it) => `#undef ${it}\n`).join('')}#line 100000
const int BFS_${constants(solution, trip).join(', BFS_')};
${recorder}
${runnerOf(trip)}
${parts.after(!!trip)}
${trip ? '// Where the judge adds its own to this file, ours does the same work.\n#define main bfs_judge_main\n' : ''}`;
    return { notes: [], program, checksBounds };
  },
};

/** What stands before the solution, what calls it, and what ends the file. */
interface Parts {
  before(isTrip: boolean): string;
  readonly call: string;
  after(isTrip: boolean): string;
}

const CALL = 'static void bfs_call(const std::vector<std::string>& bfs_rows)';

/** The names that the judge calls have to be ours. LeetCode's is a method of `Solution`. */
function partsForOurPuzzle(calling: KnownCalling, entry: Routine): Parts {
  const { argument, returnsList } = calling;
  const row = argument === 'strings' ? 'std::string' : 'std::vector<int>';
  const owner = classOf(entry);
  const judged = `${returnsList ? 'std::vector<int>' : 'int'} ${calling.function}(std::vector<${row}>) {\n    bfs_puzzle::start();\n    return {};\n}\n`;
  const whole = calling.function === 'solution' ? judged : `struct Solution {\n${judged}};\n`;
  return {
    before: () => '#define solution bfs_solution\n#define Solution bfs_Solution\n',
    call: `${CALL} {\n    ${BOARDS[argument]}\n    Bfs_.answer(${owner ? `(new ${owner}())->` : ''}${entry.name}(bfs_board));\n}`,
    after: (isTrip) => (isTrip ? whole : ''),
  };
}

/** Its judge calls the solution's own function, which then starts the test program. */
function partsForAny({ entry, edits }: Solution): Parts {
  const owner = classOf(entry);
  if (entry.body) edits.insert(entry.body.startIndex + 1, ' BFS_START ');
  // Of several overloads, these pick the one with as many parameters as the entry.
  const types = entry.parameters.map((_, at) => `A${at}`);
  const picks = [
    ['', '*', ''],
    ['class C, ', 'C::*', ''],
    ['class C, ', 'C::*', ' const'],
  ].map(
    ([more, pointer, qualifier]) =>
      `template <${more}class R, class ${types.join(', class ')}> auto bfs_pick(R (${pointer}bfs_it)(${types})${qualifier}) { return bfs_it; }\n`,
  );
  return {
    before: (isTrip) =>
      `namespace bfs_puzzle { static void start(); }\n#define BFS_START ${isTrip ? 'bfs_puzzle::start();' : ''}\n`,
    call: `${CALL};`,
    after: () =>
      `${data}\n${picks.join('')}${CALL} { bfs_puzzle::callAny(bfs_rows, bfs_pick(&${owner ? `${owner}::` : ''}${entry.name})); }\n`,
  };
}

function runnerOf(trip: TripData | CallsData | undefined): string {
  if (!trip) return server;
  const given =
    'calls' in trip
      ? `const char* const BFS_CALLS[] = {${quotedCalls(trip, '\n')}};`
      : `const std::vector<int> BFS_WEIGHED{${trip.weighed}};
const char *const BFS_OTHERS = "${trip.others}", *const BFS_LETTERS = "${trip.letters}", *const BFS_BOARDS[] = {
"${trip.boards.join('",\n"')}"};`;
  return `const char* const BFS_TAG = "${trip.tag}";
${given}

${withNumbers(coder)}${withNumbers('calls' in trip ? callsRunner : tripRunner)}`;
}

/** An index past the end is harmless in `&row[n]`, the end of a range, and after `reserve`. */
function mayIndexPastEnd(node: Node): boolean {
  const operand = field(node, 'argument');
  const isAddress = node.type === 'pointer_expression' && node.text.startsWith('&');
  if (isAddress) return isIndex(operand) && /\[(?!0\])/.test(operand?.text ?? '');
  return callOf(node)?.name === 'reserve';
}

/** C++ has no reflection, so each class gets a method that gives its fields to the recorder. */
function listFields({ edits }: Solution, body: Node): void {
  if (body.hasError || body.parent?.type === 'union_specifier') return;
  const isAnonymous = !field(body.parent, 'name') && !field(body.parent?.parent, 'declarator');
  const names = partsOf(body)
    .filter((it) => it.type === 'field_declaration' && !/^static\b/.test(it.text))
    .flatMap((it) => it.childrenForFieldName('declarator'))
    .map((it) => (it.type === 'array_declarator' ? field(it, 'declarator') : it))
    .filter((it) => it?.type === 'field_identifier');
  if (isAnonymous || names.length === 0) return;
  const calls = names.map((it) => `bfs_puzzle::flatten(bfs_to, ${it?.text}, bfs_at); `).join('');
  edits.insert(
    body.endIndex - 1,
    `public: void bfs_fields(bfs_puzzle::Numbers& bfs_to, signed bfs_at) const { ${calls}} `,
  );
}

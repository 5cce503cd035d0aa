// Runs a JavaScript solution, inside the page's worker or the command's child process.
import { readBoardLine } from '../judge-shape.ts';
import type { Message, SourceProblem } from '../types.ts';
import { describeThrown } from './thrown.ts';

export interface PreparedScript {
  readonly code: string;
  readonly skippedLines: number[];
}

const KEPT_OUTPUT = 2000;
const FLOOD = 100_000;

/** Where a solution can leave state behind without declaring it. */
const SHARED: object[] = [globalThis, Math, Object.prototype, Array.prototype];

const { stringify } = JSON;
const now = performance.now.bind(performance);

/**
 * Returns the function that answers one board. Each call loads the script anew. `host` holds the
 * `require` and `process` that it sees, where there are any.
 */
export function javaScriptHarness(
  { code, skippedLines }: PreparedScript,
  send: (message: Message) => void,
  host: { require?: unknown; process?: unknown } = {},
): (board: string) => void {
  const wrapped = `(console,require,process,module,exports,$guard)=>function(){${code}
;return typeof solution==='function'?solution:module.exports.solution??exports.solution??module.exports}
//# sourceURL=solution.js`;
  // biome-ignore lint/security/noGlobalEval: running the user's code is this file's purpose.
  const script = globalThis.eval(wrapped) as (...bindings: unknown[]) => () => unknown;
  const known = SHARED.map((object) => new Set(Reflect.ownKeys(object)));
  for (const line of skippedLines) send({ type: 'skipped', line });

  function answer(board: string, print: (...values: unknown[]) => void): Message {
    let loadProblem: SourceProblem | undefined;
    const guard = (line: number, evaluate: () => unknown) => {
      try {
        return evaluate();
      } catch (thrown) {
        loadProblem ??= { code: 'load', line, detail: describeThrown(thrown) };
        send({ type: 'skipped', line, error: describeThrown(thrown) });
        // Any destructuring pattern can take this apart.
        return [];
      }
    };
    const console = new Proxy({}, { get: () => print });
    const process = host.process ?? { stdout: { write: print } };
    const module = { exports: {} };
    let solution: unknown;
    try {
      solution = script(console, host.require, process, module, module.exports, guard)();
    } catch (thrown) {
      return {
        type: 'unusable',
        code: 'load',
        line: lineOf(thrown),
        detail: describeThrown(thrown),
      };
    }
    if (typeof solution !== 'function') {
      return { type: 'unusable', ...(loadProblem ?? { code: 'no_solution' }) };
    }
    try {
      const value: unknown = solution(readBoardLine(board));
      if (Number.isFinite(value)) return { type: 'returned', value };
      const text = show(value);
      return {
        type: 'returned',
        text,
        value: typeof value === 'string' ? value : value == null ? null : text,
      };
    } catch (thrown) {
      return {
        type: 'threw',
        message: describeThrown(thrown).slice(0, KEPT_OUTPUT),
        line: lineOf(thrown),
      };
    }
  }

  return (board) => {
    let [output, printed] = ['', 0];
    // Past a flood nothing is even formatted, so that printing does not make a solution too slow.
    const print = (...values: unknown[]) => {
      if (printed > FLOOD) return;
      const text = values
        .map((value) => (typeof value === 'string' ? value : show(value)))
        .join(' ');
      if (printed < KEPT_OUTPUT) output += `${text.slice(0, KEPT_OUTPUT - printed)}\n`;
      printed += text.length + 1;
      if (printed > FLOOD) send({ type: 'flood' });
    };
    const start = now();
    const reply = answer(board, print);
    const ms = now() - start;
    SHARED.forEach((object, index) => {
      for (const key of Reflect.ownKeys(object)) {
        if (!known[index]?.has(key)) Reflect.deleteProperty(object, key);
      }
    });
    send({ ...reply, ms, output } as Message);
  };
}

function show(value: unknown): string {
  if (typeof value === 'bigint') return `${value}n`;
  try {
    const isPlain = typeof value === 'object' && !(value instanceof Promise);
    return (isPlain || typeof value === 'string' ? stringify(value) : String(value)).slice(
      0,
      KEPT_OUTPUT,
    );
  } catch {
    return describeThrown(value).slice(0, KEPT_OUTPUT);
  }
}

function lineOf(thrown: unknown): number | undefined {
  const line = thrown instanceof Error && /solution\.js:(\d+)/.exec(thrown.stack ?? '')?.[1];
  return line ? Number(line) : undefined;
}

// Runs a JavaScript solution, inside the page's worker or the command's child process.
import { readBoardLine } from '../judge-shape.ts';
import type { Message, SourceProblem } from '../types.ts';
import { HALT, Recorder } from './recorder.ts';
import { describeThrown, isStackOverflow } from './thrown.ts';

export interface PreparedScript {
  readonly code: string;
  /** The name of the function to call. */
  readonly entry: string;
  readonly skippedLines: number[];
  readonly rewritten: Rewritten;
}

/** The same code, reporting to a recorder. */
export interface Rewritten {
  readonly code: string;
  readonly sites: number[];
}

const KEPT_OUTPUT = 2000;
const FLOOD = 100_000;
const NUMBERS_PER_MESSAGE = 4000;

/** Where a solution can leave state behind without declaring it. */
const SHARED: object[] = [globalThis, Math, Object.prototype, Array.prototype];

const { stringify } = JSON;
const now = performance.now.bind(performance);

/**
 * Returns the function that answers one board. Each call loads the script anew. `host` holds the
 * `require` and `process` that it sees, where there are any.
 */
export function javaScriptHarness(
  { code, entry, skippedLines, rewritten }: PreparedScript,
  send: (message: Message) => void,
  host: { require?: unknown; process?: unknown } = {},
): (board: string) => void {
  const compile = (body: string) => {
    const wrapped = `(console,require,process,module,exports,$guard,$recorder)=>function(){${body}
;return typeof ${entry}==='function'?${entry}:module.exports.solution??exports.solution??module.exports}
//# sourceURL=solution.js`;
    // biome-ignore lint/security/noGlobalEval: running the user's code is this file's purpose.
    return globalThis.eval(wrapped) as (...bindings: unknown[]) => () => unknown;
  };
  const plain = compile(code);
  let recording: typeof plain | undefined;
  const known = SHARED.map((object) => new Set(Reflect.ownKeys(object)));
  for (const line of skippedLines) send({ type: 'skipped', line });
  if (entry !== 'solution') send({ type: 'renamed', name: entry });

  function answer(
    board: string,
    print: (...values: unknown[]) => void,
    recorder?: Recorder,
  ): Message {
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
      if (recorder) recording ??= compile(rewritten.code);
      const script = (recorder && recording) || plain;
      solution = script(console, host.require, process, module, module.exports, guard, recorder)();
    } catch (thrown) {
      if (thrown === HALT) return { type: 'halted' };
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
        typeName: Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value,
        value: typeof value === 'string' ? value : value == null ? null : text,
      };
    } catch (thrown) {
      if (thrown === HALT) return { type: 'halted' };
      return {
        type: 'threw',
        // A worker's stack is smaller than the judge's.
        isOurStack: !host.process && isStackOverflow(describeThrown(thrown)),
        message: describeThrown(thrown).slice(0, KEPT_OUTPUT),
        line: lineOf(thrown),
      };
    }
  }

  return (request) => {
    const [board = '', halts, detail, cap] = request.split(' ').reverse();
    const recorder = cap ? new Recorder(Number(cap), detail === '1', halts === '1') : undefined;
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
    const reply = answer(board, print, recorder);
    const ms = now() - start;
    SHARED.forEach((object, index) => {
      for (const key of Reflect.ownKeys(object)) {
        if (!known[index]?.has(key)) Reflect.deleteProperty(object, key);
      }
    });
    if (recorder) {
      const { events, isCut } = recorder;
      for (let at = 0; at < events.length; at += NUMBERS_PER_MESSAGE) {
        send({ type: 'events', events: events.slice(at, at + NUMBERS_PER_MESSAGE) });
      }
      send({ type: 'events', events: [], sites: rewritten.sites, isCut });
    }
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
  if (!(thrown instanceof Error)) return undefined;
  // WebKit's stack has no line for evaluated code, but its errors have one.
  const line = /solution\.js:(\d+)/.exec(thrown.stack ?? '')?.[1] ?? Reflect.get(thrown, 'line');
  return Number(line) || undefined;
}

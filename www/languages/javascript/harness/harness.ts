// Runs a JavaScript solution, inside the page's worker or the command's child process.
import { argumentsIn } from '../../../check/judge-shape.ts';
import { describeThrown, isStackOverflow } from '../../../check/thrown.ts';
import type { Message, SourceProblem } from '../../../check/types.ts';
import type { NewerFeature, Site } from '../../../generated/types.ts';
import { type Called, call, callAny, lendLeetCodeGlobals } from './any.ts';
import { standIn, Unusable, withTraps } from './engine-gaps.ts';
import { pageProcess, pageRequire } from './page-host.ts';
import { Recorder } from './recorder.ts';

export interface PreparedScript {
  readonly code: string;
  readonly called: Called;
  readonly skippedLines: number[];
  readonly newer: NewerFeature[];
  readonly rewritten: Rewritten;
  /** As `rewritten.code`, for a detailed run. */
  readonly detailed: string;
}

/** The same code, reporting to a recorder. */
export interface Rewritten {
  readonly code: string;
  readonly sites: Site[];
}

const KEPT_OUTPUT = 2000;
const FLOOD = 100_000;
const NUMBERS_PER_MESSAGE = 4000;

/** Where a solution can leave state behind without declaring it. */
const SHARED: object[] = [globalThis, Math, Object.prototype, Array.prototype];

const { stringify } = JSON;
const now = performance.now.bind(performance);

/** What Node has and a browser lacks. The solution sees `require` and `process`. */
export interface Host {
  /** Such as "Node 20". */
  readonly engine?: string;
  readonly require?: (specifier: string) => unknown;
  readonly process?: unknown;
  readonly processorMs?: () => number;
}

const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && Array.from(value).every(Number.isFinite);

/** A request to record has its settings before the board. */
export const isRecorded = (request: string): boolean => request.includes(' ');

/** Returns the function that answers one board. Each call loads the script anew. */
export function javaScriptHarness(
  { code, called, skippedLines, newer, rewritten, detailed }: PreparedScript,
  send: (message: Message) => void,
  host: Host = {},
): (board: string) => void {
  const { entry, method, judged } = called;
  const compile = (body: string) => {
    const wrapped = `(console,require,process,module,exports,$guard,$import,$recorder)=>function(){${body}
;return typeof ${entry}==='function'?${entry}:module.exports.solution??exports.solution??module.exports}
//# sourceURL=solution.js`;
    // biome-ignore lint/security/noGlobalEval: running the user's code is this file's purpose.
    return globalThis.eval(wrapped) as (...bindings: unknown[]) => () => unknown;
  };
  const { engine, require = pageRequire, processorMs = now } = host;
  let plain: ReturnType<typeof compile>;
  const recordings = new Map<boolean, typeof plain>();
  try {
    plain = compile(code);
  } catch (thrown) {
    // The parser that prepared the code knows newer syntax than this engine does.
    return () => send({ type: 'unusable', code: 'new_syntax', detail: describeThrown(thrown) });
  }
  if (called.isLeetCode) lendLeetCodeGlobals();
  const known = SHARED.map((object) => new Set(Reflect.ownKeys(object)));
  for (const line of skippedLines) send({ type: 'skipped', line });
  for (const feature of newer) send({ type: 'newer', ...feature });
  const name = method ?? entry;
  if (name !== judged) send({ type: judged === 'solution' ? 'renamed' : 'called', name });

  function recordingScript(detail: boolean): typeof plain {
    if (recordings.size === 0) send({ type: 'sites', sites: rewritten.sites });
    const script = recordings.get(detail) ?? compile(detail ? detailed : rewritten.code);
    recordings.set(detail, script);
    return script;
  }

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
        loadProblem ??= problemOf(thrown, line);
        send({ type: 'skipped', line, error: describeThrown(thrown) });
        // Any destructuring pattern can take this apart.
        return [];
      }
    };
    const imported = (line: number, specifier: string) => {
      try {
        return require(specifier);
      } catch (thrown) {
        // Editors add imports that are never used.
        const detail = describeThrown(thrown).replace(/\n.*/s, '');
        send({ type: 'skipped', line, error: detail });
        return standIn({ code: 'load', line, detail });
      }
    };
    const console = new Proxy({}, { get: () => print });
    const process = host.process ?? pageProcess(print);
    const module = { exports: {} };
    let solution: unknown;
    try {
      const script = recorder ? recordingScript(recorder.detail) : plain;
      solution = script(
        console,
        require,
        process,
        module,
        module.exports,
        guard,
        imported,
        recorder,
      )();
    } catch (thrown) {
      return { type: 'unusable', ...problemOf(thrown, lineOf(thrown)) };
    }
    if (typeof solution !== 'function') {
      return { type: 'unusable', ...(loadProblem ?? { code: 'no_solution' }) };
    }
    try {
      if (!judged) return callAny(solution, called, argumentsIn(board));
      const value = call(solution, called, argumentsIn(board));
      if (typeof value === 'number' && Number.isFinite(value)) return { type: 'returned', value };
      const text = show(value);
      return {
        type: 'returned',
        text,
        typeName: Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value,
        value: typeof value === 'string' || isNumbers(value) ? value : value == null ? null : text,
      };
    } catch (thrown) {
      if (thrown instanceof Unusable)
        return { type: 'unusable', ...problemOf(thrown, lineOf(thrown)) };
      return {
        type: 'threw',
        isOurStack: isStackOverflow(describeThrown(thrown)),
        message: describeThrown(thrown).slice(0, KEPT_OUTPUT),
        line: lineOf(thrown),
      };
    }
  }

  function forgetLeftovers(): void {
    SHARED.forEach((object, index) => {
      for (const key of Reflect.ownKeys(object)) {
        if (!known[index]?.has(key)) Reflect.deleteProperty(object, key);
      }
    });
  }

  /** What this engine lacks, if that is why the run failed. */
  function gapBehind(reply: Message, board: string): Message | undefined {
    const error =
      reply.type === 'threw' ? reply.message : reply.type === 'unusable' && reply.detail;
    const again = withTraps(error || '', engine, () => answer(board, () => {}));
    if (again) forgetLeftovers();
    return again?.type === 'unusable' && 'feature' in again ? again : undefined;
  }

  return (request) => {
    const [board = '', halts, detail, cap] = request.split(' ').reverse();
    const recorder = cap ? new Recorder(Number(cap), detail === '1', halts === '1') : undefined;
    let output = '';
    let printed = 0;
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
    const processorStart = processorMs();
    const reply = answer(board, print, recorder);
    // The processor's time includes the engine's helper threads, so it can be the greater.
    const ms = Math.min(now() - start, processorMs() - processorStart);
    forgetLeftovers();
    if (recorder) {
      const { events, isCut, work } = recorder;
      for (let at = 0; at < events.length; at += NUMBERS_PER_MESSAGE) {
        send({ type: 'events', events: events.slice(at, at + NUMBERS_PER_MESSAGE) });
      }
      send({ type: 'events', events: [], isCut, work });
    }
    // The code may have caught the halt, and gone on to return something.
    const ending = recorder?.hasHalted ? { type: 'halted' } : reply;
    const gap = recorder ? undefined : gapBehind(reply, board);
    send(gap ?? ({ ...ending, ms, output } as Message));
  };
}

function problemOf(thrown: unknown, line: number | undefined): SourceProblem {
  if (thrown instanceof Unusable) return { line, ...thrown.problem };
  return { code: 'load', line, detail: describeThrown(thrown) };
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

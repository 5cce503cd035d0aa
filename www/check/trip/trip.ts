// The round trip: a test program goes to the user's compiler, and what it printed comes back.
import { specOf } from '../../engine/spec.ts';
import type { Job, Outcome, PuzzleName, Setup } from '../../generated/types.ts';
import type { CompiledLanguage } from '../../languages/compiled.ts';
import { callingOf } from '../../languages/shared/calling.ts';
import type { Plan } from '../../languages/shared/dialect.ts';
import type { Parse } from '../../languages/shared/parser.ts';
import { type Program, programOf, type Records } from '../../languages/shared/program.ts';
import { outcomeOf, TIMED_OUT, UNFINISHED, WHOLE } from '../../languages/shared/result.ts';
import { answerCode } from '../../languages/shared/trip-numbers.ts';
import { checksum, encodeBoard } from '../../model/link.ts';
import { decodeBoard } from '../../model/read-link.ts';
import { cluesIn } from '../clues.ts';
import { Check, type Checked, reportOf } from '../engine.ts';
import { type OutputFault, outputsIn, PREFIX } from './output.ts';
import { packBoards, radixOf } from './pack.ts';
import { type Printed, type Recorded, type TripProgress, unpackOutput } from './unpack.ts';

/** In bytes, beyond the user's code. */
const MOST_ADDED = 64_000;
/** Where the calls of the recorder would leave less for the boards, they are left out. */
const LEAST_ROOM = 25_000;
/** The tag, the plan, and the quotes round each line of boards. */
const SLACK = 550;
/** How many of the largest boards go ahead of the rest on a slow machine. */
const LARGEST_FIRST = 10;
/** The characters of a program's name that may hold earlier counterexamples. */
const EARLIER_LENGTH = 200;
const CLOSE_UP_LENGTH = 20_000;
const NO_PLAN: Plan = {
  KINDS: 0,
  PER_DIGIT: 0,
  FROM: 0,
  TO: 0,
  LARGEST: 0,
  SMALL: 0,
  SMALL_MS: 0,
  LARGE_MS: 0,
  CLOSE_UP: 0,
};

export interface CompiledSolution {
  readonly source: string;
  readonly language: CompiledLanguage;
  readonly puzzle: PuzzleName;
}

/** Which of a solution's test programs is meant. */
export interface ProgramId {
  readonly records: boolean;
  /** The boards that earlier versions of the code failed on, as a link spells them. */
  readonly earlier: string[];
  /** The board that failed in each trip before this one. */
  readonly after: number[];
  /** Where the trips before this one ran out of time. */
  readonly resumes?: TripProgress;
  /** Whether it records one run in detail, for the cause. */
  readonly isCloseUp?: boolean;
  /** Whether that run is known to pass the time limit. If only just, it might not do so again. */
  readonly hasTimedOut?: boolean;
}

/** It begins with as many of the `counterexamples` as fit in its name. */
export function firstProgram(counterexamples: readonly Setup[] = []): ProgramId {
  const earlier: string[] = [];
  for (const board of counterexamples.map(encodeBoard))
    if ([...earlier, board].join().length < EARLIER_LENGTH) earlier.push(board);
  return { records: true, earlier, after: [] };
}

export interface TripResult {
  readonly report: Checked;
  /** A trip that may find a smaller board, or that runs the boards which are left. */
  readonly next: ProgramId | undefined;
  /** A trip that may find the cause. */
  readonly closeUp: ProgramId | undefined;
}

/** A test program, with the check that is waiting for its output. */
interface Packed {
  readonly text: string;
  readonly tag: string;
  readonly program: Program;
  readonly check: Check;
  /** The check's jobs: first the `tests`, and then the other puzzles' samples. */
  readonly jobs: Job[];
  readonly tests: Job[];
}

export class RoundTrip {
  readonly #code: string;

  constructor(
    private readonly solution: CompiledSolution,
    private readonly parse: Parse,
  ) {
    const { puzzle, language, source } = solution;
    this.#code = checksum(`${puzzle} ${language} ${source.trimEnd()}`) + checksum(source.trimEnd());
  }

  /** Throws a `SourceError` if there is no solution to call. */
  program(id: ProgramId): string {
    return this.#pack(id).text;
  }

  /** Finds the output inside whatever was copied with it. A judge prints it once for each sample. */
  read(pasted: string): TripResult | OutputFault {
    const outputs = outputsIn(pasted);
    if (typeof outputs === 'string') return outputs;
    const output = outputs.findLast(({ code }) => code === this.#code);
    if (!output) return 'other_code';
    const { tag, name, payload } = output;
    const id = idNamed(name);
    try {
      const packed = this.#pack(id);
      return packed.tag === tag ? resultOf(unpackOutput(payload), packed, id) : 'other_release';
    } catch (error) {
      if (error instanceof RangeError) return 'cut';
      throw error;
    }
  }

  #pack(id: ProgramId): Packed {
    const { source, language, puzzle } = this.solution;
    const spec = specOf(this.solution);
    const programWith = (records: Records) =>
      programOf({ source, language, calling: callingOf(puzzle), records }, this.parse);
    const usual = programWith(id.records ? 'queue' : 'nothing');
    const program = id.isCloseUp ? programWith('values') : usual;
    const bytes = (text: string) => new TextEncoder().encode(text).length;
    const bare = usual.text({
      tag: '',
      letters: '',
      boards: [],
      others: '',
      weighed: [],
      plan: NO_PLAN,
    });
    const room = MOST_ADDED - SLACK - id.earlier.join().length - bytes(bare) + bytes(source);
    if (room < LEAST_ROOM && id.records) return this.#pack({ ...id, records: false });
    const mode = { type: 'batch', room, after: id.after, isCloseUp: !!id.isCloseUp } as const;
    const earlier = id.earlier.map(decodeBoard).filter((it) => typeof it !== 'string');
    const check = new Check(puzzle, { mode, clues: cluesIn(source, true) }, earlier);
    const jobs = check.next_request()?.jobs ?? [];
    const tests = jobs.filter(({ purpose }) => purpose !== 'clue');
    const others = jobs.slice(tests.length).map(({ rows }) => rows.join('/'));
    const { letters, boards } = packBoards(tests, spec);
    const tag = `${PREFIX}.${this.#code}.${nameOf(id)}.${checksum(bare + boards)}.`;
    const plan = { ...radixOf(spec), ...planOf(tests, id) };
    const text = program.text({
      tag,
      letters,
      boards,
      others: others.join(' '),
      weighed: weighedIn(tests),
      plan,
    });
    return { text, tag, program, check, jobs, tests };
  }
}

function weighedIn(tests: Job[]): number[] {
  return [...tests.keys()].filter((index) => tests[index]?.purpose === 'weighing');
}

/** The tests go from small to large, and have one of two time limits. */
function planOf(
  tests: Job[],
  { resumes, isCloseUp, hasTimedOut }: ProgramId,
): Omit<Plan, 'KINDS' | 'PER_DIGIT'> {
  const smallMs = tests[0]?.limitMs ?? 0;
  return {
    FROM: resumes?.from ?? 0,
    TO: resumes?.to ?? tests.length,
    LARGEST: resumes ? 0 : LARGEST_FIRST,
    SMALL: tests.filter(({ limitMs }) => limitMs === smallMs).length,
    SMALL_MS: hasTimedOut ? smallMs / 2 : smallMs,
    LARGE_MS: tests.at(-1)?.limitMs ?? 0,
    CLOSE_UP: isCloseUp ? CLOSE_UP_LENGTH : 0,
  };
}

function resultOf(printed: Printed, packed: Packed, id: ProgramId): TripResult | OutputFault {
  const progress = joined(id.resumes, printed);
  tell(packed, { ...printed, ...progress }, !!id.isCloseUp);
  packed.check.next_request();
  // The next step says for itself that a smaller board may fail.
  const { mayShrinkFurther, ...rest } = reportOf(packed.check, packed.program.notes);
  const report = { ...rest, mayShrinkFurther: false };
  const { records, earlier } = id;
  const hasMore = records && !id.isCloseUp && !report.solves;
  const hasTimedOut = report.shown?.outcome.type === 'timed_out';
  const closeUpAfter = (after: number[]) =>
    hasMore ? { records, earlier, after, isCloseUp: true, hasTimedOut } : undefined;
  if (report.verdict === 'fails') {
    const smaller = { records, earlier, after: [...id.after, printed.index] };
    return {
      report,
      next: mayShrinkFurther ? smaller : undefined,
      closeUp: closeUpAfter(smaller.after),
    };
  }
  const isSlow = report.doubts.some(({ kind }) => kind === 'slow');
  if (id.isCloseUp) return isSlow ? { report, next: undefined, closeUp: undefined } : 'no_repeat';
  if (id.after.length > 0) return 'no_smaller';
  // Another trip would only pass the limit on the same board.
  const isStuck = printed.failure[0] === TIMED_OUT && printed.index === progress.from;
  const hasMoved = progress.from !== id.resumes?.from;
  const goesOn = progress.from < progress.to && hasMoved && !isStuck;
  return {
    report,
    next: goesOn ? { ...id, resumes: progress } : undefined,
    closeUp: isSlow ? closeUpAfter([]) : undefined,
  };
}

/** Tells the check all that the program has printed. */
function tell({ check, program, jobs, tests }: Packed, printed: Printed, isCloseUp: boolean): void {
  const { from, to, deep, works, index: last, failure, others } = printed;
  const weighed = weighedIn(tests);
  // A head has only the checksum of a list: that of the right one, or of the one that failed.
  const outcomeOn = (index: number, head: number[]): Outcome => {
    const value = jobs[index]?.expected ?? 0;
    if (head[0] !== WHOLE) return outcomeOf(head, program);
    if (head[1] === answerCode(value)) return { type: 'returned', value };
    return outcomeOf(failure[0] === WHOLE && head[1] === failure[1] ? failure : head, program);
  };
  for (const [index, { expected, limitMs }] of tests.entries()) {
    if (index < from || index >= to) {
      const work = works[weighed.indexOf(index)] || undefined;
      check.tell(index, { type: 'returned', value: expected, work, onLargeStack: index === deep });
    } else if (index === last && (failure[0] ?? UNFINISHED) !== UNFINISHED) {
      const outcome: Outcome =
        failure[0] === TIMED_OUT ? { type: 'timed_out', limitMs } : outcomeOf(failure, program);
      check.tell(index, outcome);
    }
  }
  for (let at = 0; at < others.length; at += 2)
    check.tell(tests.length + at / 2, outcomeOn(tests.length + at / 2, others.slice(at, at + 2)));
  check.tell_sites(program.sites);
  // A close-up ends with its board's plain recording, and then the one in detail.
  const { recordings } = printed;
  const closeUp = isCloseUp ? recordings.slice(-2) : [];
  const isFirst = ({ board }: Recorded, at: number) =>
    recordings.findIndex((it) => it.board === board) === at;
  const rest = recordings.filter(isFirst).filter(({ board }) => board !== closeUp[0]?.board);
  for (const { board, head, events, isCut } of [...rest, ...closeUp]) {
    if (events.length > 0)
      check.tell_recorded(board, outcomeOn(board, head), Int32Array.from(events), isCut);
  }
  for (const feature of program.newer) check.tell_newer(feature);
}

/** The output repeats this name, so the page need not remember which program it gave out. */
function nameOf({ records, earlier, after, resumes, isCloseUp, hasTimedOut }: ProgramId): string {
  const kind = hasTimedOut ? 't' : isCloseUp ? 'c' : records ? 'r' : 'p';
  const progress = resumes ? [resumes.from, resumes.to, resumes.deep, ...resumes.works] : [];
  return [[kind + after.join('-'), ...progress].join('x'), ...earlier].join('_');
}

function idNamed(name: string): ProgramId {
  const [trips = '', ...earlier] = name.slice(1).split('_');
  const [failed = '', ...progress] = trips.split('x');
  const after = failed.split('-').filter(Boolean).map(Number);
  const [from, to = 0, deep = -1, ...works] = progress.map(Number);
  const [kind] = name;
  const hasTimedOut = kind === 't';
  const isCloseUp = kind === 'c' || hasTimedOut;
  const id = { records: kind !== 'p', earlier, after, isCloseUp, hasTimedOut };
  return from === undefined ? id : { ...id, resumes: { from, to, deep, works } };
}

/** What this trip found, with what those before it did. */
function joined(
  before: TripProgress | undefined,
  { from, to, deep, works }: TripProgress,
): TripProgress {
  return {
    from,
    to,
    deep: before && before.deep >= 0 ? before.deep : deep,
    works: works.map((work, at) => work || (before?.works[at] ?? 0)),
  };
}

// The round trip: a test program goes to the user's compiler, and what it printed comes back.
import { specOf } from '../../../engine/spec.ts';
import type { Case, PuzzleName } from '../../../generated/types.ts';
import type { CompiledLanguage } from '../../../i18n/lang.ts';
import { checksum } from '../../../model/link.ts';
import { carriedCases, probeCases, smallSide, testsSpeed, visitedStates } from '../../engine.ts';
import { MANY_STATES, type Report } from '../../examine.ts';
import { type Watched, watchedOf } from '../../observer.ts';
import type { Failure, Note, Outcome, Tape } from '../../types.ts';
import { HEADING } from '../dialect.ts';
import type { Parse } from '../parser.ts';
import { type Program, programOf } from '../program.ts';
import { outcomeOf, THREW, withLines } from '../result.ts';
import { packBoards } from './pack.ts';
import { type Printed, type Recorded, unpackOutput } from './unpack.ts';

const PREFIX = 'bfs-puzzle.1';
/** In bytes, beyond the user's code. */
const MOST_ADDED = 64_000;
/** Where the calls of the recorder would leave less for the boards, they are left out. */
const LEAST_ROOM = 25_000;
/** The tag, and the quotes round each line of boards. */
const SLACK = 400;
const BOARD_LIMIT_MS = 2000;
const MOST_TRIPS = 4;

export interface Traveller {
  readonly source: string;
  readonly language: CompiledLanguage;
  readonly puzzle: PuzzleName;
}

/** Which of a solution's test programs is meant. */
export interface Leg {
  readonly records: boolean;
  /** The board that failed in each trip before this one. */
  readonly after: number[];
}

export const FIRST_LEG: Leg = { records: true, after: [] };

export type OutputFault = 'none' | 'program' | 'compiler' | 'cut' | 'other_code' | 'other_release';

export interface Return {
  readonly report: Report;
  /** A trip that may find a smaller board. */
  readonly next: Leg | undefined;
}

interface Packed {
  readonly text: string;
  readonly tag: string;
  readonly program: Program;
  readonly boards: Case[];
}

export class RoundTrip {
  readonly #packed = new Map<string, Packed>();
  readonly #code: string;

  constructor(
    private readonly traveller: Traveller,
    private readonly parse: Parse,
  ) {
    const { puzzle, language, source } = traveller;
    this.#code = checksum(`${puzzle} ${language} ${source.trimEnd()}`) + checksum(source.trimEnd());
  }

  /** Throws a `SourceError` if there is no solution to call. */
  program(leg: Leg): string {
    return this.#pack(leg).text;
  }

  /** Finds the output inside whatever was copied with it. A judge prints it once for each sample. */
  read(pasted: string): Return | OutputFault {
    if (pasted.includes(HEADING)) return 'program';
    const text = pasted.replace(/[\s\u200b]/g, '');
    const whole = /(bfs-puzzle\.\d+\.(\w+)\.([rp])([\d-]*)\.\w+\.)([\w+/]+)\.(\d+)\]\]/g;
    const sound = [...text.matchAll(whole)].filter(
      (it) => sumOf(`${it[1]}${it[5]}`) === Number(it[6]),
    );
    const [, tag, , mode, after = '', payload = ''] =
      sound.findLast((it) => it[2] === this.#code) ?? [];
    if (sound.length === 0) {
      if (/\[\[bfs-|bfs-puzzle\.\d|\.\d+\]\]/.test(text)) return 'cut';
      return /\berror\b|^e: |오류/im.test(pasted) ? 'compiler' : 'none';
    }
    if (!tag) return 'other_code';
    const leg = { records: mode === 'r', after: after.split('-').filter(Boolean).map(Number) };
    try {
      const packed = leg.after.length < MOST_TRIPS && this.#pack(leg);
      return packed && packed.tag === tag
        ? this.#judge(unpackOutput(payload), packed, leg)
        : 'other_release';
    } catch (error) {
      if (error instanceof RangeError) return 'cut';
      throw error;
    }
  }

  #pack(leg: Leg): Packed {
    const name = `${leg.records ? 'r' : 'p'}${leg.after.join('-')}`;
    const known = this.#packed.get(name);
    if (known) return known;
    const { source, language, puzzle } = this.traveller;
    const { argument } = specOf(this.traveller);
    const program = programOf({ source, language, argument, records: leg.records }, this.parse);
    const bytes = (text: string) => new TextEncoder().encode(text).length;
    const bare = program.text({ tag: '', letters: '', boards: [] });
    const room = MOST_ADDED - SLACK - bytes(bare) + bytes(source);
    if (room < LEAST_ROOM && leg.records) return this.#pack({ ...leg, records: false });
    const boards = carriedCases(puzzle, room, this.#failedBefore(leg)?.setup);
    const cargo = packBoards(boards, probeCases(puzzle));
    const tag = `${PREFIX}.${this.#code}.${name}.${checksum(bare + cargo.boards)}.`;
    const packed = { text: program.text({ ...cargo, tag }), tag, program, boards };
    this.#packed.set(name, packed);
    return packed;
  }

  #failedBefore({ records, after }: Leg): Case | undefined {
    const index = after.at(-1);
    return index === undefined
      ? undefined
      : this.#pack({ records, after: after.slice(0, -1) }).boards[index];
  }

  #judge(
    { index, agreed, failure: numbers, recordings }: Printed,
    { program, boards }: Packed,
    leg: Leg,
  ): Return {
    const [{ puzzle }, tried] = [this.traveller, boards[index]];
    const outcome = numbers.length > 0 ? outcomeOf(numbers, program) : undefined;
    // The time is short here, so a large board accuses only where the judge tests speed.
    const isExcused =
      outcome?.type === 'timed_out' &&
      tried &&
      !testsSpeed(puzzle) &&
      visitedStates(tried.setup) > MANY_STATES;
    const limited =
      outcome?.type === 'timed_out' ? { ...outcome, limitMs: BOARD_LIMIT_MS } : outcome;
    const failure = tried && limited && !isExcused ? { ...tried, outcome: limited } : undefined;
    const tapes = recordings.flatMap((it) => tapeOf(it, boards[it.board], program));
    const sample = tapes.find(
      (it) => `${it.rows}` === `${probeCases(puzzle)[0]?.rows}` && !it.isCut,
    );
    const shown = failure ?? (sample?.outcome.type === 'returned' ? sample : undefined);
    const untried = failure ? 0 : boards.length - agreed;
    const notes: Note[] = [
      ...program.notes,
      ...(untried > 0 ? [{ code: 'untried', count: untried } as const] : []),
    ];
    const before = this.#failedBefore(leg);
    const canShrink =
      failure &&
      Math.max(failure.setup.rows, failure.setup.cols) > smallSide(puzzle) &&
      failure.outcome.type !== 'timed_out' &&
      failure.setup.walls.length < (before?.setup.walls.length ?? Number.POSITIVE_INFINITY) &&
      leg.after.length + 1 < MOST_TRIPS;
    return {
      report: { agreed, failure, watched: shown && watch(shown, tapes), notes },
      next: canShrink ? { ...leg, after: [...leg.after, index] } : undefined,
    };
  }
}

function tapeOf(
  { head, events, isCut }: Recorded,
  board: Case | undefined,
  program: Program,
): Tape[] {
  if (!board || events.length === 0) return [];
  const outcome: Outcome =
    (head[0] ?? 0) > THREW ? { type: 'timed_out' } : outcomeOf(head, program);
  return [
    {
      ...board,
      outcome,
      sites: program.sites,
      events: Int32Array.from(withLines(events, program)),
      isCut,
    },
  ];
}

/** A recorded run that ended otherwise than the plain one is discarded. Its text is not printed. */
function watch(shown: Failure, tapes: Tape[]): Watched {
  const { rows, outcome } = shown;
  const gist = (it: Outcome) =>
    it.type === 'returned' && Number.isInteger(it.value) ? it.value : it.type;
  const own = tapes.find((it) => `${it.rows}` === `${rows}`);
  const probes = tapes.filter((it) => `${it.rows}` !== `${rows}`);
  const footage =
    own && gist(own.outcome) === gist(outcome)
      ? { subject: { ...own, outcome }, probes }
      : undefined;
  return watchedOf(shown, outcome, footage);
}

function sumOf(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1_000_003, 0);
}

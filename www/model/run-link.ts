// A run as the `run` field of a link: see docs/formats.md.
import { specOf } from '../engine/spec.ts';
import type { Divergence, DivergenceKind, Entry, Setup, State } from '../generated/types.ts';
import { checksum } from './link.ts';
import { ENDINGS, type Run } from './run.ts';

const VERSION = 1;
/** About 6,000 characters. */
const MOST_LINKED_ENTRIES = 500;
export const KINDS: DivergenceKind[] = [
  'wrong_start',
  'illegal_move',
  'missed_move',
  'out_of_order',
  'repeated_state',
  'passed_goal',
  'stopped_early',
  'wrong_count',
];

/** There is none for a run that is too long for a link. */
export function encodeRun(run: Run): string | undefined {
  const { entries, takes, divergence } = run;
  if (entries.length > MOST_LINKED_ENTRIES) return undefined;
  const state = ({ cells: [first, last], layer }: State) => [
    first.row,
    first.col,
    last.row - first.row,
    last.col - first.col,
    layer,
  ];
  const maybe = (it: State | undefined) => (it ? [1, ...state(it)] : [0]);
  const numbers = [
    ...[VERSION, ENDINGS.indexOf(run.ending), run.answer, run.origin],
    ...[run.isSwapped, run.namesBothCells, run.isCut].map(Number),
    entries.length,
    ...entries.flatMap((it, at) => [
      ...state(it.state),
      at - it.parent,
      it.depth,
      it.line,
      it.step - (entries[at - 1]?.step ?? 0),
    ]),
    takes.length,
    ...takes.flatMap(({ entry, line }, at) => [entry - at, line]),
    ...(divergence
      ? [
          KINDS.indexOf(divergence.kind),
          ...maybe(divergence.from),
          ...maybe(divergence.to),
          divergence.line,
          divergence.step,
          divergence.gate ?? 0,
        ]
      : [-1]),
  ];
  const text = numbers.map(spelled).join('');
  return text + checksum(text);
}

export function decodeRun(text: string, setup: Setup): Run | 'damaged' | 'newer' {
  const body = text.slice(0, -4);
  const numbers = (body.match(/[g-v]*[0-9a-f]/g) ?? []).map(unspelled).reverse();
  let isSound = checksum(body) === text.slice(-4);
  const next = (least = -(2 ** 31), most = 2 ** 31): number => {
    const number = numbers.pop() ?? Number.NaN;
    isSound &&= number >= least && number <= most;
    return isSound ? number : Math.max(least, 0);
  };
  if (next(1) > VERSION) return 'newer';
  const state = (): State => {
    const first = { row: next(), col: next() };
    const last = { row: first.row + next(), col: first.col + next() };
    return { cells: [first, last], layer: next(0, specOf(setup).layers.length - 1) };
  };
  const [ending, answer, origin] = [
    ENDINGS[next(0, ENDINGS.length - 1)] as Run['ending'],
    next(),
    next(0, 1),
  ];
  const [isSwapped, namesBothCells, isCut] = [next(0, 1) > 0, next(0, 1) > 0, next(0, 1) > 0];
  let step = 0;
  const entries = Array.from({ length: next(1, MOST_LINKED_ENTRIES) }, (_, at): Entry => {
    const entry = {
      state: state(),
      parent: at - next(1, at + 1),
      depth: next(0, 2 * setup.walls.length + at),
      line: next(0),
    };
    step += next(0, at === 0 ? 0 : MOST_LINKED_ENTRIES);
    return { ...entry, step };
  });
  const takes = Array.from({ length: next(Math.max(1, step), entries.length) }, (_, at) => ({
    entry: at + next(-at, entries.length - 1 - at),
    line: next(0),
  }));
  const kind = KINDS[next(-1, KINDS.length - 1)];
  const maybe = () => (next(0, 1) ? state() : undefined);
  const divergence: Divergence | undefined = kind && {
    ...{ kind, from: maybe(), to: maybe(), line: next(0), step: next(0, takes.length) },
    ...{ gate: next(0) || undefined, lines: [] },
  };
  const run = {
    setup,
    ending,
    answer,
    origin,
    isSwapped,
    namesBothCells,
    isCut,
    entries,
    takes,
    divergence,
  };
  return isSound && numbers.length === 0 ? run : 'damaged';
}

/** The sign goes into the lowest bit, and the rest is as the length of a run of walls is written. */
function spelled(number: number): string {
  let [text, rest] = ['', number < 0 ? -2 * number - 1 : 2 * number];
  for (; rest >= 16; rest = Math.floor(rest / 16)) text += (16 + (rest % 16)).toString(32);
  return text + rest.toString(32);
}

function unspelled(digits: string): number {
  const whole = [...digits].reduceRight(
    (sum, digit) => 16 * sum + (Number.parseInt(digit, 32) % 16),
    0,
  );
  return whole % 2 ? -(whole + 1) / 2 : whole / 2;
}

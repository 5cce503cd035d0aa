// A run as the `run` field of a link: see docs/formats.md.
import type { Board } from '../engine/lettered.ts';
import { specOf } from '../engine/spec.ts';
import type { Divergence, DivergenceKind, Entry, Footprint } from '../generated/types.ts';
import { checksum } from './link.ts';
import { ENDINGS, hasCounts, hasRules, type Run } from './run.ts';

/**
 * Version 2 adds the count that each entry held, and version 3, for a lettered grid, its other
 * numbers. Version 4 is as 3, with a list for its answer.
 */
const WITHOUT_COUNTS = 1;
const WITH_COUNTS = 2;
const WITH_OTHERS = 3;
const WITH_LIST = 4;
const MOST_OTHERS = 16;
/** Of one move. It only keeps a made-up depth from costing much. */
const MOST_COST = 8;
export const MOST_RUN_LENGTH = 50_000;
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
  'wrong_increment',
  'dropped_arrival',
  'missed_start',
];

/** There is none for a run that is too long for a link. */
export function encodeRun(run: Run<Board>): string | undefined {
  const { entries, takes, divergence, answer } = run;
  if (entries.length > MOST_LINKED_ENTRIES) return undefined;
  const state = ({ cells: [first, last], layer }: Footprint) => [
    first.row,
    first.col,
    last.row - first.row,
    last.col - first.col,
    layer,
  ];
  const maybe = (it: Footprint | undefined) => (it ? [1, ...state(it)] : [0]);
  const isList = typeof answer !== 'number';
  const plainest = !hasRules(run) ? WITH_OTHERS : hasCounts(run) ? WITH_COUNTS : WITHOUT_COUNTS;
  const version = isList ? WITH_LIST : plainest;
  const numbersOf = ({ count, depth, others = [] }: Entry): number[] => {
    const counted = count === undefined ? [] : [count - depth];
    if (version >= WITH_OTHERS) return [counted.length, ...counted, others.length, ...others];
    return version === WITH_COUNTS ? counted : [];
  };
  const numbers = [
    ...[version, ENDINGS.indexOf(run.ending)],
    ...(isList ? [answer.length, ...answer] : [answer]),
    run.origin,
    ...[run.isSwapped, run.namesBothCells, run.isCut].map(Number),
    entries.length,
    ...entries.flatMap((it, at) => [
      ...state(it.state),
      at - it.parent,
      it.depth,
      it.line,
      it.step - (entries[at - 1]?.step ?? 0),
      ...numbersOf(it),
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
  return text.length + 4 > MOST_RUN_LENGTH ? undefined : text + checksum(text);
}

export function decodeRun<On extends Board>(
  text: string,
  setup: On,
): Run<On> | 'damaged' | 'newer' {
  if (text.length > MOST_RUN_LENGTH) return 'damaged';
  const body = text.slice(0, -4);
  const numbers = (body.match(/[g-v]{0,8}[0-9a-f]/g) ?? []).map(unspelled).reverse();
  let isSound = checksum(body) === text.slice(-4) && !/[g-v]{9}/.test(body);
  const next = (least = -(2 ** 31), most = 2 ** 31): number => {
    const number = numbers.pop() ?? Number.NaN;
    isSound &&= number >= least && number <= most;
    return isSound ? number : Math.max(least, 0);
  };
  const version = next(1);
  if (version > WITH_LIST) return 'newer';
  const state = (): Footprint => {
    const first = { row: next(), col: next() };
    const last = { row: first.row + next(), col: first.col + next() };
    return { cells: [first, last], layer: next(0, specOf(setup).layers.length - 1) };
  };
  const ending = ENDINGS[next(0, ENDINGS.length - 1)] as Run['ending'];
  const list = (most: number): number[] => Array.from({ length: next(0, most) }, () => next());
  const answer = version === WITH_LIST ? list(MOST_RUN_LENGTH) : next();
  const origin = next(0, 1);
  const isSwapped = next(0, 1) > 0;
  const namesBothCells = next(0, 1) > 0;
  const isCut = next(0, 1) > 0;
  let step = 0;
  const entries = Array.from({ length: next(1, MOST_LINKED_ENTRIES) }, (_, at): Entry => {
    const entry = {
      state: state(),
      parent: at - next(1, at + 1),
      depth: next(0, MOST_COST * (2 * setup.tiles.length + at)),
      line: next(0),
    };
    step += next(0, at === 0 ? 0 : MOST_LINKED_ENTRIES);
    const hasCount = version >= WITH_OTHERS ? next(0, 1) > 0 : version === WITH_COUNTS;
    return {
      ...entry,
      step,
      ...(hasCount && { count: entry.depth + next() }),
      ...(version >= WITH_OTHERS && { others: list(MOST_OTHERS) }),
    };
  });
  const takes = Array.from({ length: next(Math.max(1, step), entries.length) }, (_, at) => ({
    entry: at + next(-at, entries.length - 1 - at),
    line: next(0),
  }));
  const kind = KINDS[next(-1, setup.puzzle === 'any' ? -1 : KINDS.length - 1)];
  const maybe = () => (next(0, 1) ? state() : undefined);
  const divergence: Divergence | undefined = kind && {
    kind,
    from: maybe(),
    to: maybe(),
    line: next(0),
    step: next(0, takes.length),
    gate: next(0) || undefined,
    lines: [],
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
  let text = '';
  let rest = number < 0 ? -2 * number - 1 : 2 * number;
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

// What a run and the referee's rules show, for holding a sentence against.
import { type Cells, type Claim, keyOf, type Referee } from '../tests/support/referee.ts';
import type { Run } from '../www/model/run.ts';

export interface Evidence {
  readonly referee: Referee;
  readonly source: string;
  readonly expected: number | number[];
  readonly actual: unknown;
  readonly divergence: Claim | null;
  /** The run on the failing board, read as the solution's author says that its entries are. */
  readonly run: Omit<Run, 'setup'> | undefined;
  /** How the sentences write a place. */
  readonly writing: Pick<Run, 'origin' | 'isSwapped'> | undefined;
}

interface Item {
  readonly cells: Cells;
  readonly parent: Item | undefined;
  readonly depth: number;
  readonly count: number | undefined;
  readonly line: number;
  /** When it was taken, counting from 0. */
  readonly turn: number | undefined;
}

export type Test = (facts: Facts, ...parts: string[]) => boolean;

const CELL = String.raw`\(-?\d+, -?\d+\)`;
export const PLACE = `(${CELL}(?:–${CELL}| horizontal| vertical| before the lever| after the lever)?)`;

export const isFlat = ([first, last = first]: Cells): boolean => first?.[0] === last?.[0];
const rootOf = (item: Item): Item => (item.parent ? rootOf(item.parent) : item);

const routeTo = (item: Item | undefined): Cells[] =>
  item ? [...routeTo(item.parent), item.cells] : [];

export class Facts {
  readonly referee: Referee;
  /** Of a list, see `hasRightItems`. */
  readonly expected: number;
  readonly actual: unknown;
  readonly divergence: Claim | null;
  readonly items: Item[] = [];
  readonly last: Item | undefined;

  constructor(private readonly evidence: Evidence) {
    this.referee = evidence.referee;
    this.expected = Number(evidence.expected);
    ({ actual: this.actual, divergence: this.divergence } = evidence);
    const { entries = [], takes = [] } = evidence.run ?? {};
    const turns = new Map(takes.map(({ entry }, turn) => [entry, turn]));
    for (const [at, { state, parent: index, count, line }] of entries.entries()) {
      const points = new Map(state.cells.map(({ row, col }) => [`${row} ${col}`, [row, col]]));
      const parent = this.items[index];
      const depth = parent ? parent.depth + 1 : 0;
      this.items.push({
        cells: [...points.values()],
        parent,
        depth,
        count,
        line,
        turn: turns.get(at),
      });
    }
    this.last = this.items[takes.at(-1)?.entry ?? -1];
  }

  cells(place: string): Cells {
    const { origin = 0, isSwapped = false } = this.evidence.writing ?? {};
    const cells = Array.from(place.matchAll(/(-?\d+), (-?\d+)/g), ([, a, b]) =>
      (isSwapped ? [b, a] : [a, b]).map((it) => Number(it) - origin),
    );
    const [row = 0, col = 0] = cells[0] ?? [];
    const isBlock = this.referee.start.length > 1;
    if (isBlock && place.endsWith('horizontal')) cells.push([row, col + 1]);
    if (isBlock && place.endsWith('vertical')) cells.push([row + 1, col]);
    return [...new Map(cells.map((it) => [`${it}`, it])).values()];
  }

  same(place: string, cells: Cells | null | undefined): boolean {
    return !!cells && keyOf(this.cells(place)) === keyOf(cells);
  }

  isAt(item: Item | undefined, place: string): boolean {
    return this.same(place, item?.cells);
  }

  at(place: string): Item[] {
    const key = keyOf(this.cells(place));
    return this.items.filter(({ cells }) => keyOf(cells) === key);
  }

  taken(place: string, line: string): Item[] {
    const { takes = [] } = this.evidence.run ?? {};
    return this.at(place).filter(({ turn }) => takes[turn ?? -1]?.line === +line);
  }

  /** Whether a place was queued at least so often. */
  repeats(place: string, times: string): boolean {
    return this.at(place).length >= Number(times.replaceAll(',', ''));
  }

  /** Whether a place is one legal move from a state that was taken. */
  isNext(place: string): boolean {
    const from = this.divergence?.from;
    return !!from && this.referee.isLegal(from, this.cells(place));
  }

  /** Whether a place was queued by a move that the rules do not have. */
  isAstray(place: string): boolean {
    return this.at(place).some(
      ({ cells, parent }) => parent && !this.referee.isLegal(parent.cells, cells),
    );
  }

  /** A count that is kept in a table is in no entry, and cannot be seen from here. */
  hasCount(place: string, count: number): boolean {
    return this.at(place).some((it) => it.count === count || it.count === undefined);
  }

  /** Whether the step that went wrong adds so much to a count. */
  isStep(rise: number): boolean {
    const { from, to } = this.divergence ?? {};
    const sources = this.items.filter(({ cells }) => keyOf(cells) === keyOf(from ?? null));
    if (this.divergence?.kind !== 'wrong_increment' || !to) return rise === 1;
    return sources.some((it) => this.priceOf(it, to) - this.priceOf(it) === rise);
  }

  /** What an entry's own route costs, or that route with one more move to `next`. */
  priceOf(item: Item, next?: Cells): number {
    return this.referee.price([...routeTo(item), ...(next ? [next] : [])]);
  }

  /** Whether an arrival lies on a cheapest route, and lost to one across it that was no dearer. */
  wasDropped(place: string, price?: number): boolean {
    const [from, to] = [this.divergence?.from ?? [], this.cells(place)];
    const sources = this.items.filter(({ cells }) => keyOf(cells) === keyOf(from));
    const isAcross = (before: Cells | undefined) => before?.[0]?.[0] === to[0]?.[0];
    return sources.some((source) => {
      const own = this.priceOf(source, to);
      const isRival = (it: Item) =>
        isAcross(it.parent?.cells) !== isAcross(from) && this.priceOf(it) <= own;
      return (
        own === (price ?? own) &&
        isAcross(from) === place.endsWith('horizontal') &&
        this.referee.cheapestAfter([...routeTo(source), to]) === this.expected &&
        this.at(place).some(isRival) &&
        !this.at(place).some((it) => it.parent === source && this.childrenOf(it).length > 0)
      );
    });
  }

  /** Whether the list that it returned is the right one, in another order. */
  hasRightItems(): boolean {
    const { actual, expected } = this.evidence;
    const sorted = Array.isArray(actual) && actual.toSorted((a, b) => a - b);
    return `${sorted}` === `${expected}` && `${actual}` !== `${expected}`;
  }

  /** The cells that a flood comes to, other than a start that leads nowhere new. */
  toFlood(): string[] {
    const { starts } = this.referee;
    const reached = starts.flatMap((start) => [...this.referee.distances(start).keys()]);
    const idle = Array.isArray(this.evidence.expected) ? [] : starts.map(keyOf);
    return reached.filter((key) => !idle.includes(key));
  }

  hasFlooded(): boolean {
    const own = new Set(this.items.map(({ cells }) => keyOf(cells)));
    return this.toFlood().every((key) => own.has(key));
  }

  childrenOf(item: Item): Item[] {
    return this.items.filter(({ parent }) => parent === item);
  }

  covers(cells: Cells, mark: string): boolean {
    return cells.some((cell) => keyOf([cell]) === keyOf(this.referee.placeOf(mark)));
  }

  lineHas(line: string, pattern: RegExp): boolean {
    return pattern.test(this.evidence.source.split('\n')[+line - 1] ?? '');
  }

  /** The entries at a place that were the last which their search took. */
  stoppedAt(place: string): Item[] {
    const isLater = (item: Item) => (other: Item) =>
      (other.turn ?? -1) > (item.turn ?? -1) && rootOf(other) === rootOf(item);
    return this.at(place).filter((it) => it.turn !== undefined && !this.items.some(isLater(it)));
  }

  /** The entries on a mark in one entry's search. The exit of a single search needs the lever. */
  arrivals(member: Item, mark: string): Item[] {
    const hasLever = (item: Item | undefined): boolean =>
      !!item && (this.covers(item.cells, 'lever') || hasLever(item.parent));
    const needsLever = mark === 'goal' && this.referee.placeOf('lever');
    return this.items.filter(
      (it) =>
        rootOf(it) === rootOf(member) &&
        this.covers(it.cells, mark) &&
        (!needsLever || hasLever(it)),
    );
  }

  /** From each place where a search began, and for Maze Escape also by way of the lever. */
  distancesTo(cells: Cells): number[] {
    const lever = this.referee.placeOf('lever');
    const between = (from: Cells, to: Cells) => this.referee.distances(from).get(keyOf(to)) ?? -1;
    return this.#roots.flatMap(({ cells: root }) => [
      between(root, cells),
      ...(lever ? [between(root, lever) + between(lever, cells)] : []),
    ]);
  }

  objects(from: string, to: string, why: string): boolean {
    const [named = ''] = new RegExp(PLACE).exec(why) ?? [];
    const [cell = []] = this.cells(named);
    const [source, target] = [this.cells(from), this.cells(to)];
    const isPart = (cells: Cells) => cells.some((it) => `${it}` === `${cell}`);
    if (['a wall', 'sea', 'empty'].some((it) => why === `${named} is ${it}`))
      return this.referee.isWall(cell) && isPart(target);
    if (why === `that turn sweeps the wall at ${named}`) {
      const square = [...source, ...target];
      const isCorner = [0, 1].every((axis) => square.some((it) => it[axis] === cell[axis]));
      return this.referee.isWall(cell) && isCorner && !isPart(square);
    }
    if (why === 'that is off the board') return !target.every((it) => this.referee.isOnBoard(it));
    if (why === 'those two cells are not side by side') {
      const [[a = 0, b = 0] = [], [c = a, d = b] = []] = target;
      return Math.abs(a - c) + Math.abs(b - d) !== 1;
    }
    if (/^the move \w+ ends at/.test(why)) return this.referee.isLegal(source, this.cells(named));
    return why === 'no move leads there';
  }

  ends(how: string): boolean {
    const [, line, right] =
      /^(?:line (\d+) did not return|the code ended without returning) (.+)$/.exec(how) ?? [];
    const isThere = line === undefined || this.lineHas(line, /return/);
    const [actual, expected] = [this.actual, this.evidence.expected].map((it) =>
      JSON.stringify(it),
    );
    return isThere && right?.replaceAll(' ', '') === expected && actual !== expected;
  }

  /** Whether it queued each mark that it needs, or came next to it, in the fewest moves. */
  foundWay(): boolean {
    const least = (mark: string) =>
      this.#roots.flatMap((root) => {
        const own = this.items.filter((it) => rootOf(it) === root && this.#isSound(it));
        const beside = own.filter(
          (it) =>
            it.turn !== undefined &&
            this.referee.moves(it.cells).some((to) => this.covers(to, mark)),
        );
        return [
          ...own.filter((it) => this.covers(it.cells, mark)).map(({ depth }) => depth),
          ...beside.map(({ depth }) => depth + 1),
        ];
      });
    const moves = this.expected - this.referee.firstCount;
    const ends = ['start', 'lever', 'goal'].flatMap(least);
    const isSum = !!this.referee.placeOf('lever') && ends.some((it) => ends.includes(moves - it));
    return least('goal').includes(moves) || least('start').includes(moves) || isSum;
  }

  /** Whether one of its searches queued all that can be reached from where it began. */
  triedAll(): boolean {
    return this.#roots.some((root) => {
      const own = new Set(
        this.items.filter((it) => rootOf(it) === root).map((it) => keyOf(it.cells)),
      );
      return [...this.referee.distances(root.cells).keys()].every((key) => own.has(key));
    });
  }

  isRight(): boolean {
    const counts = ({ count, parent }: Item) =>
      !parent || count === (parent.count ?? Number.NaN) + 1;
    const parents = new Set(this.items.flatMap(({ parent }) => parent ?? []));
    const isLawful = this.items.every(counts) && [...parents].every((it) => this.#isSound(it));
    return isLawful && (this.expected < 0 ? this.triedAll() : this.foundWay());
  }

  #isSound({ cells, parent }: Item): boolean {
    return !parent || (this.referee.isLegal(parent.cells, cells) && this.#isSound(parent));
  }

  get #roots(): Item[] {
    return this.items.filter(({ parent }) => !parent);
  }
}

// The rules of the puzzles once more, on characters, to say whether a divergence is true.

type Point = number[];
export type Cells = Point[];

export interface Queued {
  cells: Cells;
  parent: number;
}

export interface Claim {
  kind: string;
  from: Cells | null;
  to: Cells | null;
}

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
const DIAGONALS = [1, -1].flatMap((row) => [1, -1].map((col) => [row, col]));
const WALLS: Record<string, string> = {
  ricochet: 'D',
  block: '1',
  maze: '0',
  lever: 'X',
  raceway: '1',
  islands: 'X',
  oranges: '0',
  diagonal: '1',
};

const plus = ([r = 0, c = 0]: Point, [dr = 0, dc = 0]: Point): Point => [r + dr, c + dc];
export const keyOf = (cells: Cells | null): string => cells?.map(String).sort().join(' ') ?? '';

export class Referee {
  constructor(
    private readonly puzzle: string,
    private readonly rows: string[],
  ) {}

  get start(): Cells {
    if (this.puzzle === 'block')
      return [
        [0, 0],
        [0, 1],
      ];
    return [this.#find('R') ?? this.#find('S') ?? [0, 0]];
  }

  get firstCount(): number {
    return this.puzzle === 'maze' || this.puzzle === 'diagonal' ? 1 : 0;
  }

  /** Every cell at which a flood begins, or else the one start. */
  get starts(): Cells[] {
    const letters = { oranges: /2/, islands: /\d/ }[this.puzzle];
    return letters ? this.#cellsWith(letters) : [this.start];
  }

  /** What a route adds to a count. */
  price(route: Cells[]): number {
    if (this.puzzle !== 'raceway') return route.length - 1;
    const isAcross = route.slice(1).map((to, at) => to[0]?.[0] === route[at]?.[0]?.[0]);
    const turns = isAcross.filter((it, at) => at > 0 && it !== isAcross[at - 1]);
    return 100 * isAcross.length + 500 * turns.length;
  }

  /** Where a mark is, by the word that the checker has for it. */
  placeOf(mark: string): Cells | null {
    if (mark === 'start') return this.start;
    const corner = [this.rows.length - 1, (this.rows[0]?.length ?? 0) - 1];
    const place =
      mark === 'lever' ? this.#find('L') : (this.#find('G') ?? this.#find('E') ?? corner);
    return place ? [place] : null;
  }

  /** The fewest moves to each state that can be reached, by its key. */
  distances(from: Cells): Map<string, number> {
    const found = new Map([[keyOf(from), 0]]);
    const queue = [from];
    for (const cells of queue) {
      for (const next of this.moves(cells).filter((it) => !found.has(keyOf(it)))) {
        found.set(keyOf(next), (found.get(keyOf(cells)) ?? 0) + 1);
        queue.push(next);
      }
    }
    return found;
  }

  isOnBoard([row = 0, col = 0]: Point): boolean {
    return this.rows[row]?.[col] !== undefined;
  }

  isWall(cell: Point): boolean {
    return this.isOnBoard(cell) && !this.#isFree(cell);
  }

  /** The judge's answer, also where that is not a number of moves. */
  judged(): number | number[] {
    if (this.puzzle === 'raceway') return this.cheapestAfter([this.start]);
    const floods = this.starts.map((start) => this.distances(start));
    if (this.puzzle === 'oranges') {
      const minutes = this.#cellsWith(/1/).map((it) =>
        Math.min(...floods.map((flood) => flood.get(keyOf(it)) ?? Infinity)),
      );
      return minutes.includes(Infinity) ? -1 : Math.max(0, ...minutes);
    }
    if (this.puzzle !== 'islands') return this.isWall(this.start[0] ?? []) ? -1 : this.answer();
    const foodOn = (key: string) => {
      const [row = 0, col = 0] = key.split(',').map(Number);
      return Number(this.rows[row]?.[col]);
    };
    const islands = new Map(floods.map((it) => [[...it.keys()].sort()[0], [...it.keys()]]));
    const sums = [...islands.values()].map((it) => it.reduce((sum, key) => sum + foodOn(key), 0));
    return sums.length > 0 ? sums.sort((a, b) => a - b) : [-1];
  }

  /** The least price of a route that begins as `begun` does, and reaches the goal. */
  cheapestAfter(begun: Cells[]): number {
    const seen = new Set<string>();
    const routes = [{ route: begun, price: this.price(begun) }];
    for (let it = routes.pop(); it; it = routes.sort((a, b) => b.price - a.price).pop()) {
      const last = it.route.at(-1) ?? [];
      if (this.#isGoal(last, false)) return it.price;
      if (seen.has(`${it.route.slice(-2)}`)) continue;
      seen.add(`${it.route.slice(-2)}`);
      for (const next of this.moves(last))
        routes.push({ route: [...it.route, next], price: this.price([...it.route, next]) });
    }
    return -1;
  }

  /** The fewest moves to the goal, counted as the judge does. */
  answer(): number {
    const queue: [Cells, boolean, number][] = [[this.start, false, this.firstCount]];
    const seen = new Set([`${keyOf(this.start)}false`]);
    for (const [cells, wasPulled, count] of queue) {
      const isPulled = wasPulled || this.#isLever(cells);
      if (this.#isGoal(cells, isPulled)) return count;
      for (const next of this.moves(cells)) {
        const key = keyOf(next) + isPulled;
        if (!seen.has(key)) queue.push([next, isPulled, count + 1]);
        seen.add(key);
      }
    }
    return -1;
  }

  moves(cells: Cells): Cells[] {
    const [first = [], last] = cells;
    const steps = this.puzzle === 'diagonal' ? [...STEPS, ...DIAGONALS] : STEPS;
    return steps.flatMap((step): Cells[] => {
      const shifted = cells.map((cell) => plus(cell, step));
      if (![...cells, ...shifted].every((cell) => this.#isFree(cell))) return [];
      if (last) {
        const isSideways = (first[0] === last[0]) === (step[0] !== 0);
        return [shifted, ...(isSideways ? cells.map((cell) => [cell, plus(cell, step)]) : [])];
      }
      let end = plus(first, step);
      while (this.puzzle === 'ricochet' && this.#isFree(plus(end, step))) end = plus(end, step);
      return [[end]];
    });
  }

  isLegal(from: Cells | null, to: Cells | null): boolean {
    return !!from && this.moves(from).some((next) => keyOf(next) === keyOf(to));
  }

  /** Whether a claim holds of the states that were queued. */
  upholds({ kind, from, to }: Claim, states: Queued[]): boolean {
    const traced: (Queued & { at: number; depth: number; root: number; isPulled: boolean })[] = [];
    for (const [at, state] of states.entries()) {
      const above = traced[state.parent];
      const isPulled = !!above?.isPulled || this.#isLever(state.cells);
      traced.push({
        ...state,
        at,
        depth: (above?.depth ?? -1) + 1,
        root: above?.root ?? at,
        isPulled,
      });
    }
    const [sources, targets] = [from, to].map((cells) =>
      traced.filter((it) => keyOf(it.cells) === keyOf(cells)),
    ) as [typeof traced, typeof traced];
    const legs =
      traced.filter(({ parent }) => parent < 0).length > 1 ||
      keyOf(states[0]?.cells ?? null) !== keyOf(this.start);
    switch (kind) {
      case 'wrong_start':
        return targets.some(
          ({ parent, at }) => parent < 0 && (at > 0 || keyOf(to) !== keyOf(this.start)),
        );
      case 'illegal_move':
        return (
          !this.isLegal(from, to) &&
          targets.some((it) => sources.some(({ at }) => at === it.parent))
        );
      case 'missed_move':
        return (
          this.isLegal(from, to) &&
          sources.some(
            (source) =>
              !targets.some(
                (it) =>
                  it.parent === source.at ||
                  (it.at < source.at &&
                    it.root === source.root &&
                    (legs || it.isPulled === (source.isPulled || this.#isLever(it.cells)))),
              ),
          )
        );
      case 'out_of_order':
        return sources.some((far) => targets.some((near) => near.depth < far.depth));
      case 'repeated_state':
        return targets.length > 0;
      case 'passed_goal':
        return sources.some((it) => legs || this.#isGoal(it.cells, it.isPulled));
      case 'wrong_increment':
        return (
          this.isLegal(from, to) && targets.some((it) => sources.some(({ at }) => at === it.parent))
        );
      case 'stopped_early':
        if (!from) return states.length === 0;
        return sources.some((it) => legs || !this.#isGoal(it.cells, it.isPulled));
      default:
        return traced.every(({ parent }) => {
          const kept = traced[parent];
          const before = traced[kept?.parent ?? -1];
          return !kept || !before || this.isLegal(before.cells, kept.cells);
        });
    }
  }

  #cellsWith(letters: RegExp): Cells[] {
    return this.rows.flatMap((line, row) =>
      [...line].flatMap((letter, col) => (letters.test(letter) ? [[[row, col]]] : [])),
    );
  }

  #isLever(cells: Cells): boolean {
    return keyOf(cells) === `${this.#find('L')}`;
  }

  #isGoal(cells: Cells, isPulled: boolean): boolean {
    const goal = this.placeOf('goal');
    return cells.some((cell) => `${cell}` === `${goal}`) && (isPulled || this.puzzle !== 'lever');
  }

  #isFree([row = 0, col = 0]: Point): boolean {
    return (this.rows[row]?.[col] ?? WALLS[this.puzzle]) !== WALLS[this.puzzle];
  }

  readonly #places = new Map<string, Point | undefined>();

  #find(letter: string): Point | undefined {
    if (!this.#places.has(letter)) {
      const row = this.rows.findIndex((line) => line.includes(letter));
      this.#places.set(letter, row < 0 ? undefined : [row, this.rows[row]?.indexOf(letter) ?? 0]);
    }
    return this.#places.get(letter);
  }
}

// The seeded boards. Every other one has no solution, where that can be, and none ends its search early.
import { type Random, seeded } from '../tests/support/random.ts';
import { PUZZLE_NAMES, type PuzzleName } from '../www/generated/types.ts';
import { loadProduct } from './product.ts';
import {
  around,
  branchingMaze,
  lanes,
  type Point,
  paint,
  scattered,
  type Terrain,
  type Walls,
  windingMaze,
} from './terrain.ts';

export interface Workload {
  readonly puzzle: PuzzleName;
  readonly name: string;
  readonly side: number;
  /** Whether the search is confined to corridors, so that its frontier stays narrow. */
  readonly isMaze: boolean;
  /** Canonical rows. */
  readonly boards: string[][];
}

export const PUZZLES: readonly PuzzleName[] = PUZZLE_NAMES;

const fields = (...percents: number[]) =>
  Object.fromEntries(
    percents.map((percent) => [percent ? `${percent}% walls` : 'open', scattered(percent)]),
  );

const FIELDS = {
  ricochet: fields(0, 3, 10, 20, 25),
  block: fields(0, 10, 20, 25),
  maze: fields(0, 10, 20, 30),
  lever: fields(0, 10, 20, 30),
  raceway: fields(0, 10, 20, 30),
  // From about 40% of sea, the land falls apart into hundreds of islands.
  islands: fields(0, 10, 30, 50, 70),
  oranges: fields(0, 10, 20, 30),
  diagonal: fields(0, 10, 30, 50),
};
const CORRIDORS = {
  'branching maze': branchingMaze(1),
  'winding maze': windingMaze(1),
  'long lanes': lanes(1),
};
const MAZES: Record<PuzzleName, Record<string, Terrain>> = {
  ricochet: { 'winding maze': windingMaze(1), 'long lanes': lanes(1) },
  block: {
    'branching maze': branchingMaze(2),
    'winding maze': windingMaze(2),
    'long lanes': lanes(2),
  },
  maze: CORRIDORS,
  lever: CORRIDORS,
  raceway: CORRIDORS,
  islands: CORRIDORS,
  oranges: CORRIDORS,
  diagonal: CORRIDORS,
};

const SAMPLE_SIDES = {
  ricochet: 7,
  block: 5,
  maze: 5,
  lever: 5,
  raceway: 6,
  islands: 5,
  oranges: 3,
  diagonal: 3,
};

/** Makes walls into a puzzle's canonical rows, or passes over them. */
type Finish = (walls: Walls, isSolvable: boolean, random: Random) => string[] | undefined;

const FINISHES: Record<PuzzleName, Finish> = {
  ricochet: ricochetBoard,
  block: blockBoard,
  maze: mazeBoard,
  lever: leverBoard,
  raceway: (walls, isSolvable) => cornersBoard(walls, isSolvable, product.solve_raceway),
  islands: islandsBoard,
  oranges: orangesBoard,
  diagonal: (walls, isSolvable) => cornersBoard(walls, isSolvable, product.solve_diagonal),
};

/** Its own instance, so that making boards teaches the optimiser nothing about the timed one. */
const product = await loadProduct();
const made = new Map<string, Workload[]>();

/** One workload for each terrain. */
export function workloads(puzzle: PuzzleName, side: number): Workload[] {
  const key = `${puzzle} ${side}`;
  const terrains = Object.entries({ ...FIELDS[puzzle], ...MAZES[puzzle] });
  const all =
    made.get(key) ??
    terrains.map(([name, terrain]) => workload(puzzle, name, terrain, side, side > 100 ? 2 : 40));
  made.set(key, all);
  return all;
}

/** Boards the size of the judge's sample, too many for a branch predictor to learn. */
export function smallWorkload(puzzle: PuzzleName): Workload {
  return workload(puzzle, '20% walls', scattered(20), SAMPLE_SIDES[puzzle], 2000);
}

export const byPuzzle = ({ puzzle }: Workload): string => puzzle;

/** An open ricochet board has about nine states, which makes it a kind of its own. */
export function byTerrain({ puzzle, name, isMaze }: Workload): string {
  const field = puzzle === 'ricochet' && name === 'open' ? 'open' : 'random';
  return `${puzzle}, ${isMaze ? 'corridors' : field}`;
}

/** Through JSON, so that the engine lays the values out as it would a judge's input. */
export function asStrings({ boards }: Workload): string[][] {
  return JSON.parse(JSON.stringify(boards));
}

const OF_STRINGS = ['ricochet', 'lever', 'islands'] as const;

export function hasNumbers(
  puzzle: PuzzleName,
): puzzle is Exclude<PuzzleName, (typeof OF_STRINGS)[number]> {
  return !OF_STRINGS.some((it) => it === puzzle);
}

export function asNumbers({ boards }: Workload): number[][][] {
  return JSON.parse(JSON.stringify(boards.map((rows) => rows.map((row) => [...row].map(Number)))));
}

function workload(
  puzzle: PuzzleName,
  name: string,
  terrain: Terrain,
  side: number,
  count: number,
): Workload {
  const random = seeded(side);
  const boards: string[][] = [];
  while (boards.length < count) {
    const board = FINISHES[puzzle](terrain(side, random), boards.length % 2 === 0, random);
    if (board) boards.push(board);
  }
  return { puzzle, name, side, isMaze: name in MAZES[puzzle], boards };
}

/** A board that can be crossed. Sealing its corner makes the search visit all that it can. */
function crossedBoard(
  walls: Walls,
  isSolvable: boolean,
  solve: (walls: Walls) => number,
): string[] | undefined {
  if (solve(walls) < 0) return undefined;
  if (!isSolvable) {
    const last = walls.length - 1;
    paint(walls, [last - 1, last - 1], [last, last], 1);
    paint(walls, [last, last], [last, last], 0);
  }
  return walls.map((row) => row.join(''));
}

function blockBoard(walls: Walls, isSolvable: boolean): string[] | undefined {
  paint(walls, [0, 0], [0, 1], 0);
  return crossedBoard(walls, isSolvable, product.solve_block);
}

const cornersBoard: typeof crossedBoard = (walls, isSolvable, solve) => {
  for (const corner of [0, walls.length - 1]) paint(walls, [corner, corner], [corner, corner], 0);
  return crossedBoard(walls, isSolvable, solve);
};

function mazeBoard(walls: Walls, isSolvable: boolean): string[] | undefined {
  // The raceway has a route where Game Map has, and writes its cells the other way round.
  const rows = cornersBoard(walls, isSolvable, product.solve_raceway);
  return rows?.map((row) => row.replace(/./g, (wall) => `${1 - Number(wall)}`));
}

function islandsBoard(walls: Walls, _: boolean, random: Random): string[] {
  return walls.map((row) => row.map((wall) => (wall ? 'X' : 1 + random.below(9))).join(''));
}

/**
 * The oranges are on the cells that Game Map's start reaches, and on its sealed goal if one is to
 * stay fresh. The rot begins at that start, and at up to three other places.
 */
function orangesBoard(walls: Walls, isSolvable: boolean, random: Random): string[] | undefined {
  const maze = mazeBoard(walls, false);
  if (!maze) return undefined;
  const search = product.trace(maze, { puzzle: 'maze' });
  const grid = walls.map((row) => row.map(() => 0));
  const put = (at: Point, orange: number) => paint(grid, at, at, orange);
  const reached = (entry: number) => search.state(entry).cells[0] as Point;
  for (let entry = 0; entry < search.length; entry++) put(reached(entry), entry === 0 ? 2 : 1);
  for (let more = random.below(4); more > 0; more--) put(reached(random.below(search.length)), 2);
  if (!isSolvable) put([grid.length - 1, grid.length - 1], 1);
  return grid.map((row) => row.join(''));
}

/** The exit is Game Map's goal, and the lever is anywhere that the start reaches. */
function leverBoard(walls: Walls, isSolvable: boolean, random: Random): string[] | undefined {
  const maze = mazeBoard(walls, isSolvable);
  const search = maze && product.trace(maze, { puzzle: 'maze' });
  if (!search || search.length < 3) return undefined;
  const lever = search.state(1 + random.below(search.length - 2)).cells[0] as Point;
  const rows = maze.map((row) => row.replaceAll('1', 'O').replaceAll('0', 'X'));
  const last = rows.length - 1;
  if (lever.every((at) => at === last)) return undefined;
  return marked(marked(marked(rows, [0, 0], 'S'), lever, 'L'), [last, last], 'E');
}

/**
 * The goal is the last stop that the search finds, or else a cell that it never stops on although
 * a wall or an edge is beside it. Any other cell could be ruled out without a search.
 */
function ricochetBoard(walls: Walls, isSolvable: boolean, random: Random): string[] | undefined {
  const side = walls.length;
  const rows = walls.map((row) => row.map((wall) => (wall ? 'D' : '.')).join(''));
  const isFree = ([row, col]: Point) => walls[row]?.[col] === 0;
  for (let tries = 0; tries < 200; tries++) {
    const start: Point = [random.below(side), random.below(side)];
    const goal: Point = [random.below(side), random.below(side)];
    if (!isFree(start) || !isFree(goal) || `${start}` === `${goal}`) continue;
    if (around(goal, 1).every(isFree)) continue;
    const started = marked(rows, start, 'R');
    const unsolvable = marked(started, goal, 'G');
    if (product.solve_ricochet(unsolvable) >= 0) continue;
    const search = product.trace(unsolvable);
    const stops = Array.from(
      { length: search.length },
      (_, entry) => search.state(entry).cells[0] as Point,
    );
    // Passes over a robot that is shut into a part of the board.
    const isCrossed = ([0, 1] as const).every(
      (axis) =>
        stops.some((stop) => stop[axis] < 0.1 * side) &&
        stops.some((stop) => stop[axis] > 0.8 * side),
    );
    if (isCrossed) return isSolvable ? marked(started, stops.at(-1) as Point, 'G') : unsolvable;
  }
  return undefined;
}

function marked(rows: string[], [row, col]: Point, letter: string): string[] {
  return rows.map((line, index) =>
    index === row ? line.slice(0, col) + letter + line.slice(col + 1) : line,
  );
}

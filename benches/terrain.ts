// Square patterns of walls, with no start or goal yet.
import type { Random } from '../tests/support/random.ts';

/** Row by row: 1 for a wall, 0 for a free cell. */
export type Walls = number[][];
export type Terrain = (side: number, random: Random) => Walls;

export type Point = [row: number, col: number];

export function around([row, col]: Point, distance: number): Point[] {
  return [
    [row - distance, col],
    [row + distance, col],
    [row, col - distance],
    [row, col + distance],
  ];
}

function filled(side: number, cell: () => number): Walls {
  return Array.from({ length: side }, () => Array.from({ length: side }, cell));
}

/** Fills the rectangle around two points, and `extra` more rows and columns after it. */
export function paint(walls: Walls, a: Point, b: Point, cell: number, extra = 0): void {
  for (let row = Math.min(a[0], b[0]); row <= Math.max(a[0], b[0]) + extra; row++) {
    walls[row]?.fill(cell, Math.min(a[1], b[1]), Math.max(a[1], b[1]) + extra + 1);
  }
}

export function scattered(percent: number): Terrain {
  return (side, random) => filled(side, () => Number(100 * random.next() < percent));
}

/** A maze dug depth first, which gives long winding corridors. Also returns their links. */
function dig(side: number, width: number, random: Random): [Walls, [Point, Point][]] {
  const walls = filled(side, () => 1);
  const pitch = width + 1;
  const last = (Math.floor((side + 1) / pitch) - 1) * pitch;
  const links: [Point, Point][] = [];
  const trail: Point[] = [[0, 0]];
  for (let here = trail.at(-1); here; here = trail.at(-1)) {
    const undug = around(here, pitch).filter(
      ([r, c]) => r <= last && c <= last && walls[r]?.[c] === 1,
    );
    const next = random.pick(undug);
    if (next) {
      paint(walls, here, next, 0, width - 1);
      links.push([here, next]);
      trail.push(next);
    } else {
      trail.pop();
    }
  }
  paint(walls, [last, last], [side - 1, side - 1], 0);
  return [walls, links];
}

export function branchingMaze(width: number): Terrain {
  return (side, random) => dig(side, width, random)[0];
}

/** One corridor that winds over the whole board: a wide maze with a wall down its middle. */
export function windingMaze(width: number): Terrain {
  return (side, random) => {
    const [walls, links] = dig(side, 2 * width + 1, random);
    const middle = ([row, col]: Point): Point => [row + width, col + width];
    for (const [from, to] of links) paint(walls, middle(from), middle(to), 1);
    paint(walls, [width, 0], [width, width], 1);
    return walls;
  };
}

/** Lanes the length of the board, across or down, joined at alternate ends. */
export function lanes(width: number): Terrain {
  return (side, random) => {
    const walls = filled(side, () => 0);
    const isAcross = random.below(2) === 0;
    const point = (line: number, along: number): Point =>
      isAcross ? [line, along] : [along, line];
    for (
      let line = width, turn = 0;
      line < side - width;
      line += width + 1 + random.below(2), turn++
    ) {
      const gap = turn % 2 === 0 ? side - width : 0;
      paint(walls, point(line, 0), point(line, side - 1), 1);
      paint(walls, point(line, gap), point(line, gap + width - 1), 0);
    }
    return walls;
  };
}

// What a competent candidate submits. No named inner functions: tsx would wrap each one in a call.
// biome-ignore-all lint/style/noNonNullAssertion: any run-time check would handicap the baseline.

/** The four straight steps, then the four diagonal ones. */
const ROW_STEP = [0, 1, 0, -1, 1, 1, -1, -1];
const COL_STEP = [1, 0, -1, 0, 1, -1, -1, 1];
/** Unlike `Infinity`, it keeps an array's elements small integers. */
const UNREACHED = 1e9;

type Triple = [number, number, number];
type Priced = [row: number, col: number, axis: number, cost: number];

export function textbookRicochet(board: string[]): number {
  const rows = board.length;
  const cols = board[0]!.length;
  const dist = Array.from({ length: rows }, () => new Array<number>(cols).fill(-1));
  const queue: [number, number][] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (board[row]![col] === 'R') {
        dist[row]![col] = 0;
        queue.push([row, col]);
      }
    }
  }
  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]!;
    if (board[row]![col] === 'G') return dist[row]![col]!;
    for (let dir = 0; dir < 4; dir++) {
      let r = row;
      let c = col;
      for (;;) {
        const nextRow = r + ROW_STEP[dir]!;
        const nextCol = c + COL_STEP[dir]!;
        if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) break;
        if (board[nextRow]![nextCol] === 'D') break;
        r = nextRow;
        c = nextCol;
      }
      if (dist[r]![c] === -1) {
        dist[r]![c] = dist[row]![col]! + 1;
        queue.push([r, c]);
      }
    }
  }
  return -1;
}

/** A state is its top or left cell, and 0 for horizontal or 1 for vertical. */
export function textbookBlock(board: number[][]): number {
  const n = board.length;
  const dist = board.map((line) => line.map(() => [-1, -1]));
  const queue: Triple[] = [];
  visit(dist, queue, 0, 0, 0, 0);
  for (let head = 0; head < queue.length; head++) {
    const [row, col, upright] = queue[head]!;
    const endRow = row + upright;
    const endCol = col + 1 - upright;
    const moves = dist[row]![col]![upright]!;
    if (endRow === n - 1 && endCol === n - 1) return moves;
    for (let dir = 0; dir < 4; dir++) {
      const dr = ROW_STEP[dir]!;
      const dc = COL_STEP[dir]!;
      if (!isFree(board, row + dr, col + dc) || !isFree(board, endRow + dr, endCol + dc)) continue;
      visit(dist, queue, row + dr, col + dc, upright, moves + 1);
      // Where the robot can shift sideways, it can also turn that way about either end.
      if ((dr === 0) === (upright === 1)) {
        const top = Math.min(dr, 0);
        const left = Math.min(dc, 0);
        visit(dist, queue, row + top, col + left, 1 - upright, moves + 1);
        visit(dist, queue, endRow + top, endCol + left, 1 - upright, moves + 1);
      }
    }
  }
  return -1;
}

function isFree(board: number[][], row: number, col: number): boolean {
  const n = board.length;
  return row >= 0 && row < n && col >= 0 && col < n && board[row]![col] === 0;
}

function visit(
  dist: number[][][],
  queue: Triple[],
  row: number,
  col: number,
  upright: number,
  moves: number,
): void {
  if (dist[row]![col]![upright] !== -1) return;
  dist[row]![col]![upright] = moves;
  queue.push([row, col, upright]);
}

export function textbookMaze(maps: number[][]): number {
  const rows = maps.length;
  const cols = maps[0]!.length;
  const count = maps.map((line) => line.map(() => 0));
  const queue: [number, number][] = [[0, 0]];
  count[0]![0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]!;
    if (row === rows - 1 && col === cols - 1) return count[row]![col]!;
    for (let dir = 0; dir < 4; dir++) {
      const r = row + ROW_STEP[dir]!;
      const c = col + COL_STEP[dir]!;
      if (r < 0 || r >= rows || c < 0 || c >= cols || maps[r]![c] === 0 || count[r]![c] !== 0)
        continue;
      count[r]![c] = count[row]![col]! + 1;
      queue.push([r, c]);
    }
  }
  return -1;
}

/** One search to the lever, and one from it. */
export function textbookLever(maps: string[]): number {
  const [startRow, startCol] = find(maps, 'S');
  const [leverRow, leverCol] = find(maps, 'L');
  const there = walk(maps, startRow, startCol, leverRow, leverCol);
  const back = there < 0 ? -1 : walk(maps, leverRow, leverCol, ...find(maps, 'E'));
  return back < 0 ? -1 : there + back;
}

function find(maps: string[], letter: string): [number, number] {
  for (let row = 0; ; row++) {
    const col = maps[row]!.indexOf(letter);
    if (col >= 0) return [row, col];
  }
}

function walk(
  maps: string[],
  fromRow: number,
  fromCol: number,
  toRow: number,
  toCol: number,
): number {
  const rows = maps.length;
  const cols = maps[0]!.length;
  const dist = Array.from({ length: rows }, () => new Array<number>(cols).fill(-1));
  const queue: [number, number][] = [[fromRow, fromCol]];
  dist[fromRow]![fromCol] = 0;
  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]!;
    if (row === toRow && col === toCol) return dist[row]![col]!;
    for (let dir = 0; dir < 4; dir++) {
      const r = row + ROW_STEP[dir]!;
      const c = col + COL_STEP[dir]!;
      if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (maps[r]![c] === 'X' || dist[r]![c] !== -1) continue;
      dist[r]![c] = dist[row]![col]! + 1;
      queue.push([r, c]);
    }
  }
  return -1;
}

/**
 * A plain queue, which a state enters again whenever a cheaper way to it is found. It has a cost
 * for each axis, which is half the states of the usual four directions.
 */
export function textbookRaceway(board: number[][]): number {
  const n = board.length;
  const best = board.map((line) => line.map(() => [UNREACHED, UNREACHED]));
  best[0]![0] = [0, 0];
  const queue: Priced[] = [
    [0, 0, 0, 0],
    [0, 0, 1, 0],
  ];
  for (let head = 0; head < queue.length; head++) {
    const [row, col, axis, cost] = queue[head]!;
    if (cost > best[row]![col]![axis]!) continue;
    for (let dir = 0; dir < 4; dir++) {
      const r = row + ROW_STEP[dir]!;
      const c = col + COL_STEP[dir]!;
      if (!isFree(board, r, c)) continue;
      const total = cost + (dir % 2 === axis ? 100 : 600);
      if (total >= best[r]![c]![dir % 2]!) continue;
      best[r]![c]![dir % 2] = total;
      queue.push([r, c, dir % 2, total]);
    }
  }
  const least = Math.min(...best[n - 1]![n - 1]!);
  return least === UNREACHED ? -1 : least;
}

export function textbookIslands(maps: string[]): number[] {
  const rows = maps.length;
  const cols = maps[0]!.length;
  const seen = Array.from({ length: rows }, () => new Array<boolean>(cols).fill(false));
  const sums: number[] = [];
  for (let top = 0; top < rows; top++) {
    for (let left = 0; left < cols; left++) {
      if (maps[top]![left] === 'X' || seen[top]![left]) continue;
      seen[top]![left] = true;
      const queue: [number, number][] = [[top, left]];
      let sum = 0;
      for (let head = 0; head < queue.length; head++) {
        const [row, col] = queue[head]!;
        sum += Number(maps[row]![col]);
        for (let dir = 0; dir < 4; dir++) {
          const r = row + ROW_STEP[dir]!;
          const c = col + COL_STEP[dir]!;
          if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
          if (maps[r]![c] === 'X' || seen[r]![c]) continue;
          seen[r]![c] = true;
          queue.push([r, c]);
        }
      }
      sums.push(sum);
    }
  }
  return sums.length > 0 ? sums.sort((a, b) => a - b) : [-1];
}

/** It rots a copy, since each board is solved many times. */
export function textbookOranges(given: number[][]): number {
  const grid = given.map((line) => line.slice());
  const rows = grid.length;
  const cols = grid[0]!.length;
  const queue: [number, number][] = [];
  let fresh = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (grid[row]![col] === 2) queue.push([row, col]);
      else if (grid[row]![col] === 1) fresh++;
    }
  }
  let minutes = 0;
  for (let head = 0; head < queue.length && fresh > 0; minutes++) {
    for (const end = queue.length; head < end; head++) {
      const [row, col] = queue[head]!;
      for (let dir = 0; dir < 4; dir++) {
        const r = row + ROW_STEP[dir]!;
        const c = col + COL_STEP[dir]!;
        if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r]![c] !== 1) continue;
        grid[r]![c] = 2;
        fresh--;
        queue.push([r, c]);
      }
    }
  }
  return fresh > 0 ? -1 : minutes;
}

export function textbookDiagonal(grid: number[][]): number {
  const n = grid.length;
  if (grid[0]![0] === 1 || grid[n - 1]![n - 1] === 1) return -1;
  const count = grid.map((line) => line.map(() => 0));
  const queue: [number, number][] = [[0, 0]];
  count[0]![0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const [row, col] = queue[head]!;
    if (row === n - 1 && col === n - 1) return count[row]![col]!;
    for (let dir = 0; dir < 8; dir++) {
      const r = row + ROW_STEP[dir]!;
      const c = col + COL_STEP[dir]!;
      if (r < 0 || r >= n || c < 0 || c >= n || grid[r]![c] === 1 || count[r]![c] !== 0) continue;
      count[r]![c] = count[row]![col]! + 1;
      queue.push([r, c]);
    }
  }
  return -1;
}

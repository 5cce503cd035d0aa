// What a competent candidate submits. No named inner functions: tsx would wrap each one in a call.
// biome-ignore-all lint/style/noNonNullAssertion: any run-time check would handicap the baseline.

const ROW_STEP = [0, 1, 0, -1];
const COL_STEP = [1, 0, -1, 0];

type Triple = [number, number, number];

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

// The fastest plain JavaScript that a user could pick instead of wasm: one typed array with a wall
// all round, a queue of integers, and both kept from call to call.
// biome-ignore-all lint/style/noNonNullAssertion: any run-time check would handicap the baseline.

const MOST_CELLS = 1026 * 1026;
const cells = new Uint8Array(MOST_CELLS);
const queue = new Int32Array(2 * MOST_CELLS);

const WALL = 1;
const SEEN = 2;
const SEEN_UPRIGHT = 4;

function wallIn(rows: number, pitch: number): void {
  cells.fill(WALL, 0, (rows + 2) * pitch);
}

export function expertRicochet(board: string[]): number {
  const cols = board[0]!.length;
  const pitch = cols + 2;
  wallIn(board.length, pitch);
  let goal = 0;
  for (let row = 0; row < board.length; row++) {
    const line = board[row]!;
    const first = (row + 1) * pitch + 1;
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      cells[first + col] = +(code === 0x44);
      if (code === 0x52) queue[0] = first + col;
      else if (code === 0x47) goal = first + col;
    }
  }
  cells[queue[0]!] = SEEN;
  for (let head = 0, tail = 1, moves = 0; head < tail; moves++) {
    for (const end = tail; head < end; head++) {
      const from = queue[head]!;
      if (from === goal) return moves;
      tail = slide(from, 1, tail);
      tail = slide(from, pitch, tail);
      tail = slide(from, -1, tail);
      tail = slide(from, -pitch, tail);
    }
  }
  return -1;
}

function slide(from: number, step: number, tail: number): number {
  let at = from;
  while (cells[at + step] !== WALL) at += step;
  if (cells[at] !== 0) return tail;
  cells[at] = SEEN;
  queue[tail] = at;
  return tail + 1;
}

/** A state is twice its top or left cell, plus 1 if it is upright. */
export function expertBlock(board: number[][]): number {
  const side = board.length;
  const pitch = side + 2;
  wallIn(side, pitch);
  for (let row = 0; row < side; row++) {
    const line = board[row]!;
    const first = (row + 1) * pitch + 1;
    for (let col = 0; col < side; col++) cells[first + col] = line[col]!;
  }
  const goal = side * pitch + side;
  for (let head = 0, tail = visit(pitch + 1, 0, 0), moves = 0; head < tail; moves++) {
    for (const end = tail; head < end; head++) {
      const upright = queue[head]! & 1;
      const at = queue[head]! >> 1;
      const along = upright ? pitch : 1;
      const across = upright ? 1 : pitch;
      const far = at + along;
      if (far === goal) return moves;
      if (cells[far + along] !== WALL) tail = visit(far, upright, tail);
      if (cells[at - along] !== WALL) tail = visit(at - along, upright, tail);
      if (((cells[at + across]! | cells[far + across]!) & WALL) === 0) {
        tail = visit(at + across, upright, tail);
        tail = visit(at, upright ^ 1, tail);
        tail = visit(far, upright ^ 1, tail);
      }
      if (((cells[at - across]! | cells[far - across]!) & WALL) === 0) {
        tail = visit(at - across, upright, tail);
        tail = visit(at - across, upright ^ 1, tail);
        tail = visit(far - across, upright ^ 1, tail);
      }
    }
  }
  return -1;
}

function visit(at: number, upright: number, tail: number): number {
  const seen = upright ? SEEN_UPRIGHT : SEEN;
  if (cells[at]! & seen) return tail;
  cells[at]! |= seen;
  queue[tail] = (at << 1) | upright;
  return tail + 1;
}

export type Random = ReturnType<typeof seeded>;

/** Seeded random numbers for tests and benchmarks (mulberry32). */
export function seeded(seed: number) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const below = (bound: number) => Math.floor(next() * bound);
  return { next, below, pick: <T>(items: readonly T[]) => items[below(items.length)] };
}

/** Canonical rows with random walls, and for ricochet a random R and G. At least two cells. */
export function randomRows(
  random: Random,
  puzzle: string,
  rows: number,
  cols: number,
  density: number,
) {
  const [free, wall] = puzzle === 'block' ? '01' : '.D';
  const cells = Array.from({ length: rows * cols }, () => (random.next() < density ? wall : free));
  if (puzzle === 'block') {
    cells.fill(cols > 1 ? '0' : 'R', 0, 2);
  } else {
    const start = random.below(cells.length);
    cells[start] = 'R';
    cells[(start + 1 + random.below(cells.length - 1)) % cells.length] = 'G';
  }
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols).join(''),
  );
}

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

/** Each puzzle's free cell, its wall, and the marks that it must have. */
const LETTERS: Record<string, string> = {
  ricochet: '.DRG',
  block: '01',
  maze: '10',
  lever: 'OXSLE',
  raceway: '01',
  diagonal: '01',
  islands: '1X',
  oranges: '10',
};

/** Canonical rows with random walls and marks. There must be room for the robot and the marks. */
export function randomRows(
  random: Random,
  puzzle: string,
  rows: number,
  cols: number,
  density: number,
) {
  const [free, wall, first, ...others] = LETTERS[puzzle] ?? '';
  const cells = Array.from({ length: rows * cols }, () => (random.next() < density ? wall : free));
  if (puzzle === 'block') {
    cells.fill(cols > 1 ? '0' : 'R', 0, 2);
  } else if (puzzle === 'maze' || puzzle === 'raceway') {
    cells[0] = free;
  } else if (puzzle === 'islands' || puzzle === 'oranges') {
    const tiles = puzzle === 'islands' ? [...'123456789'] : [...'1111112'];
    for (const [at, cell] of cells.entries()) if (cell === free) cells[at] = random.pick(tiles);
  } else if (first) {
    let at = random.below(cells.length);
    cells[at] = first;
    for (const mark of others) {
      const start = at;
      do at = (start + 1 + random.below(cells.length - 1)) % cells.length;
      while (cells[at] !== free && cells[at] !== wall);
      cells[at] = mark;
    }
  }
  return Array.from({ length: rows }, (_, row) =>
    cells.slice(row * cols, (row + 1) * cols).join(''),
  );
}

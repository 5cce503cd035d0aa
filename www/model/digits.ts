// A board's tiles packed into digits, for a link and for a test program.

/** How many cells of so many kinds one digit holds: five of two kinds in base 32. */
export function cellsPerDigit(kinds: number, base: number): number {
  return Math.floor(Math.log2(base) / Math.log2(kinds));
}

/** The first cell of a digit is in its lowest place. */
export function asDigits(tiles: Uint8Array, kinds: number, base: number): Uint8Array {
  const each = cellsPerDigit(kinds, base);
  const digits = new Uint8Array(Math.ceil(tiles.length / each));
  for (let at = tiles.length - 1; at >= 0; at--) {
    const digit = (at / each) | 0;
    digits[digit] = (digits[digit] as number) * kinds + (tiles[at] as number);
  }
  return digits;
}

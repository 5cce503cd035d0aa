const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The rows or columns from `first` up to `end` whose numbers have room to be written. */
export function rulerTicks(first: number, end: number, px: number, origin: number): number[] {
  const room = 9 + 7 * `${end}`.length;
  const stride = STRIDES.find((cells) => cells * px >= room) ?? 1000;
  const ticks: number[] = [];
  for (let index = first; index < end; index++) {
    if ((index + origin) % stride === 0 || index === 0) ticks.push(index);
  }
  return ticks.filter((index, i) => i !== 1 || (index - (ticks[0] as number)) * px >= room * 0.7);
}

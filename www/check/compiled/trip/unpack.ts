// Reads what `runtime/Trip.java` and its like write, by keeping the same counts as they do.
import { MOST_NUMBERS, PUT, TAKE } from '../../events.ts';
import { HEAD } from '../result.ts';
import { DIGITS } from './pack.ts';

const NODES = 65521;
/** More than any program records, so that made-up output ends too. */
const MOST_EVENTS = 50_000;

export interface Recorded {
  readonly board: number;
  /** Its ending and its value. */
  readonly head: number[];
  readonly events: number[];
  readonly isCut: boolean;
}

export interface Printed {
  /** The board that it stopped at, and how many agreed before. */
  readonly index: number;
  readonly agreed: number;
  /** The result on that board, if it failed. */
  readonly failure: number[];
  readonly recordings: Recorded[];
}

/** Throws a `RangeError` for text that no program wrote. */
export function unpackOutput(text: string): Printed {
  const reader = new Reader(text);
  const [index, agreed] = [reader.number(1), reader.number(1)];
  const failure = Array.from({ length: reader.number(1, 200) }, (_, at) =>
    reader.number(at < HEAD ? 1 : 2),
  );
  const recordings: Recorded[] = [];
  for (let board = reader.number(1); board > 0; board = reader.number(1)) {
    const [head, events] = [[reader.number(1), reader.number(1)], reader.events()];
    recordings.push({ board: board - 1, head, events, isCut: reader.number(1) > 0 });
  }
  return { index, agreed, failure, recordings };
}

class Reader {
  readonly #counts = new Int32Array(2 * NODES);
  readonly #lastAt = new Map<number, number[]>();
  #low = 0;
  #high = 2 ** 30 - 1;
  #window = 0;
  #read = 0;
  #node = 0;
  #room = MOST_EVENTS;

  constructor(private readonly text: string) {
    while (this.#read < 5) this.#slide();
  }

  events(): number[] {
    const [events, puts, matched]: [number[], number[][], number[]] = [[], [], []];
    let taken: number[] = [];
    for (let site = this.number(3); site !== 0; site += this.number(16 * site + 3)) {
      if (--this.#room < 0) throw new RangeError('Too many events');
      const last = this.#lastAt.get(site);
      const head = [0, 1, 2, 3, 4, 5].map((at) => {
        const context = last ? (at === 4 ? 16 * site + 5 : 6) : 16 * at + 4;
        return at === 1 ? site : (last?.[at] ?? 0) + this.number(context);
      });
      const [kind, count] = [head[0], Math.min(head[5] ?? 0, MOST_NUMBERS)];
      let [values, change]: [number[], number] = [[], 0];
      if (kind === TAKE && this.number(7)) {
        const found = (matched[site] ?? 0) + this.number(16 * site + 8);
        matched[site] = found + 1;
        values = Array.from({ length: count }, (_, slot) => puts[found]?.[slot] ?? 0);
      }
      for (let slot = values.length; slot < count; slot++) {
        change = this.number(16 * ((8 * site + slot) * 3 + Math.sign(change) + 1) + 9);
        values.push(change + ((kind === PUT ? taken[slot] : last?.[HEAD + slot]) ?? 0));
      }
      if (kind === PUT) puts.push(values);
      if (kind === TAKE) taken = values;
      this.#lastAt.set(site, [...head, ...values]);
      events.push(...head, ...values);
    }
    return events;
  }

  number(context: number, most = 2 ** 31): number {
    this.#node = (context * 7919) % NODES;
    let [size, folded] = [0, 1];
    while (size < 33 && this.#bit()) size++;
    for (; size > 0; size--) folded = 2 * folded + this.#bit();
    const value = folded % 2 ? (folded - 1) / 2 : -folded / 2;
    if (Math.abs(value) > most) throw new RangeError('Too large a number');
    return value;
  }

  #bit(): number {
    const [zeros = 0, ones = 0] = this.#counts.subarray(2 * this.#node);
    const share = ((this.#high - this.#low) * (5 * zeros + 2)) / (5 * (zeros + ones) + 4);
    const middle = this.#low + Math.floor(share);
    const bit = Number(this.#window > middle);
    if (bit) this.#low = middle + 1;
    else this.#high = middle;
    this.#counts[2 * this.#node + bit] = (bit ? ones : zeros) + 1;
    this.#node = (this.#node * 251 + bit * 17 + 1) % NODES;
    while (this.#low >> 24 === this.#high >> 24) {
      this.#low = (this.#low & 0xffffff) << 6;
      this.#high = ((this.#high & 0xffffff) << 6) | 63;
      this.#slide();
    }
    return bit;
  }

  #slide(): void {
    const digit = this.text[this.#read++];
    if (!digit) throw new RangeError('The text has ended');
    this.#window = ((this.#window & 0xffffff) << 6) | DIGITS.indexOf(digit);
  }
}

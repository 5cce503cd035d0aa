// Writes down what a rewritten JavaScript solution does with its lists: see docs/checker-internals.md.

import {
  CALL,
  HALVES,
  MOST_NUMBERS,
  PUT,
  RETURN,
  STEP,
  TAKE,
  VALUE,
} from '../../../check/events.ts';
import { packed, textOf } from './values.ts';

const LARGEST = 2 ** 29;
const STATEMENTS_PER_EVENT = 20;
/** Tables of a fixed size may take so many turns to fill, however small the board is. */
const SPARE_TURNS = 1_000_000;

/** Thrown to end a run that has reached its cap. */
const HALT = Symbol('halt');

type Callable = (...values: unknown[]) => unknown;
type Container = Record<PropertyKey, unknown>;

function written(value: number): number {
  const number = Math.abs(value % 1) === 0.5 ? HALVES + 2 * value : value;
  return Math.max(-LARGEST, Math.min(LARGEST, number)) | 0;
}

/** How many values a deep copy passes. */
function deepSize(root: unknown): number {
  const objects = new Set([root]);
  let size = 0;
  for (const object of objects) {
    if (typeof object !== 'object' || object === null) continue;
    const isCollection = object instanceof Set || object instanceof Map;
    for (const part of isCollection ? object.values() : Object.values(object)) {
      size++;
      if (typeof part === 'object') objects.add(part);
    }
  }
  return size;
}

/** A few numbers, as nearly every entry is. */
function isPlain(value: unknown): value is number[] {
  if (!Array.isArray(value) || value.length > MOST_NUMBERS) return false;
  for (const it of value) if (typeof it !== 'number') return false;
  return true;
}

/** The integers in an entry, or none where it is too large to be one. */
function flatten(value: unknown, depth = 0): number[] {
  if (typeof value === 'string') {
    const words = (value.length < 25 && value.match(/(?<!\d)-?\d+|\p{L}+|^[|-]$/gu)) || [];
    const code = (word: string) => [...word].reduce((sum, it) => sum + it.charCodeAt(0), 1000);
    return flatten(words.map((word) => (/\d/.test(word) ? Number(word) : code(word))));
  }
  if (typeof value !== 'object') {
    const isNumber = /number|boolean|bigint/.test(typeof value);
    return isNumber ? [written(Number(value))] : [];
  }
  if (depth <= 2 && isPlain(value)) return value.map(written);
  // The state of a path is its last cell. The order of a robot's two does not matter.
  if (
    depth === 0 &&
    Array.isArray(value) &&
    value.slice(0, 3).every((it) => Array.isArray(it) && it.length === 2)
  ) {
    return flatten(value.slice(-MOST_NUMBERS / 2).reverse(), 1);
  }
  const { length, size = length } = (value ?? {}) as { length?: number; size?: number };
  if (!value || depth > 2 || (size ?? 0) > MOST_NUMBERS) return [];
  if (value instanceof Set)
    return [...value]
      .map((it) => flatten(it, depth + 1))
      .sort()
      .flat();
  // A link to the entry before is no part of the state.
  const isLink = (it: object) =>
    size === undefined && `${Object.keys(it)}` === `${Object.keys(value)}`;
  const numbers: number[] = [];
  for (const it of Object.values(value)) {
    if (typeof it === 'number') numbers.push(written(it));
    else if (typeof it !== 'object' || !it || !isLink(it)) numbers.push(...flatten(it, depth + 1));
  }
  return numbers;
}

/** With `detail`, statements and their values are recorded too. With `halts`, the cap ends the run. */
export class Recorder {
  readonly events: number[] = [];
  isCut = false;
  /** As `Outcome.work` defines it. */
  work = 0;
  readonly #calls: number[] = [];
  readonly #keys = new Map<unknown, number>([[undefined, 0]]);
  #statements: number;
  #turns: number;
  #isMuted = false;
  #notedWork = 0;

  constructor(
    private room: number,
    readonly detail: boolean,
    private readonly halts: boolean,
  ) {
    this.#statements = room * STATEMENTS_PER_EVENT;
    this.#turns = this.#statements + SPARE_TURNS;
  }

  get hasHalted(): boolean {
    return this.halts && this.isCut;
  }

  /** A turn of a loop, or a call. */
  turn(): void {
    this.work++;
    if (--this.#turns < 0 && this.halts) this.#cut();
  }

  /** Calls a method that searches or sorts an array, and has no callback to count its turns. */
  search(container: Container, method: string, values: unknown[]): unknown {
    const result = (container[method] as Callable)(...values);
    if (!Array.isArray(container) && !ArrayBuffer.isView(container)) return result;
    const list = container as unknown as unknown[];
    const [sought, from = 0] = values as [unknown, number?];
    const found = result === true ? list.indexOf(sought, from) : result;
    const at = typeof found === 'number' ? found : -1;
    if (method === 'lastIndexOf') this.work += list.length - Math.max(at, 0);
    else this.work += Math.max(0, (at < 0 ? list.length : at + 1) - (from | 0));
    return result;
  }

  /** What a library function is about to go through. */
  passed<T>(entries: T): T {
    const { length, size = length } = (entries ?? {}) as { length?: unknown; size?: unknown };
    if (typeof size === 'number') this.work += size;
    return entries;
  }

  copied<T>(value: T): T {
    this.work += deepSize(value);
    return value;
  }

  ran(site: number): void {
    if (--this.#statements < 0 && this.halts) this.#cut();
    if (this.detail) this.#note(STEP, site, this.work - this.#notedWork, []);
    this.#notedWork = this.work;
  }

  see<T>(site: number, value: T): T {
    if (!this.isCut && !this.#isMuted) this.#note(VALUE, site, 0, packed(textOf(value)));
    return value;
  }

  /** Calls a method that puts its arguments: each as an entry, or single numbers as one. */
  put(
    site: number,
    container: Container,
    method: string,
    values: unknown[],
    areMany: boolean,
  ): unknown {
    const isOne = !areMany && values.length > 1 && values.some((it) => typeof it === 'number');
    for (const entry of isOne ? [values] : values) {
      if (!(container instanceof Set && container.has(entry)))
        this.#entry(PUT, site, container, entry);
    }
    return this.#quietly(container, method, values);
  }

  take(site: number, container: Container, method: string, values: unknown[]): unknown {
    return this.taken(site, container, this.#quietly(container, method, values));
  }

  taken<T>(site: number, container: unknown, entry: T): T {
    this.#entry(TAKE, site, container, entry);
    return entry;
  }

  made<T>(site: number, container: T): T {
    const entries = container instanceof Set ? [...container] : container;
    if (Array.isArray(entries) && entries.length <= 4) {
      for (const entry of entries) this.#entry(PUT, site, container, entry);
    }
    return container;
  }

  read(site: number, container: Container, index: PropertyKey): unknown {
    return this.taken(site, container, container[index]);
  }

  store(site: number, container: Container, index: PropertyKey, entry: unknown): unknown {
    container[index] = entry;
    this.#entry(PUT, site, container, entry);
    return entry;
  }

  *each(site: number, entries: Iterable<unknown>): Generator<unknown> {
    for (const entry of entries) yield this.taken(site, entries, entry);
  }

  /** Stands in for the callback of `forEach` or `flatMap`. */
  visitor(site: number, callback: Callable): Callable {
    const taken = this.taken.bind(this);
    return function (this: unknown, entry, index, entries) {
      return callback.call(this, taken(site, entries, entry), index, entries);
    };
  }

  enter(site: number): number {
    return this.#calls.push(site) - 1;
  }

  leave<T>(depth: number, result: T): T {
    this.#calls.length = depth;
    return result;
  }

  called(site: number, ...values: unknown[]): void {
    if (!this.isCut)
      this.#note(
        CALL,
        site,
        this.#calls.length,
        values.flatMap((it) => flatten(it)),
      );
  }

  returning<T>(site: number, result: T): T {
    this.#note(RETURN, site, 0, []);
    return result;
  }

  /** What the user's own queue does inside is not recorded. */
  #quietly(container: Container, method: string, values: unknown[]): unknown {
    const wasMuted = this.#isMuted;
    this.#isMuted = true;
    try {
      return (container[method] as Callable)(...values);
    } finally {
      this.#isMuted = wasMuted;
    }
  }

  #entry(kind: number, site: number, container: unknown, entry: unknown): void {
    const values = this.isCut || this.#isMuted ? [] : flatten(entry);
    if (values.length === 0) return;
    const key = this.#keys.get(container) ?? this.#keys.size;
    this.#keys.set(container, key);
    this.#note(kind, site, container instanceof Set ? -key : key, values);
  }

  #note(kind: number, site: number, key: number, all: number[]): void {
    const values = all.slice(0, MOST_NUMBERS);
    const calls = this.#calls;
    if (--this.room < 0) this.#cut();
    else if (!this.#isMuted) {
      this.events.push(
        kind,
        site,
        calls.at(-1) ?? 0,
        calls.at(-2) ?? 0,
        key,
        values.length,
        ...values,
      );
    }
  }

  #cut(): void {
    this.isCut = true;
    this.room = 0;
    if (this.halts) throw HALT;
  }
}

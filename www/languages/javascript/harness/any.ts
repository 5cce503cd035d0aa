// Calls a solution as its judge would, with what LeetCode lends it.
import type { Message } from '../../../check/types.ts';
import { standIn } from './engine-gaps.ts';

export interface Called {
  /** The name of the function to call, or of the class that has the `method`. */
  readonly entry: string;
  readonly method?: string | undefined;
  /** The name that the judge calls. There is none for a problem that we do not know. */
  readonly judged?: string | undefined;
  readonly isLeetCode: boolean;
  /** Whether the answer is the first argument as the call leaves it. */
  readonly isInPlace: boolean;
}

type Callable = (...values: unknown[]) => unknown;

const { stringify } = JSON;
const NOT_LENT = ['_', 'Deque', 'PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'];

/** As much of LeetCode's own as searches use. */
class Queue {
  #head = 0;

  constructor(private readonly items: unknown[] = []) {}

  enqueue(item: unknown): this {
    this.items.push(item);
    return this;
  }

  dequeue(): unknown {
    return this.isEmpty() ? null : this.items[this.#head++];
  }

  push = this.enqueue;
  pop = this.dequeue;
  front = (): unknown => this.items[this.#head] ?? null;
  size = (): number => this.items.length - this.#head;
  isEmpty = (): boolean => this.size() === 0;
}

export function lendLeetCodeGlobals(): void {
  const missing = NOT_LENT.map((feature) => [feature, standIn({ code: 'only_at_judge', feature })]);
  Object.assign(globalThis, { Queue }, Object.fromEntries(missing));
}

export function call(entry: unknown, { method }: Called, values: unknown[]): unknown {
  const owner = method ? Reflect.construct(entry as Callable, []) : undefined;
  return Reflect.apply(method ? owner[method] : entry, owner, values);
}

export function callAny(entry: unknown, called: Called, values: unknown[]): Message {
  const returned = call(entry, called, values);
  const answer = called.isInPlace && returned === undefined ? values[0] : returned;
  return { type: 'returned', value: answer == null ? null : '', text: asJson(answer ?? null) };
}

/** What JSON lacks is written by its name, so that it is like no other answer. */
function asJson(answer: unknown): string {
  if (typeof answer === 'number' || typeof answer === 'bigint') return `${answer}`;
  return stringify(answer, (_, value) => {
    if (ArrayBuffer.isView(value)) return Array.from(value as Int32Array);
    const isLacking = value === undefined || (typeof value === 'number' && !Number.isFinite(value));
    return isLacking || typeof value === 'function' ? `${value}` : value;
  });
}

import type { Setup } from '../engine/types.ts';

/** Undo forgets its oldest boards beyond this many cells in all. */
const MAX_CELLS_KEPT = 2 ** 26;
const MAX_BOARDS_KEPT = 500;

/** The boards before and after the present one. */
export class History {
  #past: Setup[] = [];
  #future: Setup[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  record(replaced: Setup): void {
    this.#future = [];
    let cells = 0;
    const newestFirst = [...this.#past, replaced].reverse().slice(0, MAX_BOARDS_KEPT);
    const fits = ({ walls }: Setup): boolean => {
      cells += walls.length;
      return cells <= MAX_CELLS_KEPT;
    };
    this.#past = newestFirst.filter(fits).reverse();
  }

  /** The board before `present`, or after it, if there is one. */
  travel(direction: 'undo' | 'redo', present: Setup | undefined): Setup | undefined {
    const [from, to] =
      direction === 'undo' ? [this.#past, this.#future] : [this.#future, this.#past];
    const setup = from.pop();
    if (setup && present) to.push(present);
    return setup;
  }
}

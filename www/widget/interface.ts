import type { BoardInput } from '../engine/read.ts';

/** The `<bfs-puzzle>` element. It fires `change` after an edit and `step` when the step changes. */
export interface BfsPuzzleElement extends HTMLElement {
  /** Resolves once the element works or has said why it cannot. It never rejects. */
  readonly ready: Promise<void>;
  /** The canonical rows; none while the board cannot be read. */
  get board(): string[];
  set board(input: BoardInput);
  /** The judge's answer, -1 if there is no way, a list for `islands`, or `null` while there is no whole board. */
  readonly answer: number | number[] | null;
  /** How many states have left the queue and been dealt with. */
  get step(): number;
  set step(step: number | 'end');
  /** The last step. */
  readonly steps: number;
  play(): void;
  pause(): void;
}

// How a judge calls a solution.
import { addsUp, specOf } from '../../engine/spec.ts';
import type { Argument, PuzzleName } from '../../generated/types.ts';

/** For one of our puzzles. */
export interface KnownCalling {
  readonly function: string;
  readonly argument: Argument;
  readonly returnsList: boolean;
}

/** Of a problem that we do not know, only the number of arguments is known. */
export type Calling = KnownCalling | { readonly arity: number };

export function callingOf(puzzle: PuzzleName): KnownCalling {
  const spec = specOf({ puzzle });
  return {
    function: spec.judge.function,
    argument: spec.judge.argument,
    returnsList: addsUp(spec),
  };
}

/** Whether the code can count on LeetCode's implicit imports. `entry` is the function that is called. */
export function isForLeetCode(calling: Calling, entry: string): boolean {
  return ('arity' in calling ? entry : calling.function) !== 'solution';
}

/** As the Python harness takes it. */
export function callingWord(calling: Calling): string {
  return 'arity' in calling ? `${calling.arity}` : calling.function;
}

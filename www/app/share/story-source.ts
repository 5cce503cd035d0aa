// Which two of the user's attempts make the story of a fix.
import { isRevision } from '../../code/difference.ts';
import { wrongSolution } from '../../code/listing.ts';
import { LANGS } from '../../i18n/lang.ts';
import type { Attempt } from '../../model/stored/attempts.ts';
import type { Example, Result } from '../check/result.ts';
import { decodeResult } from '../check/stored-result.ts';

export interface Checked {
  readonly attempt: Attempt;
  readonly result: Result;
}

interface Failed extends Checked {
  readonly on: Example;
}

export interface Story {
  readonly wrong: Failed;
  /** The latest that passed, if one has since. */
  readonly right: Checked | undefined;
  /** All that it could begin with. */
  readonly failures: Failed[];
}

/** `attempts` has the latest first. `chosen` is the time of the one to begin with. */
export function storyIn(attempts: readonly Attempt[], chosen?: number): Story | undefined {
  const checked = attempts.flatMap((attempt): Checked[] => {
    const result = decodeResult(attempt.result);
    return result ? [{ attempt, result }] : [];
  });
  const passed = checked.find(({ result }) => result.kind === 'passes');
  const failures = checked
    .flatMap((it): Failed[] =>
      it.result.kind !== 'passes' && it.result.on ? [{ ...it, on: it.result.on }] : [],
    )
    .filter((it) => !isOurs(it) || !passed || isRevision(it.attempt.source, passed.attempt.source));
  const wrong = failures.find(({ attempt }) => attempt.at === chosen) ?? failures[0];
  const right = wrong && passed && passed.attempt.at > wrong.attempt.at ? passed : undefined;
  return wrong && { wrong, right, failures };
}

/** The solution that is there to be tried is no first attempt at some other code. */
function isOurs({ attempt, on }: Failed): boolean {
  return LANGS.some((lang) => wrongSolution(on.setup.puzzle, lang) === attempt.source);
}

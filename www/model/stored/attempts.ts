// Each checked version of a puzzle's code: the keys `v2.attempts.<puzzle>` in docs/formats.md.
import type { PuzzleName } from '../../generated/types.ts';
import { memo } from '../memo.ts';
import type { Solution } from '../page-workspace.ts';
import type { BrowserStorage } from './browser-storage.ts';
import { fieldsOf, parse, readSolution } from './forms.ts';

export interface Attempt extends Solution {
  /** When it was checked, in milliseconds since 1970. */
  readonly at: number;
  /** What the check said, with its board, in the checker's own text. */
  readonly result: string;
}

const VERSION = 1;
const MOST_ATTEMPTS = 20;
/** Of one puzzle's, so that very long files cannot leave the code and the boards without room. */
const MOST_CHARACTERS = 400_000;

const keyOf = (puzzle: PuzzleName): string => `v2.attempts.${puzzle}`;

export function sameSolution(a: Solution, b: Solution): boolean {
  return a.source === b.source && a.language === b.language;
}

/** All tabs work on the one stored list, which each change reads again. */
export class Attempts {
  readonly #listIn = memo(listIn);
  /** What could not be stored, which lasts for this visit. */
  readonly #unsaved = new Map<PuzzleName, string>();

  constructor(private readonly storage: BrowserStorage) {}

  /** The latest first. */
  of(puzzle: PuzzleName): readonly Attempt[] {
    return this.#listIn(this.#textOf(puzzle)).attempts;
  }

  /** Code that is checked again keeps only its latest verdict. */
  add(puzzle: PuzzleName, added: readonly Attempt[]): void {
    const all = [...added, ...this.of(puzzle)].sort((a, b) => b.at - a.at);
    const distinct = all.filter(
      (it, index) => all.findIndex((other) => sameSolution(it, other)) === index,
    );
    let room = MOST_CHARACTERS;
    const fits = (it: Attempt, index: number): boolean => {
      room -= it.source.length + it.result.length;
      return room >= 0 || index === 0;
    };
    this.#write(puzzle, distinct.slice(0, MOST_ATTEMPTS).filter(fits));
  }

  remove(puzzle: PuzzleName, unwanted: readonly Attempt[]): void {
    const isKept = (it: Attempt): boolean => !unwanted.some((other) => sameSolution(it, other));
    this.#write(puzzle, this.of(puzzle).filter(isKept));
  }

  #textOf(puzzle: PuzzleName): string | undefined {
    return this.#unsaved.get(puzzle) ?? this.storage.read('lasting', keyOf(puzzle));
  }

  #write(puzzle: PuzzleName, attempts: Attempt[]): void {
    const { storage } = this;
    const key = keyOf(puzzle);
    const before = storage.read('lasting', key);
    const text = JSON.stringify({ version: VERSION, attempts });
    const mayReplace = !before || listIn(before).isWhole || storage.setAside(key, before);
    storage.changes.make(() => {
      if (mayReplace && storage.write('lasting', key, text)) this.#unsaved.delete(puzzle);
      else this.#unsaved.set(puzzle, text);
    });
  }
}

function listIn(text: string | undefined): { attempts: Attempt[]; isWhole: boolean } {
  const { version, attempts: stored } = fieldsOf(parse(text));
  const items: unknown[] = version === VERSION && Array.isArray(stored) ? stored : [undefined];
  const attempts = items.flatMap((item) => {
    const { at, result } = fieldsOf(item);
    const solution = readSolution(item);
    const isSound = solution && Number.isSafeInteger(at) && typeof result === 'string';
    return isSound ? { ...solution, at: at as number, result } : [];
  });
  return { attempts, isWhole: attempts.length === items.length };
}

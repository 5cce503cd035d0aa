// The reader's choices that outlast a visit, each a word under a key of its own.

import type { BrowserStorage } from '../model/stored/browser-storage.ts';
import { fieldsOf, parse } from '../model/stored/forms.ts';
import { OLD_CHECK_KEY } from '../model/stored/workspace-saver.ts';

/** The element's attributes under "Match my code". */
export const MATCHED = ['order', 'goal-test', 'origin'] as const;
export type Matched = (typeof MATCHED)[number];

export const MATCH_CHOICES: Record<Matched, string[]> = {
  order: permutations('RDLU'),
  'goal-test': ['dequeue', 'discovery'],
  origin: ['0', '1'],
};

function permutations(letters: string): string[] {
  if (!letters) return [''];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, '')).map((rest) => first + rest),
  );
}

type Name =
  | 'lang'
  | 'theme'
  | 'code'
  | 'host'
  | 'v2.mode'
  | 'v2.unfolded'
  | 'v2.layers'
  | 'v2.site'
  | 'v2.copy-as'
  | 'v2.size'
  | 'v2.difficulty'
  | `v2.${Matched}`;

const FOLDS = ['tools', 'examples', 'solution', 'more', 'attempts', 'share'] as const;
export type Fold = (typeof FOLDS)[number];

const TIME_LIMIT_KEY = 'v2.time-limit';

export class Preferences {
  constructor(private readonly storage: BrowserStorage) {}

  get<T extends string | number>(name: Name, allowed: readonly T[]): T | undefined {
    const stored = this.storage.read('lasting', name);
    return allowed.find((value) => `${value}` === stored);
  }

  get hasVisited(): boolean {
    return ['v2.unfolded', 'v2.puzzle'].some(
      (it) => this.storage.read('lasting', it) !== undefined,
    );
  }

  /** The folds that the user has opened. */
  get unfolded(): Fold[] {
    const names = this.storage.read('lasting', 'v2.unfolded')?.split(' ');
    return FOLDS.filter((it) => names?.includes(it));
  }

  keepFold(name: Fold, isOpen: boolean): void {
    const others = this.unfolded.filter((it) => it !== name);
    this.set('v2.unfolded', [...others, ...(isOpen ? [name] : [])].join(' '));
  }

  /** Where the author hosts the site's files, as typed. */
  get site(): string {
    return this.storage.read('lasting', 'v2.site') ?? '';
  }

  set(name: Name, value: string): void {
    this.storage.write('lasting', name, value);
  }

  /** The checker's, in seconds as typed. */
  get timeLimit(): string | undefined {
    const { timeLimit } = fieldsOf(parse(this.storage.read('lasting', OLD_CHECK_KEY)));
    const old = typeof timeLimit === 'string' ? timeLimit : undefined;
    return this.storage.read('lasting', TIME_LIMIT_KEY) ?? old;
  }

  setTimeLimit(seconds: string): void {
    this.storage.write('lasting', TIME_LIMIT_KEY, seconds);
  }
}

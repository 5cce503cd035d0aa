// The reader's choices that outlast a visit, each a word under a key of its own.
import { fieldsOf, parse } from '../model/stored/forms.ts';
import { OLD_CHECK_KEY } from '../model/stored/keeper.ts';
import type { Shelf } from '../model/stored/shelf.ts';

type Name = 'lang' | 'theme' | 'code' | 'host' | 'v2.mode' | 'v2.layers' | 'v2.site';

const TIME_LIMIT_KEY = 'v2.time-limit';

export class Preferences {
  constructor(private readonly shelf: Shelf) {}

  get<T extends string>(name: Name, allowed: readonly T[]): T | undefined {
    const stored = this.shelf.read('lasting', name);
    return allowed.find((value) => value === stored);
  }

  /** Where the author hosts the site's files, as typed. */
  get site(): string {
    return this.shelf.read('lasting', 'v2.site') ?? '';
  }

  set(name: Name, value: string): void {
    this.shelf.write('lasting', name, value);
  }

  /** The checker's, in seconds as typed. */
  get timeLimit(): string | undefined {
    const { timeLimit } = fieldsOf(parse(this.shelf.read('lasting', OLD_CHECK_KEY)));
    const old = typeof timeLimit === 'string' ? timeLimit : undefined;
    return this.shelf.read('lasting', TIME_LIMIT_KEY) ?? old;
  }

  setTimeLimit(seconds: string): void {
    this.shelf.write('lasting', TIME_LIMIT_KEY, seconds);
  }
}

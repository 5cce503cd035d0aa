// Each puzzle's last verdict: the keys `v2.verdict.<puzzle>` in docs/formats.md.
import type { PuzzleName } from '../../generated/types.ts';
import { memo } from '../memo.ts';
import type { StoredVerdict } from '../page-workspace.ts';
import { type BrowserStorage, verdictKey, type Where } from './browser-storage.ts';
import { fieldsOf, parse, readSolution } from './forms.ts';

const VERSION = 1;

/** A check can be run again, so a verdict that cannot be read or written is simply gone. */
export class VerdictSlot {
  readonly #key: string;
  readonly #textOf = memo((verdict: StoredVerdict) =>
    JSON.stringify({ version: VERSION, ...verdict }),
  );

  constructor(
    private readonly storage: BrowserStorage,
    puzzle: PuzzleName,
  ) {
    this.#key = verdictKey(puzzle);
  }

  read(where: Where): StoredVerdict | undefined {
    const { version, about, result } = fieldsOf(parse(this.storage.read(where, this.#key)));
    const solution = readSolution(about);
    const isSound = version === VERSION && solution && typeof result === 'string';
    return isSound ? { about: solution, result } : undefined;
  }

  write(where: Where, verdict: StoredVerdict | undefined): void {
    const text = verdict && this.#textOf(verdict);
    if (text === this.storage.read(where, this.#key)) return;
    const isWritten = text !== undefined && this.storage.writeIfRoom(where, this.#key, text);
    if (!isWritten) this.storage.remove(where, this.#key);
  }
}

// Keeps a workspace on a shelf. Each puzzle's desk and code has a key of its own, and only what has
// changed is written, so tabs that work on different things never meet. Where they do, each tab has
// its own copy to reload, and whoever writes the lasting one first takes in what it finds there.
import { PUZZLE_NAMES, type PuzzleName, type Setup } from '../../generated/types.ts';
import { deskWith } from '../desk.ts';
import { type Belongings, Workspace } from '../workspace.ts';
import { codeForm, deskForm, type Form } from './forms.ts';
import type { Shelf, Where } from './shelf.ts';

const PUZZLE_KEY = 'v2.puzzle';
/** Version 1 had one solution for all puzzles, with the time limit. It stands in until a puzzle has its own. */
export const OLD_CHECK_KEY = 'check';

export class Keeper {
  readonly workspace: Workspace;
  readonly #savers: (() => void)[] = [];
  #saved: Belongings;

  /** `sampleOf` gives the board of a puzzle that has no stored one. */
  constructor(
    private readonly shelf: Shelf,
    sampleOf: (puzzle: PuzzleName) => Setup,
  ) {
    const [desks, codes]: [Belongings['desks'], Belongings['codes']] = [{}, {}];
    const oldSlot = new Slot(shelf, OLD_CHECK_KEY, codeForm);
    const oldCode = oldSlot.open();
    this.#savers.push(oldSlot.keep(() => oldCode));
    const slots = PUZZLE_NAMES.map((name) => {
      const desk = new Slot(shelf, `v2.boards.${name}`, deskForm(name));
      const code = new Slot(shelf, `v2.code.${name}`, codeForm);
      desks[name] = desk.open() ?? deskWith({ setup: sampleOf(name), source: 'given', trail: [] });
      codes[name] = code.open() ?? oldCode;
      return { name, desk, code };
    });
    const last = shelf.read('lasting', PUZZLE_KEY);
    const puzzle = PUZZLE_NAMES.find((name) => name === last) ?? PUZZLE_NAMES[0];
    const workspace = new Workspace({ puzzle, desks, codes });
    this.workspace = workspace;
    for (const { name, desk, code } of slots) {
      this.#savers.push(
        desk.keep(
          () => workspace.state.desks[name],
          (other) => workspace.mergeDesk(other),
        ),
        code.keep(
          () => workspace.state.codes[name],
          (other) => workspace.mergeCode(name, other),
        ),
      );
    }
    this.#saved = workspace.state;
  }

  /** Writes whatever has changed. */
  save(): void {
    const { state } = this.workspace;
    for (const save of this.#savers) save();
    if (state !== this.#saved && state.puzzle)
      this.shelf.write('lasting', PUZZLE_KEY, state.puzzle);
    this.#saved = this.workspace.state;
  }
}

/** One key, in this tab's store and in the lasting one. */
class Slot<T> {
  /** The lasting text that this tab knows of. Any other was written by another tab. */
  #seen: string | undefined;
  #isDamaged = false;

  constructor(
    private readonly shelf: Shelf,
    private readonly key: string,
    private readonly form: Form<T>,
  ) {}

  open(): T | undefined {
    return this.#read('tab') ?? this.#read('lasting');
  }

  /** Takes in what another tab has written, and returns the function that saves. */
  keep(present: () => T | undefined, merge?: (other: T) => void): () => void {
    const takeIn = (): void => {
      const other = this.shelf.read('lasting', this.key) !== this.#seen && this.#read('lasting');
      if (other) merge?.(other);
    };
    takeIn();
    let saved = present();
    return () => {
      if (present() === saved && !this.#isDamaged) return;
      takeIn();
      const value = present();
      if (this.#write(value)) saved = value;
    };
  }

  #read(where: Where): T | undefined {
    const text = this.shelf.read(where, this.key);
    this.#seen = text;
    if (text === undefined) return undefined;
    return this.form.read(text, () => {
      if (!this.#isDamaged) this.shelf.setAside(this.key, text);
      this.#isDamaged = true;
    });
  }

  #write(value: T | undefined): boolean {
    const { shelf, key } = this;
    this.#isDamaged = false;
    if (value === undefined) {
      shelf.remove('tab', key);
      shelf.remove('lasting', key);
      return true;
    }
    const text = this.form.write(value);
    shelf.write('tab', key, text);
    const isWritten = shelf.write('lasting', key, text);
    if (isWritten) this.#seen = text;
    return isWritten;
  }
}

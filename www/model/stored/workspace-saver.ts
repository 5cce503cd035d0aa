// Keeps a workspace in storage. Each puzzle's boards and code have a key of its own, and only what has
// changed is written, so tabs that work on different things never meet.
import { PUZZLE_NAMES, type PuzzleName, type Setup } from '../../generated/types.ts';
import { historyWith } from '../board-history.ts';
import { type Belongings, PageWorkspace } from '../page-workspace.ts';
import type { BrowserStorage } from './browser-storage.ts';
import { codeForm, historyForm } from './forms.ts';
import { Slot } from './slot.ts';
import { VerdictSlot } from './verdicts.ts';

const PUZZLE_KEY = 'v2.puzzle';
/** Version 1 had one solution for all puzzles, with the time limit. It stands in until a puzzle has its own. */
export const OLD_CHECK_KEY = 'check';

export class WorkspaceSaver {
  readonly workspace: PageWorkspace;
  readonly #savers: (() => void)[] = [];
  #saved: Belongings;

  /** `sampleOf` gives the board of a puzzle that has no stored one. */
  constructor(
    private readonly storage: BrowserStorage,
    sampleOf: (puzzle: PuzzleName) => Setup,
  ) {
    const last = storage.read('lasting', PUZZLE_KEY);
    const puzzle = PUZZLE_NAMES.find((name) => name === last) ?? PUZZLE_NAMES[0];
    const found: Belongings = { puzzle, histories: {}, codes: {}, verdicts: {} };
    const oldSlot = new Slot(storage, OLD_CHECK_KEY, codeForm);
    const oldCode = oldSlot.open().value;
    this.#savers.push(oldSlot.keep(() => oldCode));
    const slots = PUZZLE_NAMES.map((name) => {
      const boardHistory = new Slot(storage, `v2.boards.${name}`, historyForm(name));
      const code = new Slot(storage, `v2.code.${name}`, codeForm);
      const verdict = new VerdictSlot(storage, name);
      const stored = code.open();
      found.histories[name] =
        boardHistory.open().value ?? historyWith({ setup: sampleOf(name), source: 'given' });
      found.codes[name] = stored.value ?? oldCode;
      found.verdicts[name] = verdict.read(stored.from);
      return { name, boardHistory, code, verdict };
    });
    const workspace = new PageWorkspace(found);
    this.workspace = workspace;
    for (const { name, boardHistory, code, verdict } of slots) {
      const saveHistory = boardHistory.keep(
        () => workspace.state.histories[name],
        (other) => workspace.mergeHistory(other),
      );
      const saveCode = code.keep(
        () => workspace.state.codes[name],
        (other) => workspace.mergeCode(name, other),
      );
      // A verdict goes wherever its tab's code goes, so that neither is found beside another tab's.
      const saveBoth = (): void => {
        const present = workspace.verdictOf(name);
        const isNew = present !== this.#saved.verdicts[name];
        for (const where of saveCode(isNew)) verdict.write(where, present);
      };
      this.#savers.push(saveHistory, saveBoth);
    }
    this.#saved = workspace.state;
  }

  /** Writes whatever has changed. */
  save(): void {
    const { state } = this.workspace;
    for (const save of this.#savers) save();
    if (state !== this.#saved && state.puzzle)
      this.storage.write('lasting', PUZZLE_KEY, state.puzzle);
    this.#saved = this.workspace.state;
  }
}

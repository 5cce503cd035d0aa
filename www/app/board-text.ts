import { decodeFile, MAX_FILE_BYTES } from '../engine/decode.ts';
import { BoardError, type Problem } from '../engine/error.ts';
import { lookalikes, type Reading, readBoards } from '../engine/read.ts';
import { canonicalRows, sameSetup } from '../engine/setup.ts';
import type { PuzzleName, Setup } from '../generated/types.ts';
import { memo } from '../model/memo.ts';
import { Owner } from '../model/owner.ts';
import type { Page } from './page.ts';

/** A text box with more than this makes the whole page slow. */
export const MAX_SHOWN_LENGTH = 60_000;

/** The most boards in one paste that a list can offer. */
export const MAX_CHOICES = 200;

interface State {
  /** What the user has put in the box. Without it, the box shows the board's own rows. */
  given: string | undefined;
  error: BoardError | undefined;
  readings: Reading[];
  chosen: number;
  /** The other puzzles whose board the text could be. */
  offers: PuzzleName[];
}

const NOTHING_GIVEN: State = {
  given: undefined,
  error: undefined,
  readings: [],
  chosen: 0,
  offers: [],
};

/** The text in the board's text box, and what came of reading it. */
export class BoardText extends Owner<State> {
  readonly #rowsOf = memo((setup: Setup) =>
    setup.tiles.length > MAX_SHOWN_LENGTH ? undefined : canonicalRows(setup).join('\n'),
  );
  /** The board that the given text goes with. Any other takes the box back. */
  #board: Setup | undefined;
  /** The board that typing led to, which more typing edits rather than displaces. */
  #typed: Setup | undefined;

  constructor(private readonly page: Page) {
    super(page.changes, NOTHING_GIVEN);
    page.workspace.changes.subscribe(() => {
      if (!sameSetup(page.setup, this.#board)) this.set(NOTHING_GIVEN);
    });
  }

  /** There is none where it is too long to be shown. */
  get text(): string | undefined {
    const { given } = this.state;
    if (given === undefined) return this.#rowsOf(this.page.setup);
    return given.length > 2 * MAX_SHOWN_LENGTH ? undefined : given;
  }

  /** Whether there is anything to say about what was given. */
  get hasReply(): boolean {
    const { error, readings, offers } = this.state;
    return !!error || readings.length > 1 || !!readings[0]?.notes.length || offers.length > 0;
  }

  dismiss(): void {
    this.set(NOTHING_GIVEN);
  }

  /** Loads the first board in a text. If there is none, the text and the board both stay. */
  paste(text: string | Error): void {
    this.#typed = undefined;
    this.#read(text);
  }

  type(text: string): void {
    this.#read(text);
    if (!this.state.error) this.#typed = this.page.setup;
  }

  choose(chosen: number): void {
    const { workspace } = this.page;
    const setup = this.state.readings[chosen]?.setup;
    if (!setup) return;
    const isTypingOn = this.#typed === workspace.setup && setup.puzzle === this.page.puzzle;
    this.#board = setup;
    this.set({ chosen });
    if (isTypingOn) workspace.edit(setup);
    else workspace.load(setup, 'brought');
  }

  /** Takes up one of the offers. */
  readAs(puzzle: PuzzleName): void {
    this.#read(this.state.given ?? '', puzzle);
  }

  #read(text: string | Error, inHand = this.page.puzzle): void {
    this.#board = this.page.setup;
    this.changes.make(() => {
      try {
        if (text instanceof Error) throw text;
        // A text box has only line feeds, and an error's place is counted in what it holds.
        const given = text.replace(/\r\n?/g, '\n');
        this.set({ given });
        this.set({ error: undefined, readings: choicesIn(given, inHand) });
        this.choose(0);
      } catch (error) {
        if (!(error instanceof BoardError)) throw error;
        this.set({ error, readings: [] });
      }
      const { given = '', error, readings } = this.state;
      const puzzle = (error as Problem | undefined)?.puzzle ?? readings[0]?.setup.puzzle;
      this.set({
        offers: puzzle
          ? lookalikes(puzzle).filter((other) => boardIn(given, other)?.puzzle === other)
          : [],
      });
      // What there is to say about a paste is said beside its text, or else beside the game.
      if (this.hasReply && this.page.reason !== 'play') {
        this.page.setReason('watch');
        this.page.openTab('text');
      }
    });
  }
}

/** A file's text, or why it has none. */
export async function textOf(file: File): Promise<string | Error> {
  // One byte past the limit is enough to have the file refused.
  const bytes = await file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return decodeFile(new Uint8Array(bytes)).catch((error: Error) => error);
}

/** The first board in a text, if it has one. */
export function boardIn(text: string, inHand?: PuzzleName): Setup | undefined {
  try {
    return choicesIn(text, inHand)[0]?.setup;
  } catch {
    return undefined;
  }
}

export function choicesIn(text: string, inHand?: PuzzleName): Reading[] {
  return readBoards(text, { inHand, most: MAX_CHOICES }, (reading) => reading);
}

import { decodeFile, MAX_FILE_BYTES } from '../engine/decode.ts';
import { BoardError } from '../engine/error.ts';
import { type Reading, readBoards } from '../engine/read.ts';
import { canonicalRows } from '../engine/setup.ts';
import type { Setup } from '../engine/types.ts';
import type { Page } from './page.ts';

/** A text box with more than this makes the whole page slow. */
export const MAX_SHOWN_LENGTH = 60_000;

/** The text in the board's text box, and what came of reading it. */
export class BoardText {
  text = '';
  /** Whether the text is the board's own, and too long to be shown. */
  isOmitted = false;
  error: BoardError | undefined;
  readings: Reading[] = [];
  chosen = 0;
  /** The board that the text goes with. */
  #setup: Setup | undefined;

  constructor(readonly page: Page) {}

  /** Writes out a board that came from somewhere else than the text. */
  follow(setup: Setup): void {
    if (setup === this.#setup) return;
    this.#setup = setup;
    this.isOmitted = setup.walls.length > MAX_SHOWN_LENGTH;
    this.text = this.isOmitted ? '' : canonicalRows(setup).join('\n');
    this.error = undefined;
    this.readings = [];
  }

  /** Loads the first board in a text. If there is none, the text and the board both stay. */
  read(text: string): void {
    // A text box has only line feeds, and an error's place is counted in what it holds.
    this.text = text.replace(/\r\n?/g, '\n');
    this.isOmitted = false;
    this.#attempt(() => {
      this.readings = readBoards(this.text);
      this.choose(0);
    });
  }

  async readFile(file: File): Promise<void> {
    // One byte past the limit is enough to have the file refused.
    const bytes = await file
      .slice(0, MAX_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    this.#attempt(() => this.read(decodeFile(new Uint8Array(bytes))));
  }

  choose(index: number): void {
    this.chosen = index;
    this.#setup = this.readings[index]?.setup;
    if (this.#setup) this.page.load(this.#setup);
  }

  #attempt(action: () => void): void {
    this.error = undefined;
    this.readings = [];
    try {
      action();
    } catch (error) {
      if (!(error instanceof BoardError)) throw error;
      this.error = error;
    }
    this.page.set({ tab: 'board' });
  }
}

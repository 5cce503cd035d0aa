// Takes a pasted solution to the puzzle that it is for, and the board that it holds to the board.
import { html, nothing } from 'lit-html';
import { cleanSource } from '../../check/clean-source.ts';
import { cluesIn } from '../../check/clues.ts';
import { candidates } from '../../check/engine.ts';
import { guessLanguage } from '../../check/guess.ts';
import type { View } from '../../figure/views/parts.ts';
import type { PuzzleName } from '../../generated/types.ts';
import { checkWords } from '../../i18n/check.ts';
import { isCompiled } from '../../languages/compiled.ts';
import { Owner } from '../../model/owner.ts';
import type { Code } from '../../model/page-workspace.ts';
import { boardIn } from '../board-text.ts';
import type { Page } from '../page.ts';
import { button } from './views.ts';

/** A paste that went to another puzzle: where it came from, and the code there before and after. */
interface Move {
  readonly from: PuzzleName;
  readonly displaced: Code;
  readonly pasted: Code;
}

/** The checker has to be loaded. */
export class PastedCode extends Owner<{ move?: Move | undefined }> {
  constructor(private readonly page: Page) {
    super(page.changes, {});
  }

  /** By its text or else by its board. Where neither says, it is the present one. */
  puzzleOf(source: string): PuzzleName {
    const { puzzle } = this.page;
    const isTyped = isCompiled(guessLanguage(source) ?? '');
    const { puzzles } = candidates(cluesIn(cleanSource(source).source, isTyped));
    if (puzzles.length === 1) return puzzles[0] as PuzzleName;
    const held = boardIn(source, puzzle)?.puzzle;
    return puzzles.find((it) => it === held) ?? puzzle;
  }

  take(source: string): void {
    const { puzzle: from, workspace } = this.page;
    const puzzle = this.puzzleOf(source);
    const displaced = workspace.codeOf(puzzle);
    const board = boardIn(source, puzzle);
    this.changes.make(() => {
      workspace.swapCode(puzzle, { source, language: guessLanguage(source) ?? displaced.language });
      workspace.switchTo(puzzle);
      if (board?.puzzle === puzzle) workspace.load(board, 'brought');
      const pasted = workspace.codeOf(puzzle);
      this.set({ move: puzzle === from ? undefined : { from, displaced, pasted } });
    });
  }

  /** Says where a paste has gone, for as long as it is in the editor as it came. */
  view(): View {
    const { page } = this;
    const { move } = this.state;
    const words = checkWords[page.state.lang];
    if (move?.pasted !== page.workspace.codeOf(page.puzzle)) return nothing;
    return html`<p class="row"><b>${words.recognised(page.nameOf(page.puzzle))}</b>
      ${button(words.stayWith(page.nameOf(move.from)), () => this.#takeBack(move))}</p>`;
  }

  #takeBack({ from, displaced, pasted }: Move): void {
    const { workspace, puzzle } = this.page;
    this.changes.make(() => {
      workspace.swapCode(from, pasted);
      workspace.writeCode(puzzle, displaced);
      workspace.switchTo(from);
    });
  }
}

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { generating } from '../../engine/generate.ts';
import { judgeProblems, writeLiteral } from '../../engine/print.ts';
import { readSetup } from '../../engine/read.ts';
import { problemOf } from '../../engine/setup.ts';
import { atOnce } from '../../engine/slices.ts';
import { specOf } from '../../engine/spec.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { LESSONS } from '../../generated/lessons.ts';
import { LITERAL_LANGUAGES, type Setup } from '../../generated/types.ts';
import { LANGUAGE_NAMES } from '../../i18n/page.ts';
import type { BoardText } from '../board-text.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import { PuzzleMaker } from './generator.ts';
import { keptView } from './kept.ts';
import { textView } from './text.ts';

const LARGE_EXAMPLE = { rows: 100, cols: 100, difficulty: 'easy', seed: 1 } as const;

/** The Board tab: where a board comes from, and where it can be taken. */
export class BoardPanel {
  readonly #maker: PuzzleMaker;

  constructor(
    private readonly page: Page,
    private readonly text: BoardText,
  ) {
    this.#maker = new PuzzleMaker(page);
  }

  view(): View {
    const { page } = this;
    return html`${examplesView(page)}
      ${textView(page, this.text)}
      ${copyAsView(page)}
      ${this.#maker.view()}
      ${keptView(page)}`;
  }
}

function examplesView({ words, puzzle, workspace, state }: Page): View {
  const { presets, largeMoves } = LESSONS[puzzle];
  const button = (title: string, board: () => Setup): View =>
    html`<button @click=${() => workspace.load(board(), 'given')}>${title}</button>`;
  const large = (): Setup => atOnce(generating({ ...LARGE_EXAMPLE, puzzle, minMoves: largeMoves }));
  return html`<h2>${words.examples}</h2>
    <div class="row">
      ${presets.map(({ title, rows }) => button(title[state.lang], () => readSetup(rows, puzzle)))}
      ${button(`${LARGE_EXAMPLE.rows}×${LARGE_EXAMPLE.cols}`, large)}
    </div>`;
}

function copyAsView(page: Page): View {
  const { words, setup } = page;
  const { literalLanguage } = page.state;
  const languages = LITERAL_LANGUAGES.map(
    (language) => [language, LANGUAGE_NAMES[language]] as const,
  );
  // In play mode the note would give away that a board is unsolvable.
  const isSecret = page.widget.mode === 'play';
  return html`<div class="row">
      ${choice(words.copyAs, languages, literalLanguage, (language) => page.setLiteralLanguage(language))}
      ${copyButton(words.copy, () => writeLiteral(setup, literalLanguage))}
    </div>
    ${guard([setup, words, isSecret], () => judgeNote(page, isSecret))}`;
}

function judgeNote({ words, setup }: Page, isSecret: boolean): View {
  if (problemOf(setup)) return nothing;
  const { min_side, max_side } = specOf(setup).judge;
  const problems = judgeProblems(setup)
    .filter((problem) => !(isSecret && problem === 'unsolvable'))
    .map((problem) => words.judge[problem](min_side, max_side));
  return problems.length
    ? html`<p class="note">${words.outsideJudge(problems.join(', '))}</p>`
    : nothing;
}

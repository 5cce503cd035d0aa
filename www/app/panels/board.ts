// The Board tab: where a board comes from, and where it can be taken.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import {
  judgeProblems,
  LITERAL_LANGUAGES,
  type LiteralLanguage,
  writeLiteral,
} from '../../engine/print.ts';
import { readSetup } from '../../engine/read.ts';
import { kindOf, problemOf } from '../../engine/setup.ts';
import type { Setup } from '../../engine/types.ts';
import { LANGUAGE_NAMES } from '../../i18n/page.ts';
import { choice, type View } from '../../widget/views/parts.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import { PRESETS } from '../presets.ts';
import { generatorView } from './generator.ts';
import { textView } from './text.ts';

let literalLanguage: LiteralLanguage = 'json';

export function boardPanel(page: Page): View {
  const { words, puzzle } = page;
  const presets = PRESETS[puzzle].map(
    ({ name, rows }) =>
      html`<button @click=${() => page.load(readSetup(rows(), puzzle))}>${words.presets[name]}</button>`,
  );
  return html`<h2>${words.examples}</h2>
    <div class="row">${presets}</div>
    ${textView(page)}
    ${copyAsView(page)}
    ${generatorView(page)}`;
}

function copyAsView(page: Page): View {
  const { words, viewer } = page;
  const setup = page.boards.get(page.puzzle);
  if (!setup) return nothing;
  const languages = LITERAL_LANGUAGES.map(
    (language) => [language, LANGUAGE_NAMES[language]] as const,
  );
  const choose = (language: LiteralLanguage): void => {
    literalLanguage = language;
    viewer.changed();
  };
  // In play mode the note would give away that a board is unsolvable.
  const isSecret = viewer.settings.mode === 'play';
  return html`<div class="row">
      ${choice(words.copyAs, languages, literalLanguage, choose)}
      ${copyButton(words.copy, () => writeLiteral(setup, literalLanguage))}
    </div>
    ${guard([setup, words, isSecret], () => judgeNote(page, setup, isSecret))}`;
}

function judgeNote({ words }: Page, setup: Setup, isSecret: boolean): View {
  if (problemOf(setup)) return nothing;
  const { min_side, max_side } = kindOf(setup).judge;
  const problems = judgeProblems(setup)
    .filter((problem) => !(isSecret && problem === 'unsolvable'))
    .map((problem) => words.judge[problem](min_side, max_side));
  return problems.length
    ? html`<p class="note">${words.outsideJudge(problems.join(', '))}</p>`
    : nothing;
}

import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { LITERAL_LANGUAGES, writeLiteral } from '../../code/literal.ts';
import { generating } from '../../engine/generate.ts';
import { judgeProblems } from '../../engine/print.ts';
import { readSetup } from '../../engine/read.ts';
import { problemOf } from '../../engine/setup.ts';
import { atOnce } from '../../engine/slices.ts';
import { isPlayable, specOf } from '../../engine/spec.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import { LESSONS } from '../../generated/lessons.ts';
import type { Setup } from '../../generated/types.ts';
import { hasView } from '../../scene/panels.ts';
import type { BoardText } from '../board-text.ts';
import { copyButton } from '../copy-button.ts';
import { foldView } from '../fold.ts';
import { DRAWERS, type Page, WATCHED_VIEWS } from '../page.ts';
import type { Quiz } from '../quiz.ts';
import { codePanel, settingsView } from './code.ts';
import { distancesPanel } from './distances.ts';
import type { PuzzleMaker } from './generator.ts';
import { keptView, unfinishedView } from './kept.ts';
import type { Listings } from './listing.ts';
import { textView } from './text.ts';

const LARGE_EXAMPLE = { rows: 100, cols: 100, difficulty: 'easy', seed: 1 } as const;

/** Beside the board in "Draw and watch". Our solution is folded, since it spoils the problem. */
export function watchPanel(
  page: Page,
  parts: { text: BoardText; listings: Listings; maker: PuzzleMaker; quiz: Quiz },
  tryWrong: () => void,
): View {
  const { words, workspace, puzzle } = page;
  const fold = (name: 'examples' | 'more' | 'solution', inside: () => View): View =>
    foldView(words.folds[name], page.isOpen(name), (is) => page.fold(name, is), inside);
  const invitation = html`<section class="invitation">
    <p>${words.invitation}</p><button @click=${tryWrong}>${words.tryWrong}</button>
  </section>`;
  return html`${workspace.codeOf(puzzle).source.trim() || page.isOpen('solution') ? nothing : invitation}
    ${fold('examples', () => examplesView(page, parts.maker))}
    ${fold('more', () => moreView(page, parts))}
    ${fold('solution', () => codePanel(page, parts.listings))}`;
}

/** Above the board until the user draws, in the place of the tools. */
export function drawingHint(page: Page): View {
  const { words } = page;
  if (page.isOpen('tools')) return nothing;
  return html`<p class="drawing-hint"><span>${words.drawingHint}</span>
    <button @click=${() => page.fold('tools', true)}>${words.folds.tools}</button></p>`;
}

function moreView(page: Page, parts: { text: BoardText; quiz: Quiz }): View {
  const { words } = page;
  const { tab } = page.state;
  const drawers = {
    text: () =>
      html`${textView(page, parts.text)}${copyAsView(page)}${keptView(page)}${unfinishedView(page)}`,
    distances: () => distancesPanel(page),
    settings: () => settingsView(page),
  };
  const offered = DRAWERS.filter((it) => it !== 'distances' || hasView(specOf(page.setup), it));
  const open = offered.find((it) => it === tab);
  const handles = offered.map(
    (it) =>
      html`<button aria-expanded=${it === open} @click=${() => page.openTab(it === open ? 'code' : it)}>${words.drawers[it]}</button>`,
  );
  return html`${viewChoices(page, parts.quiz)}
    <div class="row handles">${handles}</div>
    ${open ? html`<section class="drawer" tabindex=${open === 'distances' ? 0 : nothing} aria-label=${words.drawers[open]}>${drawers[open]()}</section>` : nothing}`;
}

function examplesView(page: Page, maker: PuzzleMaker): View {
  const { words, puzzle, workspace, state } = page;
  const { presets, largeMoves } = LESSONS[puzzle];
  const button = (title: string, board: () => Setup): View => {
    const load = (): void => {
      workspace.load(board(), 'given');
      if (page.isNarrow) page.showBoard();
    };
    return html`<button @click=${load}>${title}</button>`;
  };
  const large = (): Setup => atOnce(generating({ ...LARGE_EXAMPLE, puzzle, minMoves: largeMoves }));
  return html`<div class="row examples" role="group" aria-label=${words.examples}>
    ${presets.map(({ title, rows }) => button(title[state.lang], () => readSetup(rows, puzzle)))}
    ${button(`${LARGE_EXAMPLE.rows}×${LARGE_EXAMPLE.cols}`, large)}
    ${maker.button()}
  </div>`;
}

function viewChoices(page: Page, quiz: Quiz): View {
  const { words, widget, element } = page;
  const { view } = widget;
  const { isApart } = widget.state.settings;
  const spec = specOf(page.setup);
  const views = WATCHED_VIEWS.filter((it) => hasView(spec, it)).map(
    (it) => [it, words.views[it]] as const,
  );
  const hasLayers = spec.layers.length > 1 && view === 'search';
  return html`<div class="row view-choices">
    ${choice(words.view, views, view, (it) => element.setAttribute('view', it))}
    ${hasLayers ? switchView(words.apart, isApart, (is) => page.setLayers(is ? 'apart' : 'together')) : nothing}
    ${view === 'search' && isPlayable(spec) ? switchView(words.quiz, quiz.state.isOn, (is) => quiz.turn(is)) : nothing}
  </div>`;
}

function switchView(label: string, isOn: boolean, set: (isOn: boolean) => void): View {
  return html`<label class="switch"><input type="checkbox" role="switch" .checked=${live(isOn)} @change=${() => set(!isOn)}>${label}</label>`;
}

function copyAsView(page: Page): View {
  const { words, setup } = page;
  const { literalLanguage } = page.state;
  const languages = LITERAL_LANGUAGES.map(
    (language) => [language, language === 'json' ? 'JSON' : LANGUAGES[language].name] as const,
  );
  return html`<div class="row">
      ${choice(words.copyAs, languages, literalLanguage, (language) => page.setLiteralLanguage(language))}
      ${copyButton(words.copy, () => writeLiteral(setup, literalLanguage))}
    </div>
    ${guard([setup, words], () => judgeNote(page))}`;
}

function judgeNote({ words, setup }: Page): View {
  if (problemOf(setup)) return nothing;
  const { min_side, max_side } = specOf(setup).judge;
  const problems = judgeProblems(setup).map((problem) => words.judge[problem](min_side, max_side));
  return problems.length
    ? html`<p class="note">${words.outsideJudge(problems.join(', '))}</p>`
    : nothing;
}

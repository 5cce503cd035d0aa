// The page's "Check my code" panel. It is loaded only when it is opened.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { loadChecker } from '../../check/engine.ts';
import { MAX_TIME_LIMIT_SECONDS } from '../../check/examine.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import { LANGUAGES } from '../../generated/languages.ts';
import type { PuzzleName } from '../../generated/types.ts';
import { attemptWords } from '../../i18n/attempts.ts';
import { causeWords } from '../../i18n/cause.ts';
import { type CheckWords, checkWords } from '../../i18n/check.ts';
import { elsewhereWords } from '../../i18n/elsewhere.ts';
import { replayWords } from '../../i18n/replay.ts';
import { isCompiled } from '../../languages/compiled.ts';
import { CODE_LANGUAGES } from '../../languages/list.ts';
import { encodeLink, placeSettings } from '../../model/link.ts';
import { memo } from '../../model/memo.ts';
import type { Solution } from '../../model/page-workspace.ts';
import { hasCounts, type Run, stepOfNote } from '../../model/run.ts';
import { encodeRun } from '../../model/run-link.ts';
import type { Attempts } from '../../model/stored/attempts.ts';
import { withoutLines } from '../../model/without-lines.ts';
import type { BoardText } from '../board-text.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import { storyIn } from '../share/story-source.ts';
import { AttemptList } from './attempts.ts';
import { ByHand } from './by-hand.ts';
import { distancesView } from './distances.ts';
import { CodeEditor } from './editor.ts';
import { CheckModel } from './model.ts';
import css from './panel.css';
import { PastedCode } from './pasted.ts';
import { rolesView } from './roles.ts';
import { TripSteps } from './trip.ts';
import { type Actions, activityView, button, caseView, resultView } from './views.ts';

/** What the panel takes from the rest of the page. */
export interface Surroundings {
  readonly text: BoardText;
  readonly attempts: Attempts;
  writePost(): void;
}

export class CheckPanel {
  /** One for each puzzle, so that an editor's own undo never crosses to another's code. */
  readonly #editors = new Map<PuzzleName, CodeEditor>();
  readonly #model: CheckModel;
  readonly #byHand: ByHand;
  readonly #trip: TripSteps;
  readonly #storyIn = memo(storyIn);
  readonly #pasted: PastedCode;
  readonly #attempts: AttemptList;

  constructor(
    private readonly page: Page,
    private readonly surroundings: Surroundings,
  ) {
    const { text, attempts } = surroundings;
    const model = new CheckModel(page, text, attempts);
    this.#model = model;
    this.#byHand = new ByHand(page.changes, (shown) => model.showCase(shown));
    this.#trip = new TripSteps(
      page.changes,
      () => model.counterexamples,
      (result, about) => model.conclude(about.puzzle, result, about, page.puzzle === about.puzzle),
    );
    this.#pasted = new PastedCode(page);
    this.#attempts = new AttemptList(page, attempts, (attempt, result) =>
      model.goBack(attempt, result),
    );
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    page.changes.subscribe(() => this.#followPage());
    this.#followPage();
  }

  view(): View {
    const { puzzle, workspace } = this.page;
    const model = this.#model;
    const words = this.#words;
    const code = workspace.codeOf(puzzle);
    const others = code.others.map((other) =>
      button(words.otherCode(other.source.trimEnd().split('\n').length), () =>
        workspace.swapCode(puzzle, other),
      ),
    );
    const languages = [
      ...CODE_LANGUAGES.map((it) => [it, LANGUAGES[it].name] as const),
      ['other', elsewhereWords[words.lang].other] as const,
    ];
    const isLinked = model.shown.otherSearch && !model.showsOwnRun;
    return html`<div class="check ${isLinked ? 'is-linked' : ''}">
      <div class="check-main"><div class="check-controls">
        ${this.#controlsView()}
        <div role="status">${this.#statusView()}</div>
      </div>
      <div class="check-editor marked-code">${this.#editors.get(puzzle)?.dom}<p class="note">${model.runsHere ? words.checkKey : nothing} ${words.editorHint}</p></div></div>
      <div class="check-more">
        ${this.#replayView()}
        ${this.#attempts.view()}
        ${others.length ? html`<div class="row">${others}</div>` : nothing}
        <div class="row check-settings">
          ${choice(words.language, languages, code.language, (chosen) => workspace.writeCode(puzzle, { language: chosen }))}
          <label ?hidden=${!model.runsHere}>${words.timeLimit}
            <input type="number" min="0" max=${MAX_TIME_LIMIT_SECONDS} step="any" value=${model.state.timeLimit}
              @input=${(event: Event) => model.setTimeLimit((event.target as HTMLInputElement).value)}>
          </label>
        </div>
      </div>
    </div>`;
  }

  /** Whose search the board shows, and what its numbers are. */
  boardHeading(): View {
    const model = this.#model;
    const { lang } = this.page.state;
    const { run, cause, showsRepeats } = model.shown.otherSearch ?? {};
    const words = replayWords[lang];
    if (!run) return model.result ? html`<p class="check-whose note">${words.ours}</p>` : nothing;
    const whose = model.showsOwnRun ? (model.isOld ? words.earlier : words.yours) : words.linked;
    const numbers = hasCounts(run) ? words.numbers.counts : words.numbers.depths;
    const own = causeWords[lang];
    const marks = showsRepeats ? own.timesQueued : cause?.cells.length ? own.cellsRead : nothing;
    const edit = model.state.followed ? words.editToRun : nothing;
    return html`<p class="check-whose note"><b>${whose}</b> ${numbers} ${marks} ${edit}</p>`;
  }

  /** A test program's output goes to its box, wherever it is pasted. */
  takesOutput(text: string): boolean {
    const { puzzle, workspace } = this.page;
    const { source, language } = workspace.codeOf(puzzle);
    if (!isCompiled(language) || !text.includes('[[bfs-puzzle')) return false;
    void this.#trip.read({ source, language, puzzle }, text);
    return true;
  }

  get run(): Run | undefined {
    return this.#model.wrongRun;
  }

  get shownCode(): Solution | undefined {
    return this.#model.shownCode;
  }

  async paste(source: string): Promise<void> {
    await loadChecker();
    this.#pasted.take(source);
    // A phone's keyboard would cover the button.
    if (!this.page.isNarrow)
      requestAnimationFrame(() => this.#editors.get(this.page.puzzle)?.focus());
  }

  tryWrong(): Promise<void> {
    return this.#model.tryWrong();
  }

  /** A paste over all the code is the editor's own, unless it is for another puzzle. */
  #takesElsewhere(source: string): boolean {
    const isOther =
      this.#model.state.hasChecker && this.#pasted.puzzleOf(source) !== this.page.puzzle;
    if (isOther) void this.paste(source);
    return isOther;
  }

  get #words(): CheckWords {
    return checkWords[this.page.state.lang];
  }

  #controlsView(): View {
    const { page } = this;
    const { puzzle } = page;
    const model = this.#model;
    const words = this.#words;
    const { source, language } = page.workspace.codeOf(puzzle);
    const { running, hasChecker } = model.state;
    if (isCompiled(language)) return this.#trip.view({ source, language, puzzle }, words);
    if (language === 'other') return hasChecker ? this.#byHand.view(puzzle, words) : nothing;
    const state = running
      ? html`${activityView(running.activity, words)}${button(words.cancel, () => running.control.abort())}`
      : source.trim()
        ? nothing
        : button(page.words.tryWrong, () => model.tryWrong());
    return html`<div class="row">
        <button type="button" class="primary" aria-disabled=${!!running} @click=${() => model.check()}>${words.run}</button>
        <button type="button" aria-disabled=${!!running} @click=${() => model.watch()}>${replayWords[words.lang].watch}</button>
        ${state}
      </div>
      ${model.result || running || model.state.wasCancelled ? nothing : html`<p>${words.intro}</p>`}`;
  }

  #statusView(): View {
    const { result, isOld, state, showsOwnRun } = this.#model;
    const { puzzle } = this.page;
    const words = this.#words;
    const run = showsOwnRun ? result?.on?.run : undefined;
    const isToldOnBoard = !!run && stepOfNote(run) !== undefined;
    const hasStory =
      result?.kind === 'passes' &&
      !isOld &&
      this.#storyIn(this.surroundings.attempts.of(puzzle))?.right;
    return html`${result && !isOld ? nothing : this.#pasted.view()}
      ${state.wasCancelled ? html`<p class="note">${words.cancelled}</p>` : nothing}
      ${result && isOld ? html`<p class="check-is-old">${words.isOld}</p>` : nothing}
      ${result ? resultView(result, puzzle, words, this.#actions, isToldOnBoard) : nothing}
      ${hasStory ? html`<p class="row check-post">${button(attemptWords[words.lang].writePost, this.surroundings.writePost)}</p>` : nothing}`;
  }

  #replayView(): View {
    const model = this.#model;
    const words = this.#words;
    const replay = replayWords[words.lang];
    const { otherSearch, state } = model.shown;
    const result = model.result?.other ? undefined : model.result;
    const buttons = otherSearch
      ? [
          stepOfNote(otherSearch.run) === undefined
            ? nothing
            : button(replay.toNote, () => model.shown.goToNote()),
          button(replay.ourSearch, () => model.stopWatching()),
          state.text ? copyButton(replay.copyLink, () => this.#linkTo(otherSearch.run)) : nothing,
        ]
      : result?.on && button(words.showAgain, () => model.showResult());
    const trial = result?.on?.trial;
    return html`${state.linkFault ? html`<p class="error" role="alert">${this.page.words.linkFaults[state.linkFault]}</p>` : nothing}
      ${buttons ? html`<div class="row">${buttons}</div>` : nothing}
      ${trial ? rolesView(trial, model.state.unfitRoles, words, (roles) => model.correct(roles)) : nothing}
      ${guard([otherSearch, words, result], () => (otherSearch && result?.kind !== 'passes' ? distancesView(otherSearch.run, words.lang) : nothing))}
      ${result?.on && result.kind !== 'passes' ? caseView(result.on, result.line, words, this.#actions) : nothing}`;
  }

  /** It has no code, so it cites no line. */
  #linkTo(run: Run): string {
    const place = placeSettings('search', this.page.widget.player.state);
    const fragment = encodeLink(run.setup, {
      ...place,
      step: place.step ?? '0',
      run: encodeRun(withoutLines(run)),
    });
    return new URL(`replay.html#${fragment}`, location.href).href;
  }

  #followPage(): void {
    const { puzzle, workspace } = this.page;
    const code = workspace.codeOf(puzzle);
    if (isCompiled(code.language)) void this.#trip.prepare(code.language);
    const editor =
      this.#editors.get(puzzle) ??
      new CodeEditor(code.source, {
        onChange: (source) => this.#model.write(puzzle, source),
        onRun: () => this.#model.check(),
        onReplace: (source) => this.#takesElsewhere(source),
      });
    this.#editors.set(puzzle, editor);
    editor.show(code, this.#words.editor);
    // CodeMirror takes no change while it is reporting one.
    queueMicrotask(() => editor.mark(this.#model.lineMarks, this.#model.cause));
  }

  readonly #actions: Actions = {
    checkAs: (puzzle) => this.#model.checkAs(puzzle),
    stay: () => this.#model.stay(),
    selectLine: (line) => this.#editors.get(this.page.puzzle)?.selectLine(line),
  };
}

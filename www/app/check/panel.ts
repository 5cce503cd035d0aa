// The page's "Check my code" panel. It is loaded only when it is opened.
import { html, nothing } from 'lit-html';
import { describeAnswers, sizeOf } from '../../check/describe.ts';
import { loadFinder, trickyCases } from '../../check/engine.ts';
import { DEFAULT_TIME_LIMIT_SECONDS, MAX_TIME_LIMIT_SECONDS } from '../../check/examine.ts';
import { guessLanguage } from '../../check/guess.ts';
import type { Remark } from '../../figure/figure.ts';
import type { View } from '../../figure/views/parts.ts';
import type { Case, PuzzleName } from '../../generated/types.ts';
import { type CheckWords, checkWords } from '../../i18n/check.ts';
import { memo } from '../../model/memo.ts';
import { Owner } from '../../model/owner.ts';
import type { Solution } from '../../model/workspace.ts';
import type { BoardText } from '../board-text.ts';
import type { Page } from '../page.ts';
import { Editor } from './editor.ts';
import css from './panel.css';
import { type Activity, type Result, runCheck } from './run.ts';
import { type Actions, activityView, resultView, trickyView } from './views.ts';

interface State {
  /** Seconds, as typed. */
  timeLimit: string;
  hasFinder: boolean;
  running?: { puzzle: PuzzleName; control: AbortController; activity: Activity } | undefined;
  /** Each puzzle's last result, with the solution that it is about. */
  results: Partial<Record<PuzzleName, { result: Result; about: Solution }>>;
}

export class CheckPanel extends Owner<State> {
  /** One for each puzzle, so that an editor's own undo never crosses to another's code. */
  readonly #editors = new Map<PuzzleName, Editor>();
  readonly #trickyOf = memo(trickyCases);

  constructor(
    private readonly page: Page,
    private readonly text: BoardText,
  ) {
    const timeLimit = page.preferences.timeLimit ?? `${DEFAULT_TIME_LIMIT_SECONDS}`;
    super(page.changes, { timeLimit, hasFinder: false, results: {} });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    page.changes.subscribe(() => this.#followPage());
    this.#followPage();
    void loadFinder().then(() => this.set({ hasFinder: true }));
  }

  view(): View {
    const { page } = this;
    const { puzzle, workspace } = page;
    const { timeLimit, running, hasFinder } = this.state;
    const words = this.#words;
    const code = workspace.codeOf(puzzle);
    const typed = (event: Event): string => (event.target as HTMLInputElement).value;
    const others = code.others.map(
      (other) =>
        html`<button @click=${() => workspace.swapCode(puzzle, other)}>${words.otherCode(other.source.trimEnd().split('\n').length)}</button>`,
    );
    return html`<div class="check">
      <p>${words.intro} ${words.checking(page.nameOf(puzzle))}</p>
      <div class="check-editor">${this.#editors.get(puzzle)?.dom}<p class="note">${words.editorHint}</p></div>
      ${others.length ? html`<div class="row">${others}</div>` : nothing}
      <div class="row check-settings">
        <label>${words.language}
          <select .value=${code.language} @change=${(event: Event) => workspace.writeCode(puzzle, { language: typed(event) })}>
            <option value="python">Python</option>
            <option value="javascript">JavaScript</option>
          </select>
        </label>
        <label>${words.timeLimit}
          <input type="number" min="0" max=${MAX_TIME_LIMIT_SECONDS} step="any" value=${timeLimit}
            @input=${(event: Event) => this.#setTimeLimit(typed(event))}>
        </label>
      </div>
      <div class="row">
        <button type="button" class=${running ? '' : 'primary'} @click=${() => (running ? running.control.abort() : this.#run())}>
          ${running ? words.cancel : words.run}
        </button>
        ${running ? activityView(running.activity, words) : nothing}
      </div>
      <div role="status">${this.#resultView(code)}</div>
      ${trickyView(puzzle, hasFinder ? this.#trickyOf(puzzle) : [], words, this.#actions)}
    </div>`;
  }

  get #words(): CheckWords {
    return checkWords[this.page.state.lang];
  }

  #resultView({ source, language }: Solution): View {
    const { result, about } = this.state.results[this.page.puzzle] ?? {};
    if (!result || !about) return nothing;
    const isOld =
      result.type !== 'cancelled' && (source !== about.source || language !== about.language);
    return html`${isOld ? html`<p class="check-is-old">${this.#words.isOld}</p>` : nothing}
      ${resultView(result, this.#words, this.#actions)}`;
  }

  #followPage(): void {
    const { puzzle, workspace } = this.page;
    const { running } = this.state;
    if (running && running.puzzle !== puzzle) running.control.abort();
    const editor =
      this.#editors.get(puzzle) ??
      new Editor(workspace.codeOf(puzzle).source, {
        onChange: (source) => this.#write(puzzle, source),
        onRun: () => this.#run(),
      });
    this.#editors.set(puzzle, editor);
    editor.show(workspace.codeOf(puzzle), this.#words.editor);
  }

  #write(puzzle: PuzzleName, source: string): void {
    const { workspace } = this.page;
    // Guessing again only when the guess changes leaves the user's own choice alone.
    const [before, guess] = [workspace.codeOf(puzzle).source, source].map(guessLanguage);
    const isNews = guess !== before && guess !== undefined && guess !== 'other';
    workspace.writeCode(puzzle, isNews ? { source, language: guess } : { source });
  }

  #setTimeLimit(timeLimit: string): void {
    this.page.preferences.setTimeLimit(timeLimit);
    this.set({ timeLimit });
  }

  async #run(): Promise<void> {
    if (this.state.running) return;
    const { page, text } = this;
    const { puzzle, setup } = page;
    const [about, { given }] = [page.workspace.codeOf(puzzle), text.state];
    const control = new AbortController();
    const onActivity = (activity: Activity): void =>
      this.set({ running: { puzzle, control, activity } });
    page.widget.remark(undefined);
    this.set({ results: { ...this.state.results, [puzzle]: undefined } });
    onActivity({ text: (words) => words.progress.starting });
    const result = await runCheck(about, this.state.timeLimit, puzzle, control.signal, onActivity);
    const results = { ...this.state.results, [puzzle]: { result, about } };
    this.set({ running: undefined, results });
    // A user who has turned to something else keeps it, and the result waits with its button.
    if (page.state.tab !== 'check' || !page.isStillOn(setup) || text.state.given !== given) return;
    this.#actions.showFailure();
    await Promise.resolve();
    const failed = result.type === 'report' && result.report.failure;
    if (!failed) document.querySelector('.check-result')?.scrollIntoView({ block: 'nearest' });
  }

  readonly #actions: Actions = {
    showFailure: () => {
      const result = this.state.results[this.page.puzzle]?.result;
      const { failure, diagnosis } = result?.type === 'report' ? result.report : {};
      if (!failure) return;
      this.#show(failure, {
        caption: (lang) => describeAnswers(failure, checkWords[lang]),
        illegal: diagnosis?.illegal,
      });
    },
    showCase: (shown) =>
      this.#show(shown, {
        caption: (lang) => checkWords[lang].tricky.caption(sizeOf(shown), shown.expected),
      }),
    selectLine: (line) => this.#editors.get(this.page.puzzle)?.selectLine(line),
  };

  /** Puts a board on the page, and plays its right path. */
  #show({ setup }: Case, remark: Remark): void {
    const { page } = this;
    page.widget.changes.make(() => {
      page.setMode('edit');
      page.workspace.load(setup, 'given');
      page.widget.remark(remark);
      page.widget.player.runPath();
    });
    page.element.scrollIntoView({ block: 'nearest' });
  }
}

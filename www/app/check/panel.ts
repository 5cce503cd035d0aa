// The page's "Check my code" panel. It is loaded only when it is opened.
import { html, nothing } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { describeAnswers, sizeOf } from '../../check/describe.ts';
import { loadFinder } from '../../check/engine.ts';
import { DEFAULT_TIME_LIMIT_SECONDS, MAX_TIME_LIMIT_SECONDS } from '../../check/examine.ts';
import { guessLanguage } from '../../check/guess.ts';
import type { Watched } from '../../check/observer.ts';
import type { LineMarks } from '../../check/replay/guest.ts';
import { runOf } from '../../check/replay/run-of.ts';
import { answerOf, sameSetup } from '../../engine/setup.ts';
import type { Remark } from '../../figure/figure.ts';
import { choice, type View } from '../../figure/views/parts.ts';
import type { Case, PuzzleName, Roles, Setup } from '../../generated/types.ts';
import { type CheckWords, checkWords } from '../../i18n/check.ts';
import { elsewhereWords } from '../../i18n/elsewhere.ts';
import { CODE_LANGUAGES, isCompiled } from '../../i18n/lang.ts';
import { LANGUAGE_NAMES } from '../../i18n/page.ts';
import { replayWords } from '../../i18n/replay.ts';
import { Owner } from '../../model/owner.ts';
import { type Run, stepOfNote } from '../../model/run.ts';
import type { Solution } from '../../model/workspace.ts';
import type { BoardText } from '../board-text.ts';
import { copyButton } from '../copy-button.ts';
import type { Page } from '../page.ts';
import { ByHand } from './by-hand.ts';
import { distancesView } from './distances.ts';
import { Editor } from './editor.ts';
import css from './panel.css';
import { rolesView } from './roles.ts';
import { type Activity, type Job, type Result, Runner } from './run.ts';
import { Screening } from './screening.ts';
import { TripSteps } from './trip.ts';
import { type Actions, activityView, caseView, resultView, watchedIn } from './views.ts';

interface State {
  /** Seconds, as typed. */
  timeLimit: string;
  hasFinder: boolean;
  running?: { puzzle: PuzzleName; control: AbortController; activity: Activity } | undefined;
  /** Each puzzle's last result, with the solution that it is about. */
  results: Partial<Record<PuzzleName, { result: Result; about: Solution }>>;
  /** Each puzzle's last counterexample, which the next check tries first. */
  failures: Partial<Record<PuzzleName, Case>>;
  /** The board that the code was last asked to run on. An edit of it runs the code again. */
  followed?: Setup | undefined;
  /** The run that the user has put away, which does not come back by itself. */
  dismissed?: Watched | undefined;
}

export class CheckPanel extends Owner<State> {
  /** One for each puzzle, so that an editor's own undo never crosses to another's code. */
  readonly #editors = new Map<PuzzleName, Editor>();
  readonly #byHand: ByHand;
  readonly #trip: TripSteps;
  readonly #runner = new Runner();
  readonly #screening: Screening;

  constructor(
    private readonly page: Page,
    private readonly text: BoardText,
  ) {
    const timeLimit = page.preferences.timeLimit ?? `${DEFAULT_TIME_LIMIT_SECONDS}`;
    super(page.changes, { timeLimit, hasFinder: false, results: {}, failures: {} });
    this.#screening = new Screening(page);
    this.#byHand = new ByHand(page.changes, (shown) => this.#showCase(shown));
    this.#trip = new TripSteps(page.changes, (result, about) =>
      this.#keep(about.puzzle, result, about, page.puzzle === about.puzzle),
    );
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
    const { timeLimit, hasFinder } = this.state;
    const words = this.#words;
    const code = workspace.codeOf(puzzle);
    const typed = (event: Event): string => (event.target as HTMLInputElement).value;
    const others = code.others.map(
      (other) =>
        html`<button @click=${() => workspace.swapCode(puzzle, other)}>${words.otherCode(other.source.trimEnd().split('\n').length)}</button>`,
    );
    const languages = [
      ...CODE_LANGUAGES.map((it) => [it, LANGUAGE_NAMES[it]] as const),
      ['other', elsewhereWords[words.lang].other] as const,
    ];
    const { language } = code;
    const byHand = hasFinder ? this.#byHand.view(puzzle, words) : nothing;
    return html`<div class="check">
      ${isCompiled(language) ? this.#trip.view({ ...code, language, puzzle }, words) : language === 'other' ? byHand : this.#buttonsView()}
      <div role="status">${this.#resultView()}</div>
      <div class="check-editor">${this.#editors.get(puzzle)?.dom}<p class="note">${this.#runsHere ? words.checkKey : nothing} ${words.editorHint}</p></div>
      ${this.#replayView()}
      ${others.length ? html`<div class="row">${others}</div>` : nothing}
      <div class="row check-settings">
        ${choice(words.language, languages, language, (chosen) => workspace.writeCode(puzzle, { language: chosen }))}
        <label ?hidden=${!this.#runsHere}>${words.timeLimit}
          <input type="number" min="0" max=${MAX_TIME_LIMIT_SECONDS} step="any" value=${timeLimit}
            @input=${(event: Event) => this.#setTimeLimit(typed(event))}>
        </label>
      </div>
    </div>`;
  }

  #buttonsView(): View {
    const [{ running }, words, { page }] = [this.state, this.#words, this];
    return html`<div class="row">
        <button type="button" class="primary" aria-disabled=${!!running} @click=${() => this.#check()}>${words.run}</button>
        <button type="button" aria-disabled=${!!running} @click=${() => this.#watch()}>${replayWords[words.lang].watch}</button>
        ${running ? html`${activityView(running.activity, words)}<button type="button" @click=${() => running.control.abort()}>${words.cancel}</button>` : html`<span class="note">${words.checking(page.nameOf(page.puzzle))}</span>`}
      </div>
      ${this.#last || running ? nothing : html`<p>${words.intro}</p>`}`;
  }

  verdictView(): View {
    const { result } = this.#last ?? {};
    return result && watchedIn(result) && !this.#isOld
      ? resultView(result, this.#words, this.#actions, true)
      : nothing;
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
    const watched = watchedIn(this.#last?.result);
    const run =
      this.#screening.shown?.run ?? (watched?.replay?.is_sure ? runOf(watched) : undefined);
    return run && (run.ending !== 'returned' || run.answer !== answerOf(run.setup))
      ? run
      : undefined;
  }

  focusEditor(): void {
    this.#editors.get(this.page.puzzle)?.focus();
  }

  get #words(): CheckWords {
    return checkWords[this.page.state.lang];
  }

  get #runsHere(): boolean {
    const { language } = this.page.workspace.codeOf(this.page.puzzle);
    return !isCompiled(language) && language !== 'other';
  }

  get #last(): { result: Result; about: Solution } | undefined {
    return this.state.results[this.page.puzzle];
  }

  /** Whether the code has changed since the last result. */
  get #isOld(): boolean {
    const [last, { source, language }] = [this.#last, this.page.workspace.codeOf(this.page.puzzle)];
    return (
      !!last &&
      last.result.type !== 'cancelled' &&
      (source !== last.about.source || language !== last.about.language)
    );
  }

  #resultView(): View {
    const { result } = this.#last ?? {};
    return html`${this.#isOld ? html`<p class="check-is-old">${this.#words.isOld}</p>` : nothing}
      ${result ? resultView(result, this.#words, this.#actions) : nothing}`;
  }

  #replayView(): View {
    const [screening, words, watched] = [
      this.#screening,
      this.#words,
      watchedIn(this.#last?.result),
    ];
    const { shown } = screening;
    const { text, linkFault, unfitRoles, watched: own } = screening.state;
    const replay = replayWords[words.lang];
    const button = (label: string, act: () => void) =>
      html`<button type="button" @click=${act}>${label}</button>`;
    const buttons = shown
      ? [
          stepOfNote(shown.run) === undefined
            ? nothing
            : button(replay.toNote, () => screening.goToNote()),
          button(replay.ourSearch, () => this.#stopWatching()),
          text ? copyButton(replay.copyLink, () => location.href) : nothing,
        ]
      : watched && button(words.showAgain, this.#actions.showResult);
    return html`${linkFault ? html`<p class="error" role="alert">${this.page.words.linkFaults[linkFault]}</p>` : nothing}
      ${shown && (!own || this.#runsHere) ? html`<p class="note">${own ? replay.watching : replay.linked}</p>` : nothing}
      ${buttons ? html`<div class="row">${buttons}</div>` : nothing}
      ${watched ? rolesView(watched, unfitRoles, words, (roles) => this.#correct(roles)) : nothing}
      ${guard([shown, words], () => (shown ? distancesView(shown.run, words.lang) : nothing))}
      ${watched ? caseView(watched, words, this.#actions) : nothing}`;
  }

  #followPage(): void {
    const { puzzle, workspace, setup, widget, state } = this.page;
    const { running, followed } = this.state;
    const { language } = workspace.codeOf(puzzle);
    if (running && (running.puzzle !== puzzle || !this.#runsHere)) running.control.abort();
    if (isCompiled(language)) void this.#trip.prepare(language);
    const editor =
      this.#editors.get(puzzle) ??
      new Editor(workspace.codeOf(puzzle).source, {
        onChange: (source) => this.#write(puzzle, source),
        onRun: () => this.#check(),
      });
    this.#editors.set(puzzle, editor);
    editor.show(workspace.codeOf(puzzle), this.#words.editor);
    // CodeMirror takes no change while it is reporting one.
    queueMicrotask(() => editor.mark(this.#lineMarks));
    this.#bringBack();
    if (!followed) return;
    if (
      state.tab !== 'check' ||
      followed.puzzle !== puzzle ||
      this.#isOld ||
      !widget.showsSearch ||
      !this.#runsHere
    ) {
      this.set({ followed: undefined });
    } else if (
      followed !== setup &&
      !running &&
      !widget.editor.state.stroke &&
      widget.session.board
    ) {
      void this.#watch();
    }
  }

  /** A replay comes back with its verdict, when the user returns to its board. */
  #bringBack(): void {
    const [{ setup, widget, state }, watched] = [this.page, watchedIn(this.#last?.result)];
    if (!watched?.replay?.takes.length || watched === this.state.dismissed || this.#screening.shown)
      return;
    const isThere = [setup, widget.session.state.setup].every((it) => sameSetup(watched.setup, it));
    if (!isThere || state.tab !== 'check' || !widget.showsSearch || this.#isOld) return;
    this.changes.make(() => {
      this.#screening.show(watched);
      this.set({ followed: setup });
    });
  }

  get #lineMarks(): LineMarks {
    if (this.#isOld) return { running: [] };
    const { lines, shown, state } = this.#screening;
    const { outcome } = state.watched ?? {};
    const isAtCrash =
      shown && this.page.widget.player.state.moment?.step === shown.run.takes.length;
    return outcome?.type === 'threw' && isAtCrash
      ? { ...lines, wrong: lines.wrong ?? outcome.line }
      : lines;
  }

  #write(puzzle: PuzzleName, source: string): void {
    const { workspace } = this.page;
    // Guessing again only when the guess changes leaves the user's own choice alone.
    const [before, guess] = [workspace.codeOf(puzzle).source, source].map(guessLanguage);
    const isNews = guess !== before && guess !== undefined;
    workspace.writeCode(puzzle, isNews ? { source, language: guess } : { source });
  }

  #setTimeLimit(timeLimit: string): void {
    this.page.preferences.setTimeLimit(timeLimit);
    this.set({ timeLimit });
  }

  async #check(): Promise<void> {
    const { puzzle } = this.page;
    if (this.state.running || !this.#runsHere) return;
    this.changes.make(() => {
      this.set({ followed: undefined, results: { ...this.state.results, [puzzle]: undefined } });
      this.#screening.end();
    });
    const result = await this.#run((job) =>
      this.#runner.check(job, puzzle, this.state.failures[puzzle]),
    );
    if (result?.type !== 'report' || !watchedIn(result)) return;
    this.set({ failures: { ...this.state.failures, [puzzle]: result.report.failure } });
  }

  async #watch(): Promise<void> {
    const { setup, widget } = this.page;
    // Without a whole board, the element says what is missing.
    if (widget.session.board) await this.#run((job) => this.#runner.watch(job, setup));
    else this.page.element.scrollIntoView({ block: 'nearest' });
  }

  async #run(work: (job: Job) => Promise<Result>): Promise<Result | undefined> {
    if (this.state.running) return undefined;
    const { page, text } = this;
    const { puzzle, setup } = page;
    const [about, { given }] = [page.workspace.codeOf(puzzle), text.state];
    const control = new AbortController();
    const onActivity = (activity: Activity): void =>
      this.set({ running: { puzzle, control, activity } });
    onActivity({ text: (words) => words.progress.starting });
    page.widget.remark(undefined);
    const result = await work({
      solution: about,
      timeLimit: this.state.timeLimit,
      signal: control.signal,
      onActivity,
    });
    this.changes.make(() => {
      this.set({ running: undefined, followed: result.type === 'watched' ? setup : undefined });
      // A user who has turned to something else keeps it, and the result waits with its button.
      this.#keep(
        puzzle,
        result,
        about,
        page.state.tab === 'check' && page.isStillOn(setup) && text.state.given === given,
      );
    });
    return result;
  }

  #keep(puzzle: PuzzleName, result: Result, about: Solution, shows: boolean): void {
    this.changes.make(() => {
      this.#screening.end();
      this.set({ results: { ...this.state.results, [puzzle]: { result, about } } });
      if (shows) this.#actions.showResult();
    });
  }

  #correct(roles: Roles): void {
    const [last, before] = [this.#last, watchedIn(this.#last?.result)];
    const watched = before && this.#screening.correct(before, roles);
    if (!last || !watched) return;
    const result: Result =
      last.result.type === 'report'
        ? { ...last.result, report: { ...last.result.report, watched } }
        : { type: 'watched', watched };
    this.set({ results: { ...this.state.results, [this.page.puzzle]: { ...last, result } } });
    this.#actions.showResult();
  }

  #stopWatching(): void {
    this.changes.make(() => {
      this.set({ followed: undefined, dismissed: watchedIn(this.#last?.result) });
      this.#screening.end();
      this.page.widget.player.runPath();
    });
  }

  readonly #actions: Actions = {
    showResult: () => {
      const { result } = this.#last ?? {};
      const watched = watchedIn(result);
      if (!watched) return;
      const illegal = result?.type === 'report' ? result.report.diagnosis?.illegal : undefined;
      this.changes.make(() => {
        this.#show(watched, {
          caption: (lang) => describeAnswers(watched, checkWords[lang]),
          illegal,
        });
        if (this.#screening.show(watched)) this.set({ followed: this.page.setup });
      });
    },
    checkAs: (puzzle) => {
      const { workspace } = this.page;
      workspace.swapCode(puzzle, workspace.codeOf(this.page.puzzle));
      workspace.switchTo(puzzle);
      void this.#check();
    },
    selectLine: (line) => this.#editors.get(this.page.puzzle)?.selectLine(line),
  };

  #showCase(shown: Case): void {
    this.#stopWatching();
    this.#show(shown, {
      caption: (lang) => elsewhereWords[lang].byHand.caption(sizeOf(shown), shown.expected),
    });
  }

  /** Puts a board on the page, and plays its right path. */
  #show({ setup }: Case, remark: Remark): void {
    const { page } = this;
    page.widget.changes.make(() => {
      page.setMode('edit');
      if (!sameSetup(setup, page.setup)) page.workspace.load(setup, 'given');
      page.widget.remark(remark);
      page.widget.player.runPath();
    });
    // On a phone the verdict stands above the board, and the two are brought into view together.
    requestAnimationFrame(() => {
      const verdict = document.querySelector('#verdict > *');
      if (verdict?.clientHeight) verdict.scrollIntoView({ block: 'start' });
      else page.boardBox?.scrollIntoView({ block: 'nearest' });
    });
  }
}

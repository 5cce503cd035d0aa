// The check on the page: what is running, each puzzle's last result, and what the board shows of it.
import { sizeOf } from '../../check/describe.ts';
import { loadChecker } from '../../check/engine.ts';
import { DEFAULT_TIME_LIMIT_SECONDS } from '../../check/examine.ts';
import { newGuess } from '../../check/guess.ts';
import { wrongSolution } from '../../code/listing.ts';
import { answerText, sameAnswer } from '../../engine/answer.ts';
import { answerOf, sameSetup } from '../../engine/setup.ts';
import type { Remark } from '../../figure/figure.ts';
import type { Case, Cause, PuzzleName, Roles, Setup } from '../../generated/types.ts';
import { elsewhereWords } from '../../i18n/elsewhere.ts';
import { isCompiled } from '../../languages/compiled.ts';
import { memo } from '../../model/memo.ts';
import { Owner } from '../../model/owner.ts';
import type { Solution, StoredVerdict } from '../../model/page-workspace.ts';
import type { Run } from '../../model/run.ts';
import { encodeRun } from '../../model/run-link.ts';
import { type Attempt, type Attempts, sameSolution } from '../../model/stored/attempts.ts';
import type { LineMarks } from '../../model/user-search.ts';
import type { BoardText } from '../board-text.ts';
import type { Page } from '../page.ts';
import type { Result } from './result.ts';
import { type Activity, Runner, type RunRequest } from './run.ts';
import { ShownRun } from './shown-run.ts';
import { decodeResult, encodeResult } from './stored-result.ts';

/** A result, with the solution that it is about. */
interface Said {
  readonly result: Result;
  readonly about: Solution;
}

interface State {
  /** Seconds, as typed. */
  timeLimit: string;
  hasChecker: boolean;
  running?: { puzzle: PuzzleName; control: AbortController; activity: Activity } | undefined;
  wasCancelled?: boolean;
  /** Each puzzle's last result in this visit. Before that, there is the stored verdict. */
  results: Partial<Record<PuzzleName, Said>>;
  /** The board that the code was last asked to run on. An edit of it runs the code again. */
  followed?: Setup | undefined;
  /** The run that the user has put away, which does not come back by itself. */
  dismissed?: Run | undefined;
  /** What the user says that the entries hold, while that fits none. */
  unfitRoles?: Roles | undefined;
}

export class CheckModel extends Owner<State> {
  readonly shown: ShownRun;
  readonly #runner = new Runner();
  readonly #textOf = memo(encodeRun);
  readonly #saidIn = memo(({ about, result: text }: StoredVerdict): Said | undefined => {
    const result = decodeResult(text);
    return result && { result, about };
  });

  constructor(
    private readonly page: Page,
    private readonly text: BoardText,
    private readonly attempts: Attempts,
  ) {
    const timeLimit = page.preferences.timeLimit ?? `${DEFAULT_TIME_LIMIT_SECONDS}`;
    super(page.changes, { timeLimit, hasChecker: false, results: {} });
    this.shown = new ShownRun(page, (run, text) =>
      this.#isOwn(run, text) ? this.#said?.result.cause : undefined,
    );
    page.changes.subscribe(() => this.#followPage());
    this.#followPage();
    void loadChecker().then(() => this.set({ hasChecker: true }));
  }

  /** Whether the page itself can run the code. */
  get runsHere(): boolean {
    const { language } = this.#code;
    return !isCompiled(language) && language !== 'other';
  }

  /** The last result, unless a check is replacing it or the code is in a language that has none. */
  get result(): Result | undefined {
    const isChecking = this.state.running && !this.state.followed;
    return isChecking || this.#code.language === 'other' ? undefined : this.#said?.result;
  }

  /** Whether the code has changed since the last result. */
  get isOld(): boolean {
    const { about } = this.#said ?? {};
    return !!about && !sameSolution(about, this.#code);
  }

  /** Whether the run on the board is the last result's, and not one that came with a link. */
  get showsOwnRun(): boolean {
    const { otherSearch, state } = this.shown;
    return !!otherSearch && this.#isOwn(otherSearch.run, state.text);
  }

  /** The code that made the run on the board. */
  get shownCode(): Solution | undefined {
    return this.showsOwnRun ? this.#said?.about : undefined;
  }

  /** The last result's cause, for as long as its lines are the editor's. */
  get cause(): Cause | undefined {
    const { result } = this;
    return this.isOld || result?.other ? undefined : result?.cause;
  }

  /** The wrong search that is on show, or else that of the last result. */
  get wrongRun(): Run | undefined {
    const { on } = this.result ?? {};
    const run = this.shown.otherSearch?.run ?? (on?.isSure ? on.run : undefined);
    const isWrong =
      run && (run.ending !== 'returned' || !sameAnswer(run.answer, answerOf(run.setup)));
    return isWrong ? run : undefined;
  }

  /** The boards that earlier attempts failed on, the latest first. */
  get counterexamples(): Setup[] {
    const stored = this.attempts.of(this.page.puzzle).map((it) => decodeResult(it.result));
    const all = [this.#said?.result, ...stored].flatMap((it) =>
      it?.on?.isCounterexample ? it.on.setup : [],
    );
    return all.filter((it, index) => all.findIndex((other) => sameSetup(it, other)) === index);
  }

  get lineMarks(): LineMarks {
    const { otherSearch } = this.shown;
    const { lines } = this.page.widget;
    if (this.isOld || !this.showsOwnRun) return { running: [] };
    const isAtEnd = this.page.widget.player.state.moment?.step === otherSearch?.run.takes.length;
    return isAtEnd ? { ...lines, wrong: lines.wrong ?? this.result?.line } : lines;
  }

  write(puzzle: PuzzleName, source: string): void {
    const { workspace } = this.page;
    const language = newGuess(workspace.codeOf(puzzle).source, source);
    workspace.writeCode(puzzle, language ? { source, language } : { source });
  }

  setTimeLimit(timeLimit: string): void {
    this.page.preferences.setTimeLimit(timeLimit);
    this.set({ timeLimit });
  }

  async check(): Promise<void> {
    const { puzzle, setup } = this.page;
    if (this.state.running || !this.runsHere) return;
    const earlier = this.counterexamples;
    await this.#run((request) => {
      this.#putAway();
      return this.#runner.check(request, puzzle, earlier, setup);
    });
  }

  async tryWrong(): Promise<void> {
    const { puzzle, state, workspace } = this.page;
    workspace.swapCode(puzzle, {
      source: wrongSolution(puzzle, state.lang),
      language: 'javascript',
    });
    await this.check();
  }

  async watch(): Promise<void> {
    const { setup, widget } = this.page;
    // Without a whole board, the element says what is missing.
    if (widget.session.board)
      await this.#run((request) => this.#runner.watch(request, setup), setup);
    else this.page.element.scrollIntoView({ block: 'nearest' });
  }

  /** Puts an earlier version in the editor, with its result. Code that was never checked is kept too. */
  goBack({ source, language }: Attempt, result: Result | undefined): void {
    const { puzzle, workspace } = this.page;
    const about = { source, language };
    const isKept = this.attempts.of(puzzle).some((it) => sameSolution(it, this.#code));
    this.state.running?.control.abort();
    this.changes.make(() => {
      if (isKept) workspace.writeCode(puzzle, about);
      else workspace.swapCode(puzzle, about);
      if (result) this.keep(puzzle, result, about, true);
    });
  }

  /** As `keep`, for the verdict of a whole check, which makes the code an attempt. */
  conclude(puzzle: PuzzleName, result: Result, about: Solution, shows: boolean): void {
    this.keep(puzzle, result, about, shows);
    if (result.kind === 'problem' || result.other) return;
    const { source, language } = about;
    this.attempts.add(puzzle, [{ source, language, at: Date.now(), result: encodeResult(result) }]);
  }

  /** Takes a result, and with `shows` puts its board on the page. */
  keep(puzzle: PuzzleName, result: Result, about: Solution, shows: boolean): void {
    this.changes.make(() => {
      this.shown.end();
      this.set({
        results: { ...this.state.results, [puzzle]: { result, about } },
        unfitRoles: undefined,
        wasCancelled: false,
      });
      if (result.kind !== 'problem')
        this.page.workspace.keepVerdict(puzzle, { about, result: encodeResult(result) });
      if (shows && !result.other) this.showResult();
    });
    if (shows) this.#revealResult();
  }

  showResult(): void {
    const { on } = this.result ?? {};
    if (!on) return;
    this.changes.make(() => {
      this.#showBoard(on.setup, { caption: (lang) => on.caption[lang], illegal: on.illegal });
      if (!on.run) return;
      this.shown.show(on.run);
      this.set({ followed: this.page.setup });
    });
    this.#revealResult();
  }

  showCase(shown: Case): void {
    this.stopWatching();
    this.#showBoard(shown.setup, {
      caption: (lang) =>
        elsewhereWords[lang].byHand.caption(sizeOf(shown.setup), answerText(shown.expected)),
    });
    requestAnimationFrame(() => this.page.boardBox?.scrollIntoView({ block: 'nearest' }));
  }

  stopWatching(): void {
    this.changes.make(() => {
      this.#putAway();
      this.page.widget.player.runPath();
    });
  }

  /** Reads the same recording with the user's roles. */
  correct(roles: Roles): void {
    const said = this.#said;
    const result = said?.result.reread?.(roles);
    if (said && result)
      this.keep(this.page.puzzle, { ...result, other: undefined }, said.about, true);
    else this.set({ unfitRoles: roles });
  }

  checkAs(puzzle: PuzzleName): void {
    const { workspace } = this.page;
    workspace.swapCode(puzzle, this.#code);
    workspace.switchTo(puzzle);
    void this.check();
  }

  /** The user says that the code is for this puzzle after all. */
  stay(): void {
    const said = this.#said;
    if (said)
      this.conclude(this.page.puzzle, { ...said.result, other: undefined }, said.about, true);
  }

  get #code(): Solution & { others: readonly Solution[] } {
    return this.page.workspace.codeOf(this.page.puzzle);
  }

  get #said(): Said | undefined {
    const { puzzle, workspace } = this.page;
    const stored = workspace.verdictOf(puzzle);
    return this.state.results[puzzle] ?? (stored && this.#saidIn(stored));
  }

  #isOwn(run: Run, text: string | undefined): boolean {
    const own = this.#said?.result.on?.run;
    return !!own && sameSetup(own.setup, run.setup) && (own === run || this.#textOf(own) === text);
  }

  #putAway(): void {
    this.changes.make(() => {
      this.set({ followed: undefined, dismissed: this.#said?.result.on?.run });
      this.shown.end();
    });
  }

  /** `followed` is the board that is being watched. */
  async #run(
    work: (request: RunRequest) => Promise<Result | undefined>,
    followed?: Setup,
  ): Promise<void> {
    if (this.state.running) return;
    const { page, text } = this;
    const { puzzle, setup } = page;
    const about = this.#code;
    const { given } = text.state;
    const control = new AbortController();
    const onActivity = (activity: Activity): void =>
      this.set({ running: { puzzle, control, activity }, wasCancelled: false });
    onActivity({ text: (words) => words.progress.starting });
    page.widget.remark(undefined);
    const { timeLimit } = this.state;
    const result = await work({ solution: about, timeLimit, signal: control.signal, onActivity });
    // A user who has turned to something else keeps it, and the result waits with its button.
    const isThere =
      page.state.tab === 'check' && page.isStillOn(setup) && text.state.given === given;
    this.changes.make(() => {
      const goesOn = result?.on && !result.other;
      this.set({
        running: undefined,
        followed: goesOn ? followed : undefined,
        wasCancelled: !result,
      });
      if (result && followed) this.keep(puzzle, result, about, isThere);
      else if (result) this.conclude(puzzle, result, about, isThere);
    });
  }

  #followPage(): void {
    const { puzzle, setup, widget, state } = this.page;
    const { running } = this.state;
    if (running && (running.puzzle !== puzzle || !this.runsHere)) running.control.abort();
    if (this.#code.language === 'other' && this.showsOwnRun) this.shown.end();
    this.#bringBack();
    const { followed } = this.state;
    if (!followed) return;
    const isWatching = state.tab === 'check' && followed.puzzle === puzzle && widget.showsSearch;
    if (!isWatching || this.isOld || !this.runsHere) this.set({ followed: undefined });
    else if (followed !== setup && !running && !widget.editor.state.stroke && widget.session.board)
      void this.watch();
  }

  /** A replay comes back with its verdict, when the user returns to its board. */
  #bringBack(): void {
    const { setup, widget, state } = this.page;
    const { on, other } = this.result ?? {};
    if (!on?.run || other || on.run === this.state.dismissed || this.isOld) return;
    const isThere = [setup, widget.session.state.setup].every((it) => sameSetup(on.setup, it));
    if (!isThere || state.tab !== 'check' || !widget.showsSearch) return;
    if (!this.shown.otherSearch && !state.run) this.shown.show(on.run);
    if (this.showsOwnRun && this.runsHere && !this.state.followed) this.set({ followed: setup });
  }

  /** Puts a board on the page, and plays its right path. */
  #showBoard(setup: Setup, remark: Remark): void {
    const { page } = this;
    page.widget.changes.make(() => {
      page.setMode('edit');
      if (!sameSetup(setup, page.setup)) page.workspace.load(setup, 'given');
      page.widget.remark(remark);
      page.widget.player.runPath();
    });
  }

  /** On a phone the result stands above the board, and the two are brought into view together. */
  #revealResult(): void {
    requestAnimationFrame(() => {
      const { on, other } = this.result ?? {};
      const block = this.page.isNarrow && on && !other ? 'start' : 'nearest';
      document.querySelector('.check-result')?.scrollIntoView({ block });
    });
  }
}

// The page's "Check my code" panel. It is loaded only when it is opened.
import { html, nothing, render } from 'lit-html';
import type { Attempt, Piece, PuzzleName } from '../engine/types.ts';
import { checkWords } from '../i18n/check.ts';
import type { Lang } from '../i18n/lang.ts';
import { describeAnswers, sizeOf } from './describe.ts';
import { loadFinder, trickyCases } from './engine.ts';
import { MAX_TIME_LIMIT_SECONDS } from './examine.ts';
import { guessLanguage, type PageLanguage } from './guess.ts';
import { type Draft, loadDraft, saveDraft } from './panel/draft.ts';
import { Editor } from './panel/editor.ts';
import css from './panel/panel.css';
import { type Activity, type Result, runCheck } from './panel/run.ts';
import { type Actions, activityView, resultView, trickyView } from './panel/views.ts';
import type { Case } from './types.ts';

export interface CheckHost {
  readonly lang: Lang;
  readonly puzzle: PuzzleName;
  /** Loads a board into the viewer, plays the right path, and draws the illegal move if given. */
  showBoard(
    puzzle: PuzzleName,
    rows: string[],
    finding: { caption: string; illegal?: { from: Piece; attempt: Attempt } },
  ): void;
  /** Takes the caption and the illegal move off the board. */
  clearFinding(): void;
}

/** Call `update()` after a change of language, puzzle or theme. */
export function mountCheckPanel(container: HTMLElement, host: CheckHost): { update(): void } {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const panel = new Panel(container, host);
  panel.update();
  return panel;
}

class Panel {
  readonly #draft = loadDraft();
  readonly #editor = new Editor(this.#draft.source, {
    onChange: (source) => {
      // Guessing again only when the guess changes leaves the user's own choice alone.
      const [before, guess] = [this.#draft.source, source].map(guessLanguage);
      const isNews = guess !== before && guess !== undefined && guess !== 'other';
      this.#change(isNews ? { source, language: guess } : { source });
    },
    onRun: () => this.#run(),
  });
  #puzzle: PuzzleName | undefined;
  #tricky: Case[] = [];
  #running: { readonly control: AbortController; activity: Activity } | undefined;
  #result: Result | undefined;
  #isDrawDue = false;

  constructor(
    private readonly container: HTMLElement,
    private readonly host: CheckHost,
  ) {}

  update(): void {
    const { puzzle } = this.host;
    if (puzzle !== this.#puzzle) {
      this.#puzzle = puzzle;
      this.#running?.control.abort();
      this.#result = undefined;
      void loadFinder().then(() => {
        this.#tricky = trickyCases(this.host.puzzle);
        this.#draw();
      });
    }
    this.#draw();
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    const { puzzle } = this.host;
    const control = new AbortController();
    const activity: Activity = { text: (words) => words.progress.starting };
    const running = { control, activity };
    this.#running = running;
    this.host.clearFinding();
    this.#result = undefined;
    this.#draw();
    const result = await runCheck({ ...this.#draft }, puzzle, control.signal, (latest) => {
      running.activity = latest;
      this.#drawSoon();
    });
    this.#running = undefined;
    this.#result = puzzle === this.host.puzzle ? result : undefined;
    this.#draw();
    this.container.querySelector('.check-title, .error')?.scrollIntoView({ block: 'nearest' });
    this.#actions.showFailure();
  }

  readonly #actions: Actions = {
    showFailure: () => {
      if (this.#result?.type !== 'report') return;
      const { failure, diagnosis } = this.#result.report;
      if (!failure) return;
      this.host.showBoard(failure.setup.puzzle, failure.rows, {
        caption: describeAnswers(failure, checkWords[this.host.lang]),
        ...(diagnosis?.illegal && { illegal: diagnosis.illegal }),
      });
    },
    showCase: (shown) => {
      const caption = checkWords[this.host.lang].tricky.caption(sizeOf(shown), shown.expected);
      this.host.showBoard(shown.setup.puzzle, shown.rows, { caption });
    },
    selectLine: (line) => this.#editor.selectLine(line),
  };

  #change(change: Partial<Draft>): void {
    saveDraft(Object.assign(this.#draft, change));
    this.#drawSoon();
  }

  #drawSoon(): void {
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => {
      this.#isDrawDue = false;
      this.#draw();
    });
  }

  #draw(): void {
    const { lang, puzzle } = this.host;
    const words = checkWords[lang];
    const running = this.#running;
    const typed = (event: Event) => (event.target as HTMLInputElement).value;
    this.#editor.configure(this.#draft.language, words.editor);
    const view = html`<div class="check">
      <p>${words.intro} ${words.checking[puzzle]}</p>
      <div class="check-editor">${this.#editor.dom}<p class="note">${words.editorHint}</p></div>
      <div class="row check-settings">
        <label>${words.language}
          <select
            .value=${this.#draft.language}
            @change=${(event: Event) => this.#change({ language: typed(event) as PageLanguage })}
          >
            <option value="python">Python</option>
            <option value="javascript">JavaScript</option>
          </select>
        </label>
        <label>${words.timeLimit}
          <input
            type="number" min="0" max=${MAX_TIME_LIMIT_SECONDS} step="any"
            value=${this.#draft.timeLimit}
            @input=${(event: Event) => this.#change({ timeLimit: typed(event) })}
          />
        </label>
      </div>
      <div class="row">
        <button type="button" class=${running ? '' : 'primary'} @click=${() => (running ? running.control.abort() : this.#run())}>
          ${running ? words.cancel : words.run}
        </button>
        ${running ? activityView(running.activity, words) : nothing}
      </div>
      <div role="status">${this.#result ? resultView(this.#result, words, this.#actions) : nothing}</div>
      ${trickyView(puzzle, this.#tricky, words, this.#actions)}
    </div>`;
    render(view, this.container);
  }
}

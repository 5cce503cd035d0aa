import { html, nothing } from 'lit-html';
import { isSolution } from '../../check/guess.ts';
import type { View } from '../../figure/views/parts.ts';
import { Owner } from '../../model/owner.ts';
import type { Solution } from '../../model/page-workspace.ts';
import type { Run } from '../../model/run.ts';
import { boardIn } from '../board-text.ts';
import type { CheckPanel, Surroundings } from '../check/panel.ts';
import { takeHandedCode } from '../handed-code.ts';
import type { Page } from '../page.ts';

/** Loads "Check my code" when its tab is first opened. */
export class CheckLoader extends Owner<{ panel?: CheckPanel; hasFailed?: boolean }> {
  #loading: Promise<CheckPanel | undefined> | undefined;

  constructor(
    private readonly page: Page,
    private readonly surroundings: Surroundings,
  ) {
    super(page.changes, {});
    const loadIfOpen = (): unknown => page.reason === 'check' && this.#load();
    page.changes.subscribe(loadIfOpen);
    loadIfOpen();
    const handed = takeHandedCode(page.storage);
    if (handed) void this.#open().then((panel) => panel?.paste(handed));
  }

  view(): View {
    const { panel, hasFailed } = this.state;
    const { words } = this.page;
    return (
      panel?.view() ??
      html`<p class="note" role="status">${hasFailed ? words.notLoaded : words.loading}</p>`
    );
  }

  /** The last wrong search of the user's own code. */
  get run(): Run | undefined {
    return this.state.panel?.run;
  }

  /** The code whose search is on the board. */
  get shownCode(): Solution | undefined {
    return this.state.panel?.shownCode;
  }

  /** What stands above the board. */
  boardHeading(): View {
    return this.state.panel?.boardHeading() ?? nothing;
  }

  /** A solution comes here from anywhere. While this tab is open, so does all that is no board. */
  takesPaste(text: string): boolean {
    const isOpen = this.page.reason === 'check';
    if (isOpen && this.state.panel?.takesOutput(text)) return true;
    if (!isSolution(text) && (!isOpen || boardIn(text, this.page.puzzle))) return false;
    void this.#open().then((panel) => panel?.paste(text));
    return true;
  }

  tryWrong(): void {
    void this.#open().then((panel) => panel?.tryWrong());
  }

  #open(): Promise<CheckPanel | undefined> {
    this.page.setReason('check');
    return this.#load();
  }

  #load(): Promise<CheckPanel | undefined> {
    this.#loading ??= import('../check/panel.ts').then(
      ({ CheckPanel }) => {
        this.set({ panel: new CheckPanel(this.page, this.surroundings) });
        return this.state.panel;
      },
      () => void this.set({ hasFailed: true }),
    );
    return this.#loading;
  }
}

import { html, nothing } from 'lit-html';
import { guessLanguage } from '../../check/guess.ts';
import type { View } from '../../figure/views/parts.ts';
import { Owner } from '../../model/owner.ts';
import type { Run } from '../../model/run.ts';
import { type BoardText, choicesIn } from '../board-text.ts';
import type { Page } from '../page.ts';

interface Panel {
  view(): View;
  boardHeading(): View;
  takesOutput(text: string): boolean;
  paste(source: string): Promise<void>;
  readonly run: Run | undefined;
}

/** Loads "Check my code" when its tab is first opened. */
export class CheckLoader extends Owner<{ panel?: 'loading' | 'failed' | Panel }> {
  #loading: Promise<Panel | undefined> | undefined;

  constructor(
    private readonly page: Page,
    private readonly text: BoardText,
  ) {
    super(page.changes, {});
    page.changes.subscribe(() => this.#loadIfOpen());
    this.#loadIfOpen();
  }

  view(): View {
    const { panel } = this.state;
    const { words } = this.page;
    if (typeof panel === 'object') return panel.view();
    return html`<p class="note" role="status">${panel === 'failed' ? words.notLoaded : words.loading}</p>`;
  }

  /** The last wrong search of the user's own code, or the one that a link has brought. */
  get run(): Run | undefined {
    return typeof this.state.panel === 'object' ? this.state.panel.run : undefined;
  }

  /** What stands above the board. */
  boardHeading(): View {
    const { panel } = this.state;
    return typeof panel === 'object' && this.page.state.tab === 'check'
      ? panel.boardHeading()
      : nothing;
  }

  /** While this tab is open, a paste is code unless it is nothing but a board. */
  takesPaste(source: string): boolean {
    const { page } = this;
    const guess = guessLanguage(source);
    const { panel } = this.state;
    if (page.state.tab === 'check' && typeof panel === 'object' && panel.takesOutput(source))
      return true;
    if (page.state.tab !== 'check' || (!guess && isBoard(source))) return false;
    void this.#loading?.then((loaded) => loaded?.paste(source));
    return true;
  }

  #loadIfOpen(): void {
    if (this.state.panel || this.page.state.tab !== 'check') return;
    this.set({ panel: 'loading' });
    this.#loading = import('../check/panel.ts').then(
      ({ CheckPanel }) => new CheckPanel(this.page, this.text),
      () => undefined,
    );
    void this.#loading.then((panel) => this.set({ panel: panel ?? 'failed' }));
  }
}

function isBoard(text: string): boolean {
  try {
    return choicesIn(text).length > 0;
  } catch {
    return false;
  }
}

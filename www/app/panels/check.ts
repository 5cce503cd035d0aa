import { html } from 'lit-html';
import type { View } from '../../figure/views/parts.ts';
import { Owner } from '../../model/owner.ts';
import type { BoardText } from '../board-text.ts';
import type { Page } from '../page.ts';

/** Loads "Check my code" when its tab is first opened. */
export class CheckLoader extends Owner<{ panel?: 'loading' | 'failed' | { view(): View } }> {
  constructor(
    private readonly page: Page,
    private readonly text: BoardText,
  ) {
    super(page.changes, {});
    page.changes.subscribe(() => this.#loadIfOpen());
    this.#loadIfOpen();
  }

  view(): View {
    const [{ panel }, { words }] = [this.state, this.page];
    if (typeof panel === 'object') return panel.view();
    return html`<p class="note" role="status">${panel === 'failed' ? words.notLoaded : words.loading}</p>`;
  }

  #loadIfOpen(): void {
    if (this.state.panel || this.page.state.tab !== 'check') return;
    this.set({ panel: 'loading' });
    import('../check/panel.ts').then(
      ({ CheckPanel }) => this.set({ panel: new CheckPanel(this.page, this.text) }),
      () => this.set({ panel: 'failed' }),
    );
  }
}

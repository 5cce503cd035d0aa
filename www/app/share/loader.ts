import { Owner } from '../../model/owner.ts';
import type { Sources } from './choices.ts';
import type { Sharer } from './sharer.ts';

/** Loads the share dialog when it is first asked for. */
export class ShareLoader extends Owner<{ isLoading?: boolean; hasFailed?: boolean }> {
  constructor(
    private readonly page: Sharer,
    private readonly sources: Sources,
  ) {
    super(page.changes, {});
  }

  /** With `story`, it opens on a whole post about the user's attempts. */
  async open(kind?: 'story'): Promise<void> {
    if (this.state.isLoading || this.sources.host.firstChild) return;
    this.page.widget.player.pause();
    this.set({ isLoading: true });
    const loaded = await import('./dialog.ts').catch(() => undefined);
    this.set({ isLoading: false, hasFailed: !loaded });
    loaded?.openShareDialog(this.page, this.sources, kind === 'story');
  }
}

// Keeps the board and its settings in the address, and loads those of a new address.
import type { Setup } from '../engine/types.ts';
import { encodeLink, linkSettings } from '../model/link.ts';
import { decodeLink } from '../model/read-link.ts';
import { END } from '../model/session.ts';
import type { Page } from './page.ts';

/** Safari throws after 100 changes of address in 30 s, so a burst ends with one late write. */
const BURST = 30;
const BURST_WINDOW_MS = 10_000;
/** A larger board's link is written in a task of its own, not on top of the edit's. */
const MOST_CELLS_AT_ONCE = 200 * 200;

/** Reads the present address. Returns the function that brings it up to date. */
export function keepInAddress(page: Page): () => void {
  const { viewer, element } = page;
  const links = new WeakMap<Setup, string>();
  const recentWrites: number[] = [];
  let written: { setup: Setup | undefined; settings: string } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const present = (): NonNullable<typeof written> => ({
    setup: viewer.session.setup,
    settings: JSON.stringify(linkSettings(viewer.settings)),
  });

  function read(show: (setup: Setup) => void): void {
    written = undefined;
    const link = location.hash ? decodeLink(location.hash) : undefined;
    if (typeof link === 'object') {
      const { settings } = link;
      for (const name of ['order', 'goal-test', 'origin'] as const) {
        element.setAttribute(name, settings[name] ?? '');
      }
      element.setAttribute('mode', settings.mode === 'play' ? 'play' : 'edit');
      show(link.setup);
      viewer.session.seekStep(settings.step === 'end' ? END : Number(settings.step ?? 0));
    }
    // A link that cannot be read stays in the address, for its owner to mend or take elsewhere.
    if (typeof link === 'string') written = present();
    page.set({ linkFault: typeof link === 'string' ? link : undefined });
  }

  function write(isDue = false): void {
    const now = present();
    if (!now.setup || viewer.editor.isDrawing || timer) return;
    if (now.setup === written?.setup && now.settings === written.settings) return;
    const wait =
      (recentWrites.at(-BURST) ?? -BURST_WINDOW_MS) + BURST_WINDOW_MS - performance.now();
    if (!isDue && (wait > 0 || now.setup.walls.length > MOST_CELLS_AT_ONCE)) {
      const hadFault = page.linkFault !== undefined;
      const later = (): void => {
        timer = undefined;
        write(true);
        if (hadFault) viewer.changed();
      };
      timer = setTimeout(later, Math.min(wait, BURST_WINDOW_MS / BURST));
      return;
    }
    recentWrites.splice(0, recentWrites.push(performance.now()) - BURST);
    written = now;
    page.linkFault = undefined;
    // The other puzzle's board outlasts a reload without making the link longer.
    const others = [...page.boards.values()]
      .filter((setup) => setup !== now.setup)
      .map((setup) => links.get(setup) ?? links.set(setup, encodeLink(setup)).get(setup));
    try {
      history.replaceState(
        { others },
        '',
        `#${encodeLink(now.setup, linkSettings(viewer.settings))}`,
      );
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
  }

  for (const other of (history.state as { others?: string[] } | null)?.others ?? []) {
    const link = decodeLink(other);
    if (typeof link === 'object') page.boards.set(link.setup.puzzle, link.setup);
  }
  read((setup) => viewer.session.show(setup));
  addEventListener('hashchange', () => read((setup) => page.load(setup)));
  return () => write();
}

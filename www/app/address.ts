import { isSmall } from '../engine/setup.ts';
import { END } from '../engine/timeline.ts';
import type { Setup } from '../generated/types.ts';
import { encodeBoard, type LinkSettings, linkTo } from '../model/link.ts';
import { memo } from '../model/memo.ts';
import { Owner } from '../model/owner.ts';
import { grainNamed } from '../model/place.ts';
import { decodeLink, isReplayLink, type LinkFault } from '../model/read-link.ts';
import { fieldsOf, parse } from '../model/stored/forms.ts';
import { afterChanges } from './after-changes.ts';
import { type Page, TABS, WATCHED_VIEWS } from './page.ts';
import { MATCHED } from './preferences.ts';
import { onLeaving } from './storage.ts';

/**
 * Safari throws after 100 changes of address in 30 s. After a burst, writes are spread out to as
 * many in each window, so 30 s hold at most four times this many.
 */
const BURST = 20;
const BURST_WINDOW_MS = 10_000;
/** A longer address stalls the browser for several frames, so it is written only for a new board. */
const LONG_ADDRESS = 400_000;
/** What the address was, or would have become, when the page was left. */
const DUE_KEY = 'v2.address';
/** The state of an entry in the history whose address this page wrote. */
const OWN = 'own';

interface Contents {
  setup: Setup;
  settings: LinkSettings;
}

/** Keeps the board, its settings and the user's place in the address, and opens a new address. */
export class Address extends Owner<{ fault?: LinkFault | undefined }> {
  readonly #boardOf = memo(encodeBoard);
  readonly #recentWrites: number[] = [];
  #written: Contents | undefined;
  #isLeaving = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly page: Page) {
    super(page.changes, {});
    const { storage } = page;
    const { shown, due = shown } = fieldsOf(parse(storage.read('tab', DUE_KEY)));
    storage.remove('tab', DUE_KEY);
    // A reload comes back to the address at its start, which may have been written over meanwhile.
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isDue =
      typeof due === 'string' && (shown === location.hash || arrival?.type === 'reload');
    this.open(isDue ? due : location.hash, isDue || history.state === OWN);
    addEventListener('hashchange', () => this.open(location.hash, history.state === OWN));
    // Back from a replay may find this page just as it was left.
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) this.#isLeaving = false;
    });
    onLeaving(() => {
      if (this.#isLeaving) return;
      const due = this.#isDue ? this.#fragment : undefined;
      storage.write('tab', DUE_KEY, JSON.stringify({ shown: location.hash, due }));
    });
    afterChanges(page.changes, () => this.#update());
  }

  /** A replay that this page has not written itself is someone's to read, and touches no work here. */
  open(fragment: string, isOwn = false): void {
    if (isReplayLink(fragment) && !isOwn) {
      // The other page takes its place in the history, or Back would only come here again.
      location[fragment === location.hash ? 'replace' : 'assign'](`replay.html${fragment}`);
      this.#isLeaving = true;
      return;
    }
    const { page } = this;
    const link = fragment ? decodeLink(fragment) : undefined;
    page.widget.changes.make(() => {
      if (typeof link === 'object') this.#show(link);
      else if (!link || !this.#written) page.followPreferences();
    });
    // A link that cannot be read stays in the address, for its owner to mend or take elsewhere.
    const fault = typeof link === 'string' ? link : undefined;
    this.#written = fault && this.#contents;
    this.set({ fault });
  }

  get #contents(): Contents {
    const { setup, linkSettings, placeSettings, state } = this.page;
    const settings = {
      ...linkSettings,
      ...placeSettings,
      beat: state.challenge?.setup === setup ? state.challenge.beat : undefined,
      tab: state.tab === TABS[0] ? undefined : state.tab,
      run: state.run?.setup === setup ? state.run.text : undefined,
    };
    return { setup, settings };
  }

  get #fragment(): string {
    const { setup, settings } = this.#contents;
    return `#${linkTo(this.#boardOf(setup), settings)}`;
  }

  get #isDue(): boolean {
    if (this.#isLeaving) return false;
    const now = this.#contents;
    const written = this.#written;
    const text = (contents: Contents): string => JSON.stringify(contents.settings);
    return now.setup !== written?.setup || text(now) !== text(written);
  }

  #show({ setup, settings }: Contents): void {
    const { page } = this;
    const { player } = page.widget;
    const { step = 0, move, mode, tab } = settings;
    for (const name of MATCHED) {
      page.element.setAttribute(name, settings[name] ?? '');
    }
    page.element.setAttribute('view', WATCHED_VIEWS.find((it) => it === settings.view) ?? '');
    page.setMode(mode === 'play' && tab !== 'check' ? mode : 'edit');
    page.openTab(TABS.find((known) => known === (tab === 'board' ? 'text' : tab)) ?? TABS[0]);
    page.workspace.load(setup, 'brought');
    page.followLink(settings.layers, settings.beat);
    page.setRun(tab === 'check' ? settings.run : undefined);
    player.setGrain(grainNamed(settings['step-by']));
    player.seek({
      step: step === 'end' ? END : Number(step),
      move: move === undefined ? undefined : Number(move),
    });
  }

  #update(): void {
    const { setup, widget } = this.page;
    const canWait =
      setup === this.#written?.setup &&
      (widget.player.state.isPlaying || this.#boardOf(setup).length > LONG_ADDRESS);
    if (this.#timer || canWait || widget.editor.state.stroke || !this.#isDue) return;
    const oldest = this.#recentWrites.at(-BURST) ?? -BURST_WINDOW_MS;
    const isBurst = performance.now() < oldest + BURST_WINDOW_MS;
    // A large board's link takes as long to write as a frame does to draw, so it waits too.
    if (!isBurst && isSmall(setup)) this.#write();
    else this.#timer = setTimeout(() => this.#write(), BURST_WINDOW_MS / BURST);
  }

  #write(): void {
    this.#timer = undefined;
    if (!this.#isDue) return;
    this.#recentWrites.splice(0, this.#recentWrites.push(performance.now()) - BURST);
    this.#written = this.#contents;
    this.page.storage.remove('tab', DUE_KEY);
    try {
      history.replaceState(OWN, '', this.#fragment);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
    if (this.state.fault) this.set({ fault: undefined });
  }
}

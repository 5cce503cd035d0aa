import { html, render } from 'lit-html';
import { blank } from '../engine/edit.ts';
import { init } from '../engine/load.ts';
import { type BoardInput, readSetup } from '../engine/read.ts';
import { canonicalRows } from '../engine/setup.ts';
import { widgetWords } from '../i18n/widget.ts';
import { END } from '../model/session.ts';
import { ATTRIBUTES, readSettings } from './attributes.ts';
import type { BfsPuzzleElement } from './interface.ts';
import { Screen } from './screen.ts';
import css from './styles/index.css';
import { langAround, prefersStill } from './surroundings.ts';
import { Viewer } from './viewer.ts';

const viewers = new WeakMap<Element, Viewer>();

/** The inside of an element that is ready. It is for our own pages, and no public interface. */
export function viewerOf(element: Element): Viewer | undefined {
  return viewers.get(element);
}

/** Defines `<bfs-puzzle>`, unless there is no DOM or an earlier copy of the script has. */
export function defineElement(): void {
  if (typeof customElements === 'undefined' || customElements.get('bfs-puzzle')) return;
  // Adopted, because a strict Content-Security-Policy refuses <style> elements.
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);

  class BfsPuzzle extends HTMLElement implements BfsPuzzleElement {
    static observedAttributes = ATTRIBUTES;
    readonly ready: Promise<void>;
    readonly #root = document.createElement('div');
    #viewer: Viewer | undefined;
    #screen: Screen | undefined;
    /** The board as it was last given, by the attribute or the property. */
    #input: unknown = '';
    /** What was asked of the element before it was ready. */
    readonly #pending = new Map<string, (viewer: Viewer) => void>();

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: 'open' });
      shadow.adoptedStyleSheets = [styles];
      shadow.append(this.#root);
      render(html`<slot></slot>`, this.#root);
      // A property set before the script loaded hides the accessor until it is set again.
      const early = Object.entries(this).filter(([name]) => name === 'board' || name === 'step');
      for (const [name, value] of early) {
        Reflect.deleteProperty(this, name);
        this.#pending.set(`early ${name}`, () => Reflect.set(this, name, value));
      }
      this.ready = init().then(
        () => this.#start(),
        () => {
          const message = widgetWords[langAround(this)].noWasm;
          render(html`<slot></slot><p class="alert" role="alert">${message}</p>`, this.#root);
        },
      );
    }

    get board(): string[] {
      const setup = this.#viewer?.session.setup;
      return setup ? canonicalRows(setup) : [];
    }

    set board(input: BoardInput) {
      this.#whenReady('board', (viewer) => this.#load(viewer, input));
    }

    get answer(): number | null {
      return this.#viewer?.session.answer ?? null;
    }

    get steps(): number {
      return this.#viewer?.session.finished()?.steps ?? 0;
    }

    get step(): number {
      return this.#viewer?.session.settledStep() ?? 0;
    }

    set step(value: number | 'end') {
      const step = value === 'end' ? END : Math.max(0, Math.floor(Number(value)));
      if (Number.isNaN(step)) throw new TypeError('step must be a number or "end"');
      this.#whenReady('step', (viewer) => showStep(viewer, step));
    }

    play(): void {
      this.#whenReady('playback', ({ playback, game }) => game || playback.play());
    }

    pause(): void {
      this.#whenReady('playback', ({ playback }) => playback.pause());
    }

    connectedCallback(): void {
      this.#screen?.connect();
    }

    disconnectedCallback(): void {
      this.#screen?.disconnect();
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (name === 'board') this.#input = value ?? '';
      const viewer = this.#viewer;
      // The later of an attribute and its property wins.
      this.#pending.delete(name);
      if (!viewer || (old === value && name !== 'board' && name !== 'step')) return;
      viewer.settings = readSettings(this);
      viewer.direct(() => this.#apply(viewer, name));
    }

    #start(): void {
      const viewer = new Viewer(readSettings(this), (type) =>
        this.dispatchEvent(new Event(type, { bubbles: true })),
      );
      viewers.set(this, viewer);
      this.#viewer = viewer;
      viewer.direct(() => {
        for (const name of ['order', 'panels', 'loop', 'speed', 'board']) this.#apply(viewer, name);
        for (const action of this.#pending.values()) action(viewer);
      });
      this.#pending.clear();
      this.#root.className = 'root';
      this.#screen = new Screen(this, this.#root, viewer);
      if (this.isConnected) this.#screen.connect();
    }

    #whenReady(name: string, action: (viewer: Viewer) => void): void {
      const viewer = this.#viewer;
      this.#pending.delete(name);
      if (viewer) viewer.direct(() => action(viewer));
      else this.#pending.set(name, action);
    }

    /** Acts on one attribute alone, so that the reader's own choices outlast changes to others. */
    #apply(viewer: Viewer, name: string): void {
      const { settings, playback, session } = viewer;
      if (name === 'board') this.#load(viewer, this.#input);
      else if (name === 'puzzle') this.#reread(viewer);
      else if (name === 'order' || name === 'goal-test') session.setOptions(settings.options);
      else if (name === 'step') showStep(viewer, settings.step ?? 0);
      else if (name === 'panels') viewer.showsQueue = settings.queue;
      else if (name === 'loop') playback.loop = settings.loop;
      else if (name === 'speed') playback.speed = settings.speed;
      else if (name === 'autoplay' || name === 'mode') autoplay(viewer);
    }

    /** Reads the present board as the puzzle now named. One that already is that stays as it is. */
    #reread(viewer: Viewer): void {
      const shown = viewer.session.setup?.puzzle;
      if (!shown) this.#load(viewer, this.#input);
      else if ((viewer.settings.puzzle ?? shown) !== shown) this.#load(viewer, this.board);
    }

    #load(viewer: Viewer, input: unknown): void {
      const { settings, editor } = viewer;
      this.#input = input;
      try {
        const isBlank = input === '' && settings.mode === 'edit';
        editor.replace(
          isBlank ? blank(settings.puzzle ?? 'ricochet') : readSetup(input, settings.puzzle),
        );
      } catch (problem) {
        editor.replace(undefined, problem as Error);
      }
      if (settings.step) showStep(viewer, settings.step);
      autoplay(viewer);
    }
  }

  customElements.define('bfs-puzzle', BfsPuzzle);
}

function showStep({ playback, session }: Viewer, step: number): void {
  playback.rest();
  session.seekStep(step);
}

/** Starts or stops as the attribute says. Under reduced motion it shows the finished picture. */
function autoplay(viewer: Viewer): void {
  viewer.playback.rest();
  if (!viewer.settings.autoplay || viewer.settings.mode === 'play') return;
  if (prefersStill()) showStep(viewer, viewer.settings.step ?? END);
  else viewer.playback.play();
}

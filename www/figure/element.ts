// The custom element round a figure: its attributes, properties and events.
import { html, render } from 'lit-html';
import { letteredFromCanonical } from '../engine/canonical.ts';
import { init } from '../engine/load.ts';
import { canonicalRows } from '../engine/setup.ts';
import { END } from '../engine/timeline.ts';
import type { Answer, PuzzleName } from '../generated/types.ts';
import { figureWords } from '../i18n/figure.ts';
import {
  ATTRIBUTES,
  Attributes,
  type Requests,
  readAttributes,
  type Settings,
} from './attributes.ts';
import { adoptDivs } from './divs.ts';
import type { Figure } from './figure.ts';
import type { Interaction } from './interaction.ts';
import { Screen } from './screen.ts';
import { langAround, prefersStill } from './surroundings.ts';

/** What one kind of element is made of. A script carries only what its own definition imports. */
export interface ElementDefinition<Inside extends Figure> {
  tag: string;
  css: string;
  create(host: HTMLElement, settings: Settings): Inside;
  /** Attributes of its own, and how they are read. */
  attributes?: { names: string[]; apply(inside: Inside, read: Attributes): void };
  /** Shows what was given as the board, or why it is none. */
  load(inside: Inside, input: unknown, puzzle: PuzzleName | undefined): void;
  interaction(inside: Inside): Interaction;
}

/** Defines an element, unless there is no DOM or an earlier copy of the script has. */
export function defineElement<Inside extends Figure>(definition: ElementDefinition<Inside>): void {
  if (typeof customElements === 'undefined' || customElements.get(definition.tag)) return;
  const ownAttributes = definition.attributes?.names ?? [];
  // Adopted, because a strict Content-Security-Policy refuses <style> elements.
  const styles = new CSSStyleSheet();
  styles.replaceSync(definition.css);

  class FigureElement extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, ...ownAttributes];
    readonly ready: Promise<void>;
    readonly #root = document.createElement('div');
    #figure: Inside | undefined;
    #screen: Screen | undefined;
    /** The board as it was last given, by the attribute or the property. */
    #input: unknown = '';
    /** What was asked of the element before it was ready. */
    readonly #pending = new Map<string, (figure: Inside) => void>();
    #toldStep = 0;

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
          const message = figureWords[langAround(this)].noWasm;
          render(html`<slot></slot><p class="alert" role="alert">${message}</p>`, this.#root);
        },
      );
    }

    get board(): string[] {
      const setup = this.#figure?.session.drawn;
      return setup ? canonicalRows(setup) : [];
    }

    set board(input: unknown) {
      this.#whenReady('board', (figure) => this.#load(figure, input));
    }

    get answer(): Answer | null {
      return this.#figure?.session.finalAnswer() ?? null;
    }

    get steps(): number {
      return this.#figure?.session.finalStep() ?? 0;
    }

    get step(): number {
      return this.#figure?.session.settledStep() ?? 0;
    }

    /** React 19 sets this in place of the attribute, and to `undefined` when the prop goes. */
    set step(value: number | 'end' | undefined) {
      const step = value === 'end' ? END : Math.max(0, Math.floor(Number(value ?? 0)));
      if (Number.isNaN(step)) throw new TypeError('step must be a number or "end"');
      // As an attribute it holds for the next board, whichever of the two is set first. A prop has to.
      const isProp = Object.keys(this).some((key) => key.startsWith('__react'));
      if (this.#figure && !isProp) this.#whenReady('step', ({ player }) => player.seek({ step }));
      else this.setAttribute('step', step < END ? `${step}` : 'end');
    }

    play(): void {
      this.#whenReady('playback', (figure) => figure.showsSearch && figure.player.play());
    }

    pause(): void {
      this.#whenReady('playback', ({ player }) => player.pause());
    }

    connectedCallback(): void {
      this.#screen?.connect();
    }

    disconnectedCallback(): void {
      this.#screen?.disconnect();
    }

    attributeChangedCallback(name: string, old: string | null, value: string | null): void {
      if (name === 'board') this.#input = value ?? '';
      const figure = this.#figure;
      // The later of an attribute and its property wins.
      this.#pending.delete(name);
      if (!figure || (old === value && name !== 'board' && name !== 'step')) return;
      figure.changes.make(() => this.#apply(figure, name));
    }

    #start(): void {
      const figure = definition.create(this, readAttributes(new Attributes(this))[0]);
      this.#figure = figure;
      figure.changes.subscribe(() => this.#tellStep(figure));
      figure.changes.make(() => {
        for (const name of ['order', 'panels', 'loop', 'speed', 'step-by'])
          this.#apply(figure, name);
        if (this.#input !== '' || !figure.session.state.setup) this.#apply(figure, 'board');
        for (const action of this.#pending.values()) action(figure);
      });
      this.#pending.clear();
      // The parser may not have come to the listing yet.
      const inside = { childList: true, subtree: true, characterData: true };
      new MutationObserver(() => this.#configure(figure)).observe(this, inside);
      this.#root.className = 'root';
      this.#screen = new Screen(this, this.#root, figure, () => definition.interaction(figure));
      if (this.isConnected) this.#screen.connect();
    }

    #tellStep({ session, player }: Inside): void {
      // A board whose search is put off for now keeps its step.
      const step = player.state.moment?.step ?? (session.board ? this.#toldStep : 0);
      if (step === this.#toldStep) return;
      this.#toldStep = step;
      this.dispatchEvent(new Event('step', { bubbles: true }));
    }

    #whenReady(name: string, action: (figure: Inside) => void): void {
      const figure = this.#figure;
      this.#pending.delete(name);
      if (figure) figure.changes.make(() => action(figure));
      else this.#pending.set(name, action);
    }

    /** Hands the figure its settings, and returns what else the attributes ask for. */
    #configure(figure: Inside): Requests {
      const read = new Attributes(this);
      definition.attributes?.apply(figure, read);
      const [settings, requests] = readAttributes(read);
      figure.configure(settings);
      return requests;
    }

    /** Acts on one attribute alone, so that the reader's own choices outlast changes to others. */
    #apply(figure: Inside, name: string): void {
      const { player, session } = figure;
      const { puzzle, options, step, move, grain, queue, loop, speed } = this.#configure(figure);
      if (name === 'board') this.#load(figure, this.#input);
      else if (name === 'puzzle') this.#reread(figure, puzzle);
      else if (name === 'order' || name === 'goal-test') session.setOptions(options);
      else if (name === 'step') player.seek({ step: step ?? 0, move });
      else if (name === 'move') player.seek({ step: player.state.place.step, move });
      else if (name === 'step-by') player.setGrain(grain);
      else if (name === 'panels') figure.showQueue(queue);
      else if (name === 'loop') player.setLoop(loop);
      else if (name === 'speed') player.setSpeed(speed);
      else if (name === 'autoplay' || ownAttributes.includes(name)) autoplay(figure, step);
    }

    /** Reads the present board as the puzzle now named. One that already is that stays as it is. */
    #reread(figure: Inside, puzzle: Requests['puzzle']): void {
      const shown = figure.session.drawn?.puzzle;
      if (!shown) this.#load(figure, this.#input);
      else if ((puzzle ?? shown) !== shown) this.#load(figure, this.board);
    }

    #load(figure: Inside, input: unknown): void {
      const [, { puzzle, step, move }] = readAttributes(new Attributes(this));
      this.#input = input;
      if (puzzle === 'any') figure.open(letteredFromCanonical(input));
      else definition.load(figure, input, puzzle);
      figure.player.seek({ step: step ?? 0, move });
      autoplay(figure, step);
    }
  }

  customElements.define(definition.tag, FigureElement);
  adoptDivs(definition.tag, FigureElement.observedAttributes);
}

/** Starts or stops as the attribute says. Under reduced motion it shows the finished picture. */
function autoplay({ player, state, showsSearch }: Figure, step = END): void {
  player.rest();
  if (!state.settings.autoplay || !showsSearch) return;
  if (prefersStill()) player.seek({ step });
  else player.play();
}

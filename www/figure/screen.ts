import { render } from 'lit-html';
import type { Figure } from './figure.ts';
import type { Interaction } from './interaction.ts';
import { paintPicture } from './picture.ts';
import { BoardPointer } from './pointer.ts';
import { surroundingsOf, watchSurroundings } from './surroundings.ts';
import { layoutView } from './views/layout.ts';

/** After a pause, such as in a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Keeps the shadow root in step with a figure. It does nothing unless something has changed. */
export class Screen {
  readonly #pointer: BoardPointer;
  #connection: AbortController | undefined;
  #domIsStale = false;
  #canvasIsStale = false;
  #frame = 0;
  #lastTime = 0;
  #renderedAt = 0;
  #width = 0;
  #rendered: Interaction | undefined;
  #isUnmeasured = false;

  constructor(
    readonly host: HTMLElement,
    readonly root: HTMLElement,
    readonly figure: Figure,
    readonly interaction: () => Interaction,
  ) {
    this.#pointer = new BoardPointer(figure, interaction);
    figure.changes.subscribe(() => this.#invalidate());
  }

  connect(): void {
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const repaint = (): void => this.#invalidate();
    const resized = new ResizeObserver(([entry]) => {
      this.#width = entry?.contentRect.width ?? 0;
      repaint();
    });
    const scrolled = new IntersectionObserver((entries) => {
      this.figure.session.setPresence(entries.at(-1)?.isIntersecting ? 'seen' : 'unseen');
    });
    resized.observe(this.root);
    scrolled.observe(this.host);
    signal.addEventListener('abort', () => {
      resized.disconnect();
      scrolled.disconnect();
    });
    // The window's zoom changes the pixel density without resizing anything.
    addEventListener('resize', repaint, { signal });
    watchSurroundings(this.host, () => this.#followSurroundings(), signal);
    this.figure.session.setPresence('seen');
    this.#followSurroundings(true);
    this.#draw();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.figure.session.setPresence('gone');
  }

  #followSurroundings(force = false): void {
    const { host, figure, root } = this;
    const { lang, theme, palette, settings } = figure.state;
    const around = surroundingsOf(host, settings.theme);
    if (!force && JSON.stringify(around) === JSON.stringify({ lang, theme, palette })) return;
    root.lang = around.lang;
    root.style.colorScheme = around.theme;
    for (const [name, colour] of Object.entries(around.palette))
      root.style.setProperty(`--${name}`, colour);
    figure.blendIn(around);
  }

  #invalidate(): void {
    this.#canvasIsStale = true;
    if (!this.#domIsStale) queueMicrotask(() => this.#render());
    this.#domIsStale = true;
  }

  #render(): void {
    const now = performance.now();
    // A later frame will do it.
    if (this.#frame && this.#isMoving && now < this.#renderedAt + this.figure.player.wordsLagMs)
      return;
    const wasStale = this.#domIsStale;
    this.#domIsStale = false;
    if (!wasStale || !this.#connection) return;
    this.#renderedAt = now;
    this.#isUnmeasured = true;
    const { rows, cols, zoom } = this.figure.camera.state;
    for (const [name, value] of Object.entries({ rows, cols, zoom })) {
      this.root.style.setProperty(`--${name}`, `${value}`);
    }
    this.#rendered = this.interaction();
    render(layoutView(this.figure, this.#rendered, this.#pointer, this.#width), this.root);
    this.#schedule();
  }

  get #isMoving(): boolean {
    return this.figure.session.state.presence === 'seen' && this.figure.player.needsFrames;
  }

  #schedule(): void {
    if (!this.#connection) return;
    if (!this.#isMoving) this.#lastTime = 0;
    if (this.#canvasIsStale || this.#isMoving)
      this.#frame ||= requestAnimationFrame((time) => this.#onFrame(time));
  }

  #onFrame(time: number): void {
    if (this.#isMoving) {
      this.figure.player.elapse(Math.min(LONGEST_FRAME_MS, time - (this.#lastTime || time)));
      this.#lastTime = time;
    }
    this.#draw();
    this.#frame = 0;
    this.#schedule();
  }

  #draw(): void {
    this.#render();
    const canvases = [...this.root.querySelectorAll('canvas')];
    if (this.#canvasIsStale && canvases[0] && this.#rendered) {
      if (this.#isUnmeasured) this.#measure(canvases[0]);
      paintPicture(canvases, this.figure, this.#rendered);
    }
    this.#canvasIsStale = false;
  }

  #measure(canvas: Element): void {
    this.#isUnmeasured = false;
    const cells = this.root.querySelector('.cells');
    if (!cells) return;
    const { camera } = this.figure;
    const { width, height } = canvas.getBoundingClientRect();
    camera.measure(cells.getBoundingClientRect().width / camera.state.cols, width, height);
    // The rulers are laid out from the measurements.
    this.#render();
  }
}

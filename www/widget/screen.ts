import { render } from 'lit-html';
import { paintPicture } from './picture.ts';
import { BoardPointer } from './pointer.ts';
import { langAround, paletteAround, themeAround, watchSurroundings } from './surroundings.ts';
import type { Viewer } from './viewer.ts';
import { figureView } from './views/figure.ts';

/** After a pause, such as in a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Keeps the shadow root in step with a viewer. It does nothing unless something has changed. */
export class Screen {
  readonly #pointer: BoardPointer;
  #connection: AbortController | undefined;
  #isInView = true;
  #domIsStale = false;
  #canvasIsStale = false;
  #frame = 0;
  #slice: ReturnType<typeof setTimeout> | undefined;
  #lastTime = 0;
  #width = 0;

  constructor(
    readonly host: HTMLElement,
    readonly root: HTMLElement,
    readonly viewer: Viewer,
  ) {
    this.#pointer = new BoardPointer(viewer);
    viewer.listeners.add(() => this.#invalidate());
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
      this.#isInView = entries.at(-1)?.isIntersecting ?? true;
      this.#schedule();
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
    this.#followSurroundings(true);
    this.#draw();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#slice);
    this.#frame = 0;
    this.#slice = undefined;
    this.viewer.session.release();
  }

  #followSurroundings(force = false): void {
    const { host, viewer, root } = this;
    const wanted = viewer.settings.theme;
    const theme = wanted === 'auto' ? themeAround(host) : wanted;
    const around = { lang: langAround(host), theme, palette: paletteAround(host, theme) };
    const before = { lang: viewer.lang, theme: viewer.theme, palette: viewer.palette };
    if (!force && JSON.stringify(around) === JSON.stringify(before)) return;
    Object.assign(viewer, around);
    root.lang = around.lang;
    root.style.colorScheme = theme;
    for (const [name, colour] of Object.entries(around.palette))
      root.style.setProperty(`--${name}`, colour);
    viewer.changed();
  }

  #invalidate(): void {
    this.#canvasIsStale = true;
    if (!this.#domIsStale) queueMicrotask(() => this.#render());
    this.#domIsStale = true;
  }

  #render(): void {
    const wasStale = this.#domIsStale;
    this.#domIsStale = false;
    if (!wasStale || !this.#connection) return;
    const { rows, cols, zoom } = this.viewer.camera;
    for (const [name, value] of Object.entries({ rows, cols, zoom })) {
      this.root.style.setProperty(`--${name}`, `${value}`);
    }
    render(figureView(this.viewer, this.#pointer, this.#width), this.root);
    this.#schedule();
  }

  #schedule(): void {
    if (!this.#connection) return;
    const { playback, session } = this.viewer;
    const isMoving = this.#isInView && playback.needsFrames;
    if (!isMoving) this.#lastTime = 0;
    if (this.#canvasIsStale || isMoving)
      this.#frame ||= requestAnimationFrame((time) => this.#onFrame(time));
    if (this.#isInView && session.hasWork) {
      this.#slice ??= setTimeout(() => {
        this.#slice = undefined;
        session.work();
      });
    }
  }

  #onFrame(time: number): void {
    const { playback } = this.viewer;
    if (this.#isInView && playback.needsFrames) {
      if (playback.elapse(Math.min(LONGEST_FRAME_MS, time - (this.#lastTime || time))))
        this.viewer.changed();
      this.#lastTime = time;
    }
    this.#draw();
    this.#frame = 0;
    this.#schedule();
  }

  #draw(): void {
    this.#render();
    const canvas = this.root.querySelector('canvas');
    const cells = this.root.querySelector('.cells');
    if (this.#canvasIsStale && canvas && cells) {
      this.#measure(canvas, cells);
      paintPicture(canvas, this.viewer);
    }
    this.#canvasIsStale = false;
  }

  #measure(canvas: Element, cells: Element): void {
    const { camera } = this.viewer;
    const { width, height } = canvas.getBoundingClientRect();
    const px = cells.getBoundingClientRect().width / camera.cols;
    if (px === camera.px && width === camera.width && height === camera.height) return;
    Object.assign(camera, { px, width, height });
    // The rulers are laid out from the measurements.
    this.#domIsStale = true;
    this.#render();
  }
}

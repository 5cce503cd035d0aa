import type { Cell } from '../engine/types.ts';
import { clamp } from '../model/clamp.ts';
import { mix, type Point } from '../scene/shapes.ts';
import type { Extent } from '../scene/sheet.ts';

const LARGEST_CELL = 72;

/** Which part of the board is in view. The style sheet sizes the view; this is told the result. */
export class Camera {
  /** 1 shows the whole board. */
  zoom = 1;
  rows = 1;
  cols = 1;
  /** The side of a cell, and the size of the view, in CSS pixels. */
  px = 0;
  width = 0;
  height = 0;
  /** The point of the board at the middle of the view's top edge, which stays put as the view grows. */
  #pin: Point = [0, 0];

  /** The point of the board at the view's top left. */
  get corner(): Point {
    if (this.zoom === 1) return [0, 0];
    const [across, down] = this.#span;
    return [
      clamp(this.#pin[0] - across / 2, 0, this.cols - across),
      clamp(this.#pin[1], 0, this.rows - down),
    ];
  }

  get extent(): Extent {
    const [[x, y], [across, down]] = [this.corner, this.#span];
    return {
      left: Math.floor(x),
      top: Math.floor(y),
      right: Math.min(this.cols, Math.ceil(x + across)),
      bottom: Math.min(this.rows, Math.ceil(y + down)),
    };
  }

  get canZoomIn(): boolean {
    return this.px < LARGEST_CELL - 1;
  }

  /** Starts again from the whole board if its size has changed. */
  frame(rows: number, cols: number): void {
    if (rows !== this.rows || cols !== this.cols) Object.assign(this, { rows, cols, zoom: 1 });
  }

  /** Zooms so that `anchor`, a point of the board, stays where it is. By default that is the middle. */
  zoomBy(factor: number, anchor?: Point): void {
    if (!this.px) return;
    this.pan(0, 0);
    const zoom = Math.max(1, this.zoom * Math.min(factor, Math.max(1, LARGEST_CELL / this.px)));
    const [x, y] = this.#pin;
    this.#pin = mix(anchor ?? [x, y + this.#span[1] / 2], this.#pin, this.zoom / zoom);
    this.px *= zoom / this.zoom;
    this.zoom = zoom;
  }

  /** Moves the board by so many pixels. */
  pan(right: number, down: number): void {
    const [x, y] = this.corner;
    this.#pin = [x + (this.width / 2 - right) / this.px, y - down / this.px];
  }

  /** Pans as little as will bring a cell and its neighbours into view. */
  reveal({ row, col }: Cell): void {
    if (!this.px) return;
    const [[x, y], [across, down]] = [this.corner, this.#span];
    const near = (edge: number, at: number, span: number): number =>
      clamp(edge, at + 2.5 - span, at - 1.5);
    this.#pin = [near(x, col, across) + across / 2, near(y, row, down)];
  }

  /** The size of the view in cells. */
  get #span(): Point {
    return [this.width / this.px, this.height / this.px];
  }
}

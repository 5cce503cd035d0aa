import type { Cell } from '../engine/types.ts';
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
  #centre: Point = [0, 0];

  /** The point of the board at the view's top left. */
  get corner(): Point {
    const [x, y] = this.#clamped(this.#centre);
    return this.zoom > 1 ? [x - this.width / this.px / 2, y - this.height / this.px / 2] : [0, 0];
  }

  get extent(): Extent {
    const [x, y] = this.corner;
    return {
      left: Math.max(0, Math.floor(x)),
      top: Math.max(0, Math.floor(y)),
      right: Math.min(this.cols, Math.ceil(x + this.width / this.px)),
      bottom: Math.min(this.rows, Math.ceil(y + this.height / this.px)),
    };
  }

  get canZoomIn(): boolean {
    return this.px < LARGEST_CELL - 1;
  }

  /** Starts again from the whole board if its size has changed. */
  frame(rows: number, cols: number): void {
    if (rows === this.rows && cols === this.cols) return;
    Object.assign(this, { rows, cols, zoom: 1 });
    this.#centre = [cols / 2, rows / 2];
  }

  /** Zooms so that `anchor`, a point of the board, stays where it is in the view. */
  zoomBy(factor: number, anchor?: Point): void {
    if (!this.px) return;
    const centre = this.#clamped(this.#centre);
    const zoom = Math.max(1, this.zoom * Math.min(factor, Math.max(1, LARGEST_CELL / this.px)));
    this.#centre = mix(anchor ?? centre, centre, this.zoom / zoom);
    this.px *= zoom / this.zoom;
    this.zoom = zoom;
  }

  /** Moves the board by so many pixels. */
  pan(right: number, down: number): void {
    const [x, y] = this.#clamped(this.#centre);
    this.#centre = [x - right / this.px, y - down / this.px];
  }

  /** Pans as little as will bring a cell and its neighbours into view. */
  reveal({ row, col }: Cell): void {
    const [x, y] = this.#centre;
    const near = (centre: number, at: number, pixels: number): number => {
      const reach = Math.max(0, pixels / this.px / 2 - 2);
      return Math.min(at + reach, Math.max(at - reach, centre));
    };
    if (this.px) this.#centre = [near(x, col + 0.5, this.width), near(y, row + 0.5, this.height)];
  }

  #clamped([x, y]: Point): Point {
    const within = (at: number, pixels: number, cells: number): number => {
      const half = pixels / this.px / 2;
      return Math.max(half, Math.min(cells - half, at));
    };
    return [within(x, this.width, this.cols), within(y, this.height, this.rows)];
  }
}

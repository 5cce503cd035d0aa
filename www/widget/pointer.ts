import type { Attempt, Cell, Move, Piece } from '../engine/types.ts';
import { clamp } from '../model/clamp.ts';
import { cellsBetween } from '../model/editor.ts';
import { distance, mix, type Point } from '../scene/shapes.ts';
import { middleOf } from '../scene/sheet.ts';
import type { Viewer } from './viewer.ts';

const SWIPE_PX = 24;
const TAP_PX = 6;

const cellAt = ([x, y]: Point): Cell => ({ row: Math.floor(y), col: Math.floor(x) });
const placeOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];

/** Turns mouse, touch and pen on the board into strokes, swipes, taps, pans and pinches. */
export class BoardPointer {
  /** Where each pointer that is down was last, in the window. */
  readonly #down = new Map<number, Point>();
  #gesture: 'stroke' | 'swipe' | 'pan' | 'pinch' | undefined;
  #pressedAt: Point = [0, 0];
  #lastCell: Cell = { row: 0, col: 0 };
  #origin: Point = [0, 0];

  constructor(readonly viewer: Viewer) {}

  handleEvent(event: PointerEvent | WheelEvent): void {
    const board = event.currentTarget as HTMLElement;
    const { left, top } = board.getBoundingClientRect();
    this.#origin = [left, top];
    if (event instanceof WheelEvent) this.#wheel(event, board);
    else if (event.type === 'pointerdown') this.#press(event, board);
    else if (event.type === 'pointermove') this.#move(event);
    else if (event.type !== 'pointerleave') this.#release(event);
    else if (event.pointerType !== 'touch') this.viewer.point(-1);
  }

  #onBoard([x, y]: Point): Point {
    const { corner, px } = this.viewer.camera;
    return [corner[0] + (x - this.#origin[0]) / px, corner[1] + (y - this.#origin[1]) / px];
  }

  /** The wheel scrolls the page. Only a pinch, or Ctrl with the wheel, on a focused board zooms. */
  #wheel(event: WheelEvent, board: HTMLElement): void {
    if (!event.ctrlKey || !board.matches(':focus')) return;
    event.preventDefault();
    const factor = 2 ** clamp(-event.deltaY / 70, -0.5, 0.5);
    this.viewer.camera.zoomBy(factor, this.#onBoard(placeOf(event)));
    this.viewer.changed();
  }

  #press(event: PointerEvent, board: HTMLElement): void {
    const { viewer } = this;
    const { editor, settings, camera } = viewer;
    if (event.button === 2) return;
    // An event made by a script has no pointer to capture.
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#down.clear();
    this.#pressedAt = placeOf(event);
    this.#down.set(event.pointerId, this.#pressedAt);
    viewer.cursor = undefined;
    if (this.#down.size > 1) {
      this.#gesture = 'pinch';
      editor.cancel();
    } else if (event.button === 1 || settings.mode === 'watch') {
      this.#gesture = 'pan';
    } else if (settings.mode === 'play') {
      this.#gesture = 'swipe';
    } else if (editor.tool === 'pan') {
      this.#gesture = 'pan';
    } else {
      this.#gesture = 'stroke';
      const { row, col } = cellAt(this.#onBoard(this.#pressedAt));
      this.#lastCell = { row: clamp(row, 0, camera.rows - 1), col: clamp(col, 0, camera.cols - 1) };
      viewer.lastCell = this.#lastCell;
      editor.press(this.#lastCell);
    }
  }

  #move(event: PointerEvent): void {
    const { viewer } = this;
    const { camera } = viewer;
    const [before, now] = [this.#down.get(event.pointerId), placeOf(event)];
    if (!before) {
      if (!this.#gesture) viewer.point(this.#entryAt(now));
      return;
    }
    this.#down.set(event.pointerId, now);
    const other = [...this.#down.values()].find((place) => place !== now);
    if (this.#gesture === 'stroke') {
      this.#continueStroke(event);
    } else if (other) {
      camera.zoomBy(
        distance(now, other) / (distance(before, other) || 1),
        this.#onBoard(mix(before, other, 0.5)),
      );
      camera.pan((now[0] - before[0]) / 2, (now[1] - before[1]) / 2);
      viewer.changed();
    } else if (this.#gesture !== 'swipe' && camera.zoom > 1) {
      camera.pan(now[0] - before[0], now[1] - before[1]);
      viewer.changed();
    }
  }

  #continueStroke(event: PointerEvent): void {
    const { camera, editor } = this.viewer;
    const cells: Cell[] = [];
    for (const sample of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = cellAt(this.#onBoard(placeOf(sample)));
      if (cell.row === this.#lastCell.row && cell.col === this.#lastCell.col) continue;
      for (const passed of cellsBetween(this.#lastCell, cell)) cells.push(passed);
      this.#lastCell = cell;
    }
    // Nothing is drawn on the part of a zoomed board that cannot be seen.
    const { top, left, bottom, right } = camera.extent;
    const seen = cells.filter(
      ({ row, col }) => row >= top && row < bottom && col >= left && col < right,
    );
    if (seen.length) editor.drag(seen);
  }

  #release(event: PointerEvent): void {
    const { viewer } = this;
    if (!this.#down.delete(event.pointerId) || this.#down.size) return;
    const gesture = this.#gesture;
    this.#gesture = undefined;
    const place = placeOf(event);
    const travelled = distance(this.#pressedAt, place);
    if (gesture === 'stroke') {
      viewer.editor.release();
    } else if (event.type !== 'pointerup') {
      return;
    } else if (gesture === 'swipe') {
      viewer.tryMove(travelled < SWIPE_PX ? this.#offerAt(place) : this.#swiped(place));
    } else if (gesture === 'pan' && travelled < TAP_PX) {
      // A moving figure without controls still has to be stoppable.
      if (!viewer.settings.controls && viewer.settings.autoplay) viewer.togglePlay();
      else viewer.point(this.#entryAt(place));
    }
  }

  #swiped([x, y]: Point): Attempt | undefined {
    const [right, down] = [x - this.#pressedAt[0], y - this.#pressedAt[1]];
    const sideways: Move = right > 0 ? 'right' : 'left';
    const move = Math.abs(right) > Math.abs(down) ? sideways : down > 0 ? 'down' : 'up';
    return this.viewer.game?.offers.find((attempt) => attempt.move === move);
  }

  #offerAt(place: Point): Attempt | undefined {
    const reach = Math.max(0.6, SWIPE_PX / this.viewer.camera.px);
    // A move that is refused where the robot stands is picked by the cell that is in its way.
    const pieceOf = ({ to, refusal, blocker }: Attempt): Piece =>
      refusal === 'cannot_move' && blocker ? { ...to, cell: blocker } : to;
    return this.#nearest(place, this.viewer.game?.offers ?? [], pieceOf, reach);
  }

  #entryAt(place: Point): number {
    const { search } = this.viewer.session;
    const entries = this.viewer.entriesOn(cellAt(this.#onBoard(place)));
    return (search && this.#nearest(place, entries, (entry) => search.piece(entry), 2)) ?? -1;
  }

  #nearest<T>(place: Point, items: T[], pieceOf: (item: T) => Piece, reach: number): T | undefined {
    const kind = this.viewer.session.search?.kind;
    if (!kind) return undefined;
    const away = (item: T): number => distance(this.#onBoard(place), middleOf(kind, pieceOf(item)));
    return items.filter((item) => away(item) < reach).sort((a, b) => away(a) - away(b))[0];
  }
}

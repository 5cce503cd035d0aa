// Paints one picture after another on a canvas. Of a large board, only what has changed is painted.
import { paintShapes } from './canvas.ts';
import { PATCH, type Path, type Point, type Shape } from './shapes.ts';

/** What lay over the pixels of each canvas's last picture: the still shapes as text, and the others. */
const overlays = new WeakMap<object, { still: string; moving: Path[] }>();

/** `scale` and `corner` are as for `paintShapes`. */
export function repaint(
  pen: CanvasRenderingContext2D,
  shapes: readonly Shape[],
  scale: number,
  corner: Point,
): void {
  const { width, height } = pen.canvas;
  const [ground, ...over] = shapes as [Shape?, ...Path[]];
  const layer = ground && 'pixels' in ground ? ground : undefined;
  const moving = over.filter((it) => it.within);
  const still = layer
    ? JSON.stringify([width, height, scale, corner, over.filter((it) => !it.within)])
    : '';
  const last = overlays.get(pen);
  overlays.set(pen, { still, moving });
  pen.save();
  if (layer?.patches && still === last?.still) {
    const { patches, at, cols } = layer;
    const changed = new Path2D();
    // In whole pixels, with a rim for the smoothing.
    const add = (x: number, y: number, side: number): void => {
      const size = Math.ceil(side * scale) + 3;
      const edge = (cells: number): number => Math.floor(cells * scale) - 1;
      changed.rect(edge(x - corner[0]), edge(y - corner[1]), size, size);
    };
    for (const first of patches)
      add(at[0] + (first % cols), at[1] + Math.floor(first / cols), PATCH);
    for (const { within } of [...last.moving, ...moving]) {
      const [[x, y], reach] = within as [Point, number];
      add(x - reach, y - reach, 2 * reach);
    }
    pen.clip(changed);
  }
  pen.clearRect(0, 0, width, height);
  paintShapes(pen, shapes, scale, corner);
  pen.restore();
}

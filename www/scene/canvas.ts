// Paints shapes on a canvas.
import {
  BASELINE,
  FONT,
  GAP_PER_DASH,
  PATCH,
  type Pixels,
  type Point,
  type Shape,
} from './shapes.ts';

/** For each canvas, the last layer of pixels that was painted on it. */
const layers = new WeakMap<object, HTMLCanvasElement>();

/** `scale` is in canvas pixels a cell, and `corner` is the point at the canvas's top left. */
export function paintShapes(
  pen: CanvasRenderingContext2D,
  shapes: readonly Shape[],
  scale: number,
  corner: Point,
  font = (size: number): string => `600 ${size}px ${FONT}`,
  align: CanvasTextAlign = 'center',
): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.textAlign = align;
  let fontSize = 0;
  for (const shape of shapes) {
    if ('text' in shape) {
      // Written in canvas pixels, because browsers round or refuse font sizes below one pixel.
      pen.resetTransform();
      pen.globalAlpha = 1;
      if (shape.size !== fontSize) pen.font = font(shape.size * scale);
      fontSize = shape.size;
      pen.fillStyle = shape.fill;
      const y = shape.at[1] + shape.size * BASELINE;
      pen.fillText(shape.text, (shape.at[0] - corner[0]) * scale, (y - corner[1]) * scale);
      continue;
    }
    pen.setTransform(scale, 0, 0, scale, -corner[0] * scale, -corner[1] * scale);
    if ('pixels' in shape) {
      paintPixels(pen, shape, scale);
      continue;
    }
    const path = new Path2D(shape.d);
    pen.globalAlpha = shape.alpha ?? 1;
    if (shape.fill) {
      pen.fillStyle = shape.fill;
      pen.fill(path);
    }
    if (shape.stroke) {
      pen.strokeStyle = shape.stroke;
      pen.lineWidth = shape.width ?? 0;
      pen.setLineDash(shape.dash ? [shape.dash, shape.dash * GAP_PER_DASH] : []);
      pen.stroke(path);
    }
  }
  pen.resetTransform();
}

function paintPixels(
  pen: CanvasRenderingContext2D,
  { pixels, at, cols, patches }: Pixels,
  scale: number,
): void {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), cols);
  const scratch = layers.get(pen) ?? document.createElement('canvas');
  layers.set(pen, scratch);
  if (scratch.width !== image.width) scratch.width = image.width;
  if (scratch.height !== image.height) scratch.height = image.height;
  const scratchPen = scratch.getContext('2d');
  if (!patches) scratchPen?.putImageData(image, 0, 0);
  for (const first of patches ?? [])
    scratchPen?.putImageData(image, 0, 0, first % cols, Math.floor(first / cols), PATCH, PATCH);
  pen.globalAlpha = 1;
  // Cells keep hard edges, except where several must share one pixel.
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(scratch, ...at);
}

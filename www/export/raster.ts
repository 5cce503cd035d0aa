// Paints pictures on a canvas, for PNG and GIF files.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Job } from '../engine/slices.ts';
import { paintShapes } from '../scene/canvas.ts';
import type { Point } from '../scene/shapes.ts';
import { CODE_FONT } from './code.ts';
import { framesOf } from './frames.ts';
import type { Frame, Picture, Subject } from './picture.ts';

/** The one index of a GIF's palette that has no colour: "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

function paint(picture: Picture, density: number): CanvasRenderingContext2D {
  const size = { width: picture.width * density, height: picture.height * density };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.fillStyle = picture.background;
  pen.fillRect(0, 0, size.width, size.height);
  for (const { at, scale, shapes, clip, isCode } of picture.layers) {
    pen.save();
    if (clip) {
      const left = (at[0] + clip.left * scale) * density;
      const top = (at[1] + clip.top * scale) * density;
      pen.beginPath();
      pen.rect(
        left,
        top,
        (clip.right - clip.left) * scale * density,
        (clip.bottom - clip.top) * scale * density,
      );
      pen.clip();
    }
    const corner: Point = [-at[0] / scale, -at[1] / scale];
    if (isCode)
      paintShapes(pen, shapes, scale * density, corner, (size) => `${size}px ${CODE_FONT}`, 'left');
    else paintShapes(pen, shapes, scale * density, corner);
    pen.restore();
  }
  return pen;
}

export function pngOf(picture: Picture): Promise<Blob> {
  return new Promise((resolve, reject) => {
    paint(picture, 2).canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('the picture is too large')),
    );
  });
}

export function* gifOf(subject: Subject): Job<Blob> {
  const frames = framesOf(subject);
  // Small boards have numbers to keep sharp; large ones are flat cells, and would only grow.
  const density =
    subject.excerpt ||
    (subject.timeline.setup.tiles.length <= 150 && (frames[0] as Frame).draw().width < 600)
      ? 2
      : 1;
  const imageOf = (frame: Frame): ImageData => {
    const pen = paint(frame.draw(), density);
    return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  };

  // One palette for all frames, so that what has not changed keeps its index.
  const samples: Uint32Array[] = [];
  for (const share of [0.1, 0.3, 0.7, 1]) {
    const image = imageOf(frames[Math.floor(share * (frames.length - 1))] as Frame);
    samples.push(new Uint32Array(image.data.buffer).filter((_, i) => i % 5 === 0));
    yield 0;
  }
  const sampled = new Uint32Array(samples.reduce((sum, sample) => sum + sample.length, 0));
  samples.forEach((sample, i) => {
    sampled.set(sample, i * sample.length);
  });
  const colours = quantize(new Uint8Array(sampled.buffer), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, i) => colours[i] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, frame] of frames.entries()) {
    yield index / frames.length;
    const { data, width, height } = imageOf(frame);
    const indices = applyPalette(data, colours);
    const changes = indices.slice();
    for (let i = 0; before && i < indices.length; i++)
      if (indices[i] === before[i]) changes[i] = UNCHANGED;
    const first = before
      ? { transparent: true, transparentIndex: UNCHANGED }
      : { palette, repeat: 0 };
    gif.writeFrame(changes, width, height, { ...first, delay: frame.ms, dispose: KEEP_FRAME });
    before = indices;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}

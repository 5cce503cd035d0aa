// Paints a figure's present state on its canvas.
import { memo } from '../model/memo.ts';
import { drawCursor } from '../scene/board.ts';
import { paintShapes } from '../scene/canvas.ts';
import { drawMove } from '../scene/moves.ts';
import { drawSearch, drawSetup } from '../scene/search.ts';
import { Sheet } from '../scene/sheet.ts';
import type { Face } from './face.ts';
import type { Figure } from './figure.ts';
import { prefersStill } from './surroundings.ts';

/** Fresh megabytes for every frame of a huge board would cost more than filling them does. */
const reusedPixels = memo((length: number) => new Int32Array(length));

export function paintPicture(canvas: HTMLCanvasElement, figure: Figure, { game }: Face): void {
  const { camera, shown, pointed, focus } = figure;
  const { palette, remark } = figure.state;
  const { setup, guest } = figure.session.state;
  const view = camera.state;
  const pen = canvas.getContext('2d');
  if (!setup || !pen || !view.width || !view.height) return;

  const sheet = new Sheet(setup, palette, {
    px: view.px,
    isSearch: shown !== undefined,
    extent: camera.extent,
    allocate: reusedPixels,
  });
  const { grain, attempt, run } = figure.player.state;
  const motion = prefersStill() ? { attempt: 1, run: Math.floor(run) } : { attempt, run };
  if (game) {
    game.draw(sheet, motion.attempt);
  } else {
    if (shown) drawSearch(sheet, shown.timeline, { ...shown, ...motion, grain, pointed });
    else drawSetup(sheet);
    const marked = (shown && guest?.mark(shown.moment)) ?? remark?.illegal;
    if (marked) drawMove(sheet, marked, false, 1);
    if (focus) drawCursor(sheet, focus);
  }

  const width = Math.max(1, Math.round(view.width * devicePixelRatio));
  const height = Math.max(1, Math.round(view.height * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  paintShapes(pen, sheet.shapes, (view.px * width) / view.width, camera.corner);
}

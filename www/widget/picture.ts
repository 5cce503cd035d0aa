// Paints the viewer's present state on its canvas.
import { drawCursor } from '../scene/board.ts';
import { paintShapes } from '../scene/canvas.ts';
import { drawGame } from '../scene/game.ts';
import { drawMove } from '../scene/moves.ts';
import { AT_REST, drawSearch, drawSetup } from '../scene/search.ts';
import { Sheet } from '../scene/sheet.ts';
import { prefersStill } from './surroundings.ts';
import type { Viewer } from './viewer.ts';

/** Fresh megabytes for every frame of a huge board would cost more than filling them does. */
let pixels = new Int32Array();

function reusePixels(length: number): typeof pixels {
  if (pixels.length !== length) pixels = new Int32Array(length);
  return pixels;
}

export function paintPicture(canvas: HTMLCanvasElement, viewer: Viewer): void {
  const { session, camera, playback, game, remark, cursor } = viewer;
  const { setup, search, moment } = session;
  const pen = canvas.getContext('2d');
  if (!setup || !pen || !camera.width || !camera.height) return;

  const sheet = new Sheet(setup, viewer.palette, camera.px, camera.extent);
  sheet.allocate = reusePixels;
  const motion = prefersStill() ? { ...AT_REST, run: Math.floor(playback.run) } : playback;
  if (game) drawGame(sheet, game, motion.attempt);
  else if (search && moment) drawSearch(sheet, search, moment, motion, viewer.pointed);
  else drawSetup(sheet);
  if (remark?.illegal && !game) drawMove(sheet, remark.illegal, false, 1);
  if (cursor && !game) drawCursor(sheet, cursor);

  const width = Math.max(1, Math.round(camera.width * devicePixelRatio));
  const height = Math.max(1, Math.round(camera.height * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.clearRect(0, 0, width, height);
  paintShapes(pen, sheet.shapes, (camera.px * width) / camera.width, camera.corner);
}

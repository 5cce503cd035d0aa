// Paints a figure's present state on its canvas.
import { drawCursor } from '../scene/board.ts';
import { drawFaults } from '../scene/faults.ts';
import { repaint } from '../scene/repaint.ts';
import { withRulers } from '../scene/rulers.ts';
import { drawSetup } from '../scene/search.ts';
import { Sheet } from '../scene/sheet.ts';
import type { Figure } from './figure.ts';
import type { Interaction } from './interaction.ts';
import { prefersStill } from './surroundings.ts';

const NO_MARKS = { move: undefined, cells: [], repeats: [] };

/** `canvases` has one for each panel. */
export function paintPicture(
  canvases: HTMLCanvasElement[],
  figure: Figure,
  { game }: Interaction,
): void {
  const { camera, shown, focus } = figure;
  const { palette, remark } = figure.state;
  const setup = figure.session.drawn;
  const { otherSearch } = figure.session.state;
  const { attempt, run } = figure.player.state;
  const isMidway = attempt < 1 || run % 1 > 0;
  const motion =
    isMidway && prefersStill() ? { attempt: 1, run: Math.floor(run) } : { attempt, run };
  const panels = figure.panels(motion);
  const marks = (shown && otherSearch?.marksAt(shown.moment)) ?? NO_MARKS;
  for (const [index, canvas] of canvases.entries()) {
    const panel = panels?.[index];
    const pen = canvas.getContext('2d');
    const { layer, extent } = panel ?? {};
    const view = extent ? canvas.getBoundingClientRect() : camera.state;
    const outer = extent && withRulers(extent);
    const px = outer ? view.width / (outer.right - outer.left) : camera.state.px;
    if (!setup || !pen || !view.width || !view.height) return;

    const framing = { px, layer, isSearch: !!panel && !extent, canvas };
    const sheet = new Sheet(setup, palette, { ...framing, extent: extent ?? camera.extent });
    if (game) game.draw(sheet, motion.attempt);
    else (panel?.draw ?? drawSetup)(sheet);
    if (!game && !extent) drawFaults(sheet, { ...marks, move: marks.move ?? remark?.illegal });
    if (focus && !game) drawCursor(sheet, focus);

    const width = Math.max(1, Math.round(view.width * devicePixelRatio));
    const height = Math.max(1, Math.round(view.height * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    repaint(
      pen,
      sheet.shapes,
      (px * width) / view.width,
      outer ? [outer.left, outer.top] : camera.corner,
    );
  }
}

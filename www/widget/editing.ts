// Edit mode: its keys, and strokes of the pointer.
import { turnStart } from '../engine/edit.ts';
import { allMarks, canTurn, cellsOf, markWords, sameCell } from '../engine/spec.ts';
import type { Gesture, Interaction, Shortcut } from '../figure/interaction.ts';
import { ARROWS, searchShortcuts, zoomShortcut } from '../figure/keys.ts';
import { cellAt } from '../figure/pointer.ts';
import type { Cell } from '../generated/types.ts';
import type { Tool } from '../model/editor.ts';
import { pinPlace } from '../scene/board.ts';
import { distance, type Point } from '../scene/shapes.ts';
import { centreOf, MIN_DETAILED_CELL } from '../scene/sheet.ts';
import { toolsView } from './views/tools.ts';
import type { Widget } from './widget.ts';

/** How near to its middle a mark's badge is taken hold of, in pixels. */
const BADGE_PX = 13;

export function editInteraction(widget: Widget): Interaction {
  const { tool } = widget.editor;
  const handles = handlesOn(widget);
  const grab: Interaction['grab'] = (at, cell, isTouch) => {
    const { px } = widget.camera.state;
    const badge =
      px < MIN_DETAILED_CELL && handles.find((it) => distance(it.at, at) * px < BADGE_PX);
    if (badge) return stroke(widget, badge.cell, isTouch, at);
    // Any other finger scrolls the page, unless it has the brush.
    const isHeld = handles.some((it) => sameCell(it.cell, cell));
    return !isTouch || tool === 'brush' || isHeld ? stroke(widget, cell, isTouch) : undefined;
  };
  return {
    tool: tool === 'pan' || tool === 'brush' ? tool : 'draw',
    shortcuts: [
      ...searchShortcuts(widget, { play: ['P'], step: [',', '.'], cursor: ARROWS }),
      ...editShortcuts(widget),
      zoomShortcut(widget),
    ],
    toolbar: toolsView(widget),
    ...(tool !== 'pan' && {
      grab,
      tap: (cell) => stroke(widget, cell, true).end([0, 0]),
      grips: handles.map(({ at }) => at),
    }),
  };
}

/** The marked cells, each with the point at which it is taken: its badge, on a board of tiny cells. */
function handlesOn({ narrator, camera }: Widget): { cell: Cell; at: Point }[] {
  if (!narrator) return [];
  const { setup, spec } = narrator;
  const { px } = camera.state;
  const cells = [...(setup.start ? cellsOf(spec, setup.start) : []), ...setup.marks];
  const place = (at: Point): Point =>
    px < MIN_DETAILED_CELL && px > 0 ? pinPlace(setup, px, at) : at;
  return cells.flatMap((cell) => (cell ? { cell, at: place(centreOf(cell)) } : []));
}

function editShortcuts(widget: Widget): Shortcut[] {
  const words = widget.ownWords.keys;
  const history: Shortcut = [
    words.history,
    ['Ctrl+Z', 'Ctrl+Y', 'Ctrl+Shift+Z'],
    (i) => widget.edit((editor) => editor.travel(i ? 'redo' : 'undo')),
  ];
  const spec = widget.narrator?.spec;
  if (!spec) return [history];
  const use = (tool: Tool | undefined): void =>
    widget.edit((editor) => {
      widget.putCursor(widget.state.cursor, true);
      editor.press(widget.state.cursor, tool);
      editor.release();
    });
  const marks = allMarks(spec);
  const things = marks.map((mark) => markWords(spec, mark, widget.state.lang).thing);
  const letters = marks.map(({ letter }) => letter);
  const place: Shortcut = [words.place(things), letters, (i) => use(marks[i]?.name)];
  const turn = (): void => widget.edit((editor) => editor.apply(turnStart));
  return [
    [words.wall, ['Space', 'Enter'], () => use(widget.editor.tool === 'pan' ? 'wall' : undefined)],
    ...(marks.length > 0 ? [place] : []),
    ...(canTurn(spec) ? [[words.turnStart, ['T'], turn] satisfies Shortcut] : []),
    history,
  ];
}

/** A finger edits only once it moves or lifts, since it may be the first of a pinch. */
function stroke(
  { editor, camera, player }: Widget,
  pressed: Cell,
  waits: boolean,
  heldAt?: Point,
): Gesture {
  let last = pressed;
  let hasBegun = false;
  const { place } = player.state;
  const [x, y] = centreOf(pressed);
  const [fromX, fromY] = heldAt ?? centreOf(pressed);
  const begin = (): void => {
    if (!hasBegun) editor.press(pressed, heldAt && 'wall');
    hasBegun = true;
  };
  if (!waits) begin();
  return {
    move(through) {
      begin();
      const cells = through
        .map((at) => cellAt([at[0] + x - fromX, at[1] + y - fromY]))
        .flatMap((cell) => {
          const passed = sameCell(cell, last) ? [] : cellsBetween(last, cell);
          last = cell;
          return passed;
        });
      // Nothing is drawn on the part of a zoomed board that cannot be seen.
      const { top, left, bottom, right } = camera.extent;
      const seen = cells.filter(
        ({ row, col }) => row >= top && row < bottom && col >= left && col < right,
      );
      if (seen.length) editor.drag(seen);
    },
    end(at) {
      if (at) begin();
      editor.release();
    },
    cancel() {
      editor.cancel();
      if (hasBegun) player.seek(place);
    },
  };
}

/** Every cell on the way from one cell to another, so that a fast drag leaves no gap. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const count = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: count + 1 }, (_, i) => ({
    row: Math.round(from.row + ((to.row - from.row) * i) / count),
    col: Math.round(from.col + ((to.col - from.col) * i) / count),
  }));
}

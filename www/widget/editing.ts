// Edit mode: its keys, and strokes of the pointer.
import { turnStart } from '../engine/edit.ts';
import { allMarks, canTurn, markWords, sameCell } from '../engine/spec.ts';
import type { Face, Gesture, Shortcut } from '../figure/face.ts';
import { ARROWS, searchShortcuts, zoomShortcut } from '../figure/keys.ts';
import { cellAt } from '../figure/pointer.ts';
import type { Cell } from '../generated/types.ts';
import type { Tool } from '../model/editor.ts';
import { toolsView } from './views/tools.ts';
import type { Widget } from './widget.ts';

export function editFace(widget: Widget): Face {
  const { tool } = widget.editor;
  return {
    tool: tool === 'pan' ? tool : 'draw',
    shortcuts: [
      ...searchShortcuts(widget, { play: ['P'], step: [',', '.'], cursor: ARROWS }),
      ...editShortcuts(widget),
      zoomShortcut(widget),
    ],
    grab: tool === 'pan' ? undefined : (_, cell) => stroke(widget, cell),
    toolbar: toolsView(widget),
  };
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
  const turn = (): void => widget.edit((editor) => editor.apply(turnStart));
  return [
    [words.wall, ['Space', 'Enter'], () => use('wall')],
    [words.place(things), marks.map(({ letter }) => letter), (i) => use(marks[i]?.name)],
    ...(canTurn(spec) ? [[words.turnStart, ['T'], turn] satisfies Shortcut] : []),
    history,
  ];
}

function stroke({ editor, camera }: Widget, pressed: Cell): Gesture {
  let last = pressed;
  editor.press(pressed);
  return {
    move(through) {
      const cells = through.map(cellAt).flatMap((cell) => {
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
    end: () => editor.release(),
    cancel: () => editor.cancel(),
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

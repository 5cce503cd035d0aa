// `<bfs-puzzle>`: the figure, with editing, play and the forgiving reader on top.
import { blank } from '../engine/edit.ts';
import { readSetup } from '../engine/read.ts';
import { defineFigure } from '../figure/define-figure.ts';
import { defineElement } from '../figure/element.ts';
import type { Interaction } from '../figure/interaction.ts';
import { watchInteraction } from '../figure/keys.ts';
import { PUZZLE_NAMES, type PuzzleName, type Setup } from '../generated/types.ts';
import { Workspace } from '../model/workspace.ts';
import { editInteraction } from './editing.ts';
import { playInteraction } from './playing.ts';
import css from './styles/index.css';
import { reviewView } from './views/game.ts';
import { Widget } from './widget.ts';

const BLANK_SIDE = 5;

const widgets = new WeakMap<Element, Widget>();

/** The inside of an element that is ready. It is for our own pages, and no public interface. */
export function widgetOf(element: Element): Widget | undefined {
  return widgets.get(element);
}

/** `workspaceFor` lets a page hand an element its own workspace. Any other element makes one. */
export function defineWidget(workspaceFor?: (element: Element) => Workspace | undefined): void {
  // Only a page has a present puzzle. Any other element reads a board by its attributes alone.
  const lent = new WeakMap<Widget, Workspace | undefined>();
  defineElement<Widget>({
    tag: 'bfs-puzzle',
    css,
    create(host, settings) {
      const onEdited = (): boolean => host.dispatchEvent(new Event('change', { bubbles: true }));
      const workspace = workspaceFor?.(host);
      const widget = new Widget(settings, workspace ?? new Workspace({ histories: {} }), onEdited);
      lent.set(widget, workspace);
      widgets.set(host, widget);
      return widget;
    },
    attributes: {
      names: ['mode'],
      apply: (widget, read) =>
        widget.setMode(read.choice('mode', 'watch', 'play', 'edit') ?? 'watch'),
    },
    load: (widget, input, puzzle) =>
      widget.editor.bring(boardIn(widget, input, puzzle, lent.get(widget)?.state.puzzle)),
    interaction: faceOf,
  });
}

/** For a post, in which one script has to serve every figure. */
export function defineBothElements(): void {
  defineWidget();
  defineFigure(css, boardOrError);
}

export function faceOf(widget: Widget): Interaction {
  const { position } = widget;
  if (position) return playInteraction(widget, position);
  if (widget.isReviewing) return { ...watchInteraction(widget), footer: reviewView(widget) };
  return widget.mode === 'edit' ? editInteraction(widget) : watchInteraction(widget);
}

function boardIn(
  { mode }: Widget,
  input: unknown,
  puzzle?: PuzzleName,
  inHand?: PuzzleName,
): Setup | Error {
  return input === '' && mode === 'edit'
    ? blank(puzzle ?? PUZZLE_NAMES[0], BLANK_SIDE, BLANK_SIDE)
    : boardOrError(input, puzzle, inHand);
}

function boardOrError(input: unknown, puzzle?: PuzzleName, inHand?: PuzzleName): Setup | Error {
  try {
    return readSetup(input, puzzle, inHand);
  } catch (problem) {
    return problem instanceof Error ? problem : new Error(String(problem));
  }
}

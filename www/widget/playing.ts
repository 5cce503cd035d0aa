// Play mode: its keys, swipes and taps.
import { sameCell, specOf } from '../engine/spec.ts';
import type { Gesture, Interaction, Shortcut } from '../figure/interaction.ts';
import { ARROWS, zoomShortcut } from '../figure/keys.ts';
import { nearest } from '../figure/pointer.ts';
import type { Attempt, Move, Piece, Setup } from '../generated/types.ts';
import type { Position } from '../model/game.ts';
import { drawGame } from '../scene/game.ts';
import { distance, type Point } from '../scene/shapes.ts';
import { middleOf } from '../scene/sheet.ts';
import { gameView } from './views/game.ts';
import type { Widget } from './widget.ts';

const ARROW_MOVES: Move[] = ['left', 'right', 'up', 'down'];
const CORNER_MOVES: Move[] = ['up_left', 'up_right', 'down_left', 'down_right'];
const SWIPE_PX = 24;

export function playInteraction(widget: Widget, position: Position): Interaction {
  return {
    tool: 'play',
    shortcuts: [...gameShortcuts(widget, position), zoomShortcut(widget)],
    grab: (at) => swipeOrTap(widget, at),
    grips: [middleOf(specOf(widget.session.board as Setup), position.piece, false)],
    game: {
      controls: gameView(widget, position),
      draw: (sheet, progress) => drawGame(sheet, position, progress),
    },
  };
}

function go(widget: Widget, wanted: Move | undefined): void {
  widget.tryMove((attempts) => attempts.find(({ move }) => move === wanted));
}

function gameShortcuts(widget: Widget, { attempts }: Position): Shortcut[] {
  const words = widget.ownWords.keys;
  const turn = (aboutFirst: boolean) => (i: number) =>
    widget.tryMove((all, { piece }) =>
      all.find(
        ({ move, turn }) =>
          move === (i ? 'cw' : 'ccw') && sameCell(turn?.pivot, piece.cell) === aboutFirst,
      ),
    );
  const turns: Shortcut[] = [
    [words.turnFirst, ['Q', 'W'], turn(true)],
    [words.turnLast, ['A', 'S'], turn(false)],
  ];
  const corners: Shortcut = [words.corners, [...'QWAS'], (i) => go(widget, CORNER_MOVES[i])];
  const commands = ['undo', 'restart', 'giveHint'] as const;
  return [
    [words.go, ARROWS, (i) => go(widget, ARROW_MOVES[i])],
    ...(attempts.some((attempt) => attempt.turn) ? turns : []),
    ...(attempts.some(({ move }) => CORNER_MOVES.includes(move)) ? [corners] : []),
    [words.game, ['Z', 'R', 'H'], (i) => widget.playTurn((game) => game[commands[i] ?? 'undo']())],
  ];
}

function swipeOrTap(widget: Widget, from: Point): Gesture {
  const swipe = SWIPE_PX / widget.camera.state.px;
  // A move that is refused where the robot stands is picked by the cell that is in its way.
  const pieceOf = ({ to, refusal, blocker }: Attempt): Piece =>
    refusal === 'cannot_move' && blocker ? { ...to, cell: blocker } : to;
  return {
    end(at) {
      if (!at) return;
      const right = at[0] - from[0];
      const down = at[1] - from[1];
      if (distance(from, at) < swipe) {
        widget.tryMove((attempts) => nearest(widget, at, attempts, pieceOf, Math.max(0.6, swipe)));
      } else if (Math.abs(right) > Math.abs(down)) {
        go(widget, right > 0 ? 'right' : 'left');
      } else {
        go(widget, down > 0 ? 'down' : 'up');
      }
    },
  };
}

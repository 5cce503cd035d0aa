// The controls of play mode.
import { html } from 'lit-html';
import { textButton, type View } from '../../figure/views/parts.ts';
import type { Move } from '../../generated/types.ts';
import { isHinted, type Position } from '../../model/game.ts';
import type { Widget } from '../widget.ts';

const SIGNS: Record<Move, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  cw: '↻',
  ccw: '↺',
};

export function gameView(widget: Widget, position: Position): View {
  const { narrator, ownWords } = widget;
  const { isWon, moves } = position;
  const words = ownWords.game;
  const best = position.best < 0 ? (narrator?.answer(-1) ?? '') : words.best(position.best);
  const showBest = (): void =>
    widget.act(
      () => widget.game.revealBest(),
      () => best,
    );
  // Refused moves have buttons too, since pressing one is how the reader learns why.
  const buttons = position.attempts.map((attempt, index) => {
    const { move, turn, refusal } = attempt;
    const name = narrator?.moveName(attempt);
    return html`<button class="move ${refusal ? 'refused' : ''} ${isHinted(position, attempt) ? 'hinted' : ''}"
      title=${name} aria-label=${name} aria-disabled=${isWon} @click=${() => widget.tryMove((all) => all[index])}>
      ${SIGNS[move]}${turn ? html`<small>${narrator?.cell(turn.pivot)}</small>` : ''}
    </button>`;
  });
  return html`<div class="bar moves" role="group" aria-label=${words.options}>${buttons}</div>
    <div class="bar score">
      <b>${words.moves(moves)}</b>
      ${textButton(position.showsBest || isWon ? best : words.showBest, showBest)}
      <div class="group">
        ${textButton(words.hint, () => widget.playTurn((game) => game.giveHint()), !isWon)}
        ${textButton(ownWords.tools.undo, () => widget.playTurn((game) => game.undo()), moves > 0)}
        ${textButton(words.restart, () => widget.playTurn((game) => game.restart()), moves > 0)}
      </div>
    </div>`;
}

// The controls of play mode.
import { html } from 'lit-html';
import type { Move } from '../../engine/types.ts';
import type { Game } from '../../model/game.ts';
import type { Viewer } from '../viewer.ts';
import { textButton, type View } from './parts.ts';

const SIGNS: Record<Move, string> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  cw: '↻',
  ccw: '↺',
};

export function gameView(viewer: Viewer, game: Game): View {
  const { narrator, session } = viewer;
  const words = viewer.words.game;
  const isWon = game.remaining === 0;
  const best = (session.answer ?? -1) < 0 ? viewer.answerText : words.best(session.answer ?? 0);
  const rewind = (label: string, moves: number): View =>
    textButton(label, () => viewer.playTurn(() => game.rewind(moves)), game.moves > 0);
  const showBest = (): void =>
    viewer.act(
      () => {
        game.showsBest = true;
      },
      () => best,
    );
  // Refused moves have buttons too, since pressing one is how the reader learns why.
  const moves = (session.search?.attemptsFrom(game.piece) ?? []).map((attempt, index) => {
    const { move, turn, refusal } = attempt;
    const name = narrator?.moveName(attempt);
    const offer = game.offers[index];
    return html`<button class="move ${refusal ? 'refused' : ''} ${offer && offer === game.hint ? 'hinted' : ''}"
      title=${name} aria-label=${name} aria-disabled=${isWon} @click=${() => viewer.tryMove(offer)}>
      ${SIGNS[move]}${turn ? html`<small>${narrator?.cell(turn.pivot)}</small>` : ''}
    </button>`;
  });
  return html`<div class="bar moves" role="group" aria-label=${words.options}>${moves}</div>
    <div class="bar score">
      <b>${words.moves(game.moves)}</b>
      ${textButton(game.showsBest || isWon ? best : words.showBest, showBest)}
      <div class="group">
        ${textButton(words.hint, () => viewer.playTurn(() => game.giveHint()), !isWon)}
        ${rewind(viewer.words.tools.undo, game.moves - 1)}
        ${rewind(words.restart, 0)}
      </div>
    </div>`;
}

import { widgetWords } from '../i18n/widget.ts';
import { isHinted, type Position } from './game.ts';
import type { Narrator } from './narrate.ts';

/** How a game stands, in one sentence. */
export function narrateGame(narrator: Narrator, position: Position): string {
  const words = widgetWords[narrator.lang].game;
  const { goal } = narrator.puzzleWords;
  const { last, remaining, moves, best } = position;
  if (position.isWon) {
    return moves === best ? words.perfect(goal, best) : words.won(goal, moves, best);
  }
  if (last?.attempt.refusal) return `${narrator.move(last)}.`;
  const hint = position.attempts.find((attempt) => isHinted(position, attempt));
  if (hint) return words.nextMove(narrator.moveName(hint));
  if (remaining < 0 && (position.askedForHint || moves > 0)) {
    return (best < 0 ? words.unsolvable : words.stuck)(goal);
  }
  return last ? `${narrator.move(last)}.` : words.begin(goal);
}

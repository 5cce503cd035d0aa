// The reader's own game, as shapes.
import { covers } from '../engine/setup.ts';
import type { Attempt } from '../engine/types.ts';
import type { Game } from '../model/game.ts';
import { drawGoalCell, drawGoalLetter, drawRobot } from './board.ts';
import { drawMove, drawMoveRule, endsDuring } from './moves.ts';
import { drawRoute } from './route.ts';
import { drawGround } from './search.ts';
import { along, angleTo, arc, arrowhead, disc, line } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** `progress` is how far the last move has got, from 0 to 1. */
export function drawGame(sheet: Sheet, game: Game, progress: number): void {
  const { last, piece } = game;
  drawGround(sheet);
  drawGoalCell(sheet);
  const moving = last && !last.attempt.refusal && progress < 1 ? last : undefined;
  const trail = game.trail.slice(0, moving ? -1 : undefined);
  drawRoute(
    sheet,
    trail.map((visited) => sheet.middle(visited)),
    sheet.colours.muted,
  );
  if (last && (moving || last.attempt.passes_goal)) drawMoveRule(sheet, last.attempt);
  drawRobot(sheet, moving ? endsDuring(sheet, moving, progress) : sheet.ends(piece), 'R');
  const places = [piece, ...game.offers.map(({ to }) => to)];
  drawGoalLetter(
    sheet,
    places.some((place) => covers(sheet.kind, place, sheet.setup.goal)),
  );
  if (moving) return;
  if (last?.attempt.refusal) drawMove(sheet, last, false, progress);
  for (const attempt of game.offers) if (!attempt.refusal) drawOffer(sheet, game, attempt);
}

/** A button on the place that a legal move leads to. */
function drawOffer(sheet: Sheet, game: Game, attempt: Attempt): void {
  const { accent, cell } = sheet.colours;
  const hinted = attempt === game.hint;
  const at = sheet.middle(attempt.to);
  const radius = sheet.atLeast(sheet.kind.poses.length > 1 ? 0.19 : 0.25, 4) * (hinted ? 1.2 : 1);
  const width = sheet.atLeast(0.035, 1.2);
  sheet.path(disc(at, radius), { fill: hinted ? accent : cell, stroke: accent, width });
  const size = radius / 2;
  const heading = angleTo(sheet.middle(game.piece), at);
  let glyph: string;
  if (attempt.turn) {
    const sign = attempt.move === 'cw' ? 1 : -1;
    const end = heading - sign * 0.3;
    const middle = end - sign * 2.2;
    glyph = arc(at, size, middle - sign * 2.2, middle) + arc(at, size, middle, end);
    glyph += arrowhead(along(at, end, size), end + sign * 1.2, size * 0.8);
  } else {
    const tip = along(at, heading, size);
    glyph = line(along(at, heading, -size), tip) + arrowhead(tip, heading, size);
  }
  sheet.path(glyph, { stroke: hinted ? cell : accent, width });
}

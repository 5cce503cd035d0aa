// What is pointed at in a solution's own search.
import type { Piece } from '../generated/types.ts';
import type { BoardMarks } from '../model/user-search.ts';
import { drawMove } from './moves.ts';
import { capsule, type Point, tile } from './shapes.ts';
import { centreOf, type Sheet } from './sheet.ts';
import { stateOutline } from './states.ts';

/** The size of a badge's text. */
const BADGE = 0.22;

export function drawFaults(sheet: Sheet, { move, cells, repeats, hasFault }: BoardMarks): void {
  const ring = { stroke: sheet.colours.ink, width: sheet.atLeast(0.04, 2), dash: 0.09 };
  for (const cell of cells) sheet.path(tile(centreOf(cell), 0.46, 0.1), ring);
  const fill = sheet.colours[hasFault ? 'refused' : 'muted'];
  for (const { piece, times } of repeats)
    if (sheet.shows(piece)) drawTimes(sheet, piece, times, fill);
  if (move && sheet.shows(move.from)) drawMove(sheet, move, false, 1);
}

/** A badge above the state's own number, or in its place where a cell has no room for both. */
function drawTimes(sheet: Sheet, piece: Piece, times: number, fill: string): void {
  const { cell } = sheet.colours;
  const [x, y] = sheet.middle(piece);
  if (sheet.canRead(BADGE)) {
    const text = `×${times}`;
    const end = (side: number): Point => [x + side * BADGE * (0.3 * text.length - 0.4), y - 0.32];
    sheet.path(capsule(end(-1), end(1), 0.62 * BADGE), { fill });
    sheet.label(text, end(0), BADGE, cell);
  } else {
    const isSmall = sheet.isLong || sheet.isSplit;
    sheet.path(isSmall ? stateOutline(sheet, piece) : tile([x, y], 0.47, 0.1), { fill });
    sheet.label(`${times}`, [x, y], Math.min(0.5, 1.4 / `${times}`.length), cell);
  }
}

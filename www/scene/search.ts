// A moment of the search, as shapes.
import { Search } from '../engine/search.ts';
import { goalOf } from '../engine/setup.ts';
import { addsUp, covers, hasGoal, sameCell, startLetter } from '../engine/spec.ts';
import { countOf, type Moment, type Timeline } from '../engine/timeline.ts';
import type { Piece } from '../generated/types.ts';
import type { Grain } from '../model/place.ts';
import { AT_REST, type Motion } from '../model/player.ts';
import { keyOf } from '../model/run.ts';
import {
  drawCells,
  drawGridLines,
  drawMarkCells,
  drawMarkLetters,
  drawRobot,
  robotRadius,
} from './board.ts';
import { drawLetters } from './ground.ts';
import { drawMove, drawMoveArrow, drawMoveRule, drawRefusal, endsDuring } from './moves.ts';
import { cover, drawPixels, type Kept } from './pixels.ts';
import { drawRoute } from './route.ts';
import { capsule, type Paint } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { StatesInView, stateOutline } from './states.ts';
import { drawStops, stopsOf } from './stops.ts';

/** A moment, and how it is shown. */
export interface Shot extends Partial<Motion> {
  moment: Moment;
  grain: Grain;
  /** An entry whose path from the start is shown. */
  pointed?: number | undefined;
}

const MAX_ROUTE_AS_LINE = 1000;

/** A board on its own. */
export function drawSetup(sheet: Sheet): void {
  drawGround(sheet);
  drawMarkCells(sheet);
  if (sheet.setup.start) drawRobot(sheet, sheet.ends(sheet.setup.start), startLetter(sheet.spec));
  drawMarkLetters(sheet, () => false);
  drawLetters(sheet, () => false);
}

/** The cells and walls. Returns the layer of pixels, where the board is drawn as one. */
export function drawGround(sheet: Sheet, timeline?: Timeline, moment?: Moment): Kept | undefined {
  if (sheet.detailed) {
    drawCells(sheet);
    return undefined;
  }
  const layer = drawPixels(sheet, timeline, moment);
  drawGridLines(sheet);
  return layer;
}

export function drawSearch(sheet: Sheet, timeline: Timeline, shot: Shot): void {
  const { moment, grain, pointed = -1, run = AT_REST.run } = shot;
  const layer = drawGround(sheet, timeline, moment);
  const solution = (moment.ended && timeline.arrival?.path) || [];
  const route = pointed < 0 ? solution : timeline.entries.pathTo(pointed);
  const isRoad = sheet.spec.has_costs && route.length <= MAX_ROUTE_AS_LINE;
  const road = isRoad ? stopsOf(timeline, route) : [];
  const paved = road.map(({ piece }) => piece.cell);
  const states = layer ? undefined : new StatesInView(sheet, timeline, moment, paved);
  states?.drawShapes();
  drawMarkCells(sheet);
  const hasCurrent = !moment.ended && moment.current >= 0 && grain !== 'depth';
  if (hasCurrent) drawTried(sheet, timeline, shot);

  const routeColour = pointed < 0 ? sheet.colours.robot : sheet.colours.ink;
  if (layer && route.length > MAX_ROUTE_AS_LINE) {
    cover(sheet, layer, timeline.entries, route, routeColour);
  } else if (!isRoad) {
    drawRoute(
      sheet,
      route.map((entry) => timeline.entries.piece(entry)),
      routeColour,
    );
  }

  states?.drawNumbers(isRoad ? [] : route, routeColour);
  drawStops(sheet, road, routeColour);

  const hasLeft = solution.length > 1 && run > 0;
  if (sheet.setup.start && !sheet.spec.has_costs)
    drawStart(sheet, timeline, sheet.setup.start, hasLeft);
  if (hasLeft) drawRunner(sheet, timeline, solution, run);
  if (hasCurrent) drawCurrent(sheet, timeline, moment);
  const isCrossed = hasCurrent && moment.tried.some(({ attempt }) => attempt.passes_goal);
  const pieces = states?.entries.map((entry) => timeline.entries.piece(entry)) ?? [];
  drawMarkLetters(
    sheet,
    (cell) =>
      (isCrossed && sameCell(cell, goalOf(sheet.setup))) ||
      paved.length > 0 ||
      pieces.some((piece) => covers(sheet.spec, piece, cell)),
  );
  const taken = new Set(pieces.map(keyOf));
  drawLetters(sheet, (cell) => taken.has(keyOf({ cell, layer: 0 })));
  // A solution's own sums are not seen, and ours would pass for them.
  if (addsUp(sheet.spec) && timeline instanceof Search) states?.drawSums();
}

function drawStart(sheet: Sheet, timeline: Timeline, start: Piece, hasLeft: boolean): void {
  const entry = timeline.entryOf(start);
  const count = entry < 0 ? 0 : countOf(timeline, entry);
  // A count that includes the start is written on it.
  const isCounted = entry >= 0 && (count !== 0 || sheet.spec.start_count !== 0);
  const text = isCounted && sheet.detailed ? `${count}` : startLetter(sheet.spec);
  if (sheet.shows(start)) drawRobot(sheet, sheet.ends(start), text, !hasLeft);
}

/** A ring round the state that has just left the queue. */
function drawCurrent(sheet: Sheet, timeline: Timeline, { current }: Moment): void {
  const piece = timeline.entries.piece(current);
  if (!sheet.shows(piece)) return;
  const ends = sheet.ends(piece);
  const margin = sheet.atLeast(0.04, 2);
  const ring =
    (sheet.isSplit || sheet.spec.has_costs || !hasGoal(sheet.spec)) && sheet.detailed
      ? stateOutline(sheet, piece, margin)
      : capsule(...ends, robotRadius(sheet, ends) + margin);
  const within: Paint['within'] = [ends[0], sheet.atLeast(3, 12)];
  sheet.path(ring, { stroke: sheet.colours.accent, width: sheet.atLeast(0.06, 2.5), within });
}

/** The moves tried from the current state: the last one in full, or all of them as arrows. */
function drawTried(sheet: Sheet, timeline: Timeline, shot: Shot): void {
  const { moment, grain, attempt: progress = AT_REST.attempt } = shot;
  const { accent, muted } = sheet.colours;
  const from = timeline.entries.piece(moment.current);
  if (grain === 'move') {
    const last = moment.tried.at(-1);
    if (last && [from, last.attempt.to].some((it) => sheet.shows(it)))
      drawMove(sheet, { from, attempt: last.attempt }, last.is_new, progress);
  } else if (sheet.detailed) {
    for (const { attempt, is_new } of moment.tried) {
      if (!sheet.shows(attempt.refusal || !sheet.isLong ? from : attempt.to)) continue;
      if (attempt.passes_goal) drawMoveRule(sheet, attempt);
      if (attempt.refusal) drawRefusal(sheet, attempt, sheet.atLeast(0.11, 4));
      else if (!sheet.isLong)
        drawMoveArrow(sheet, { from, attempt }, is_new ? accent : muted, is_new);
      // Eight arrows round a two-cell robot would be a tangle, so what it finds glows instead.
      else if (is_new)
        sheet.path(stateOutline(sheet, attempt.to, 0.07), { fill: accent, alpha: 0.25 });
    }
  }
}

/** The robot after `run` moves of a path, which need not be a whole number. */
export function drawRunner(
  given: Sheet,
  timeline: Timeline,
  solution: readonly number[],
  run: number,
): void {
  const sheet = given.spec.has_costs ? given.whole : given;
  const made = Math.min(Math.floor(run), solution.length - 1);
  const from = timeline.entries.piece(solution[made] as number);
  if (!sheet.shows(from)) return;
  const next = solution[made + 1];
  const attempt = next === undefined ? undefined : timeline.attemptTo(next);
  if (attempt && run > made) drawMoveRule(sheet, attempt);
  const ends = attempt ? endsDuring(sheet, { from, attempt }, run - made) : sheet.ends(from);
  const ahead = solution[Math.min(Math.ceil(run), solution.length - 1)] as number;
  // A road has its costs on its corners and its end.
  if (!sheet.spec.has_costs) drawRobot(sheet, ends, `${countOf(timeline, ahead)}`);
  else if (attempt) drawRobot(sheet, ends, '', false);
}

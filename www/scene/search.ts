// A moment of the search, as shapes.
import type { Search } from '../engine/search.ts';
import { covers } from '../engine/setup.ts';
import type { Moment } from '../model/moment.ts';
import {
  drawCells,
  drawGoalCell,
  drawGoalLetter,
  drawGridLines,
  drawRobot,
  robotRadius,
} from './board.ts';
import { drawMove, drawMoveArrow, drawMoveRule, drawRefusal, endsDuring } from './moves.ts';
import { drawPixels, shadeRoute } from './pixels.ts';
import { drawRoute } from './route.ts';
import { capsule, type Pixels } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { StatesInView, stateOutline } from './states.ts';

export interface Motion {
  /** How far the move being tried has got, from 0 to 1. */
  attempt: number;
  /** How many moves of the shortest path the robot has made, once the search has ended. */
  run: number;
}

export const AT_REST: Motion = { attempt: 1, run: Number.POSITIVE_INFINITY };

const MAX_ROUTE_AS_LINE = 1000;

/** A board on its own. */
export function drawSetup(sheet: Sheet): void {
  drawGround(sheet);
  drawGoalCell(sheet);
  if (sheet.setup.start) drawRobot(sheet, sheet.ends(sheet.setup.start), 'R');
  drawGoalLetter(sheet, false);
}

/** The cells and walls. Returns the layer of pixels, where the board is drawn as one. */
export function drawGround(sheet: Sheet, search?: Search, moment?: Moment): Pixels | undefined {
  if (sheet.detailed) {
    drawCells(sheet);
    return undefined;
  }
  const layer = drawPixels(sheet, search, moment);
  drawGridLines(sheet);
  return layer;
}

/** `pointed` is an entry whose path from the start is shown, or -1. */
export function drawSearch(
  sheet: Sheet,
  search: Search,
  moment: Moment,
  motion = AT_REST,
  pointed = -1,
): void {
  const layer = drawGround(sheet, search, moment);
  const states = layer ? undefined : new StatesInView(sheet, search, moment);
  states?.drawShapes();
  drawGoalCell(sheet);
  const hasCurrent = !moment.ended && moment.current >= 0 && moment.grain !== 'depth';
  if (hasCurrent) drawTried(sheet, search, moment, motion.attempt);

  const solution = moment.ended ? search.solution() : [];
  const route = pointed < 0 ? solution : search.pathTo(pointed);
  const routeColour = pointed < 0 ? sheet.colours.robot : sheet.colours.ink;
  if (layer && route.length > MAX_ROUTE_AS_LINE) {
    shadeRoute(sheet, layer, search, route, routeColour);
  } else {
    drawRoute(
      sheet,
      route.map((entry) => sheet.middle(search.piece(entry))),
      routeColour,
    );
  }

  states?.drawNumbers(route, routeColour);

  const hasLeft = solution.length > 1 && motion.run > 0;
  drawRobot(sheet, sheet.ends(search.piece(0)), 'R', !hasLeft);
  if (hasLeft) drawRunner(sheet, search, solution, motion.run);
  if (hasCurrent) drawCurrent(sheet, search, moment);
  const isOnGoal = (entry: number): boolean =>
    covers(sheet.kind, search.piece(entry), sheet.setup.goal);
  const isCrossed = hasCurrent && moment.tried.some(({ attempt }) => attempt.passes_goal);
  drawGoalLetter(sheet, isCrossed || (states?.entries.some(isOnGoal) ?? false));
}

/** A ring round the state that has just left the queue. */
function drawCurrent(sheet: Sheet, search: Search, { current }: Moment): void {
  const ends = sheet.ends(search.piece(current));
  const ring = capsule(...ends, robotRadius(sheet, ends) + sheet.atLeast(0.04, 2));
  sheet.path(ring, { stroke: sheet.colours.accent, width: sheet.atLeast(0.06, 2.5) });
}

/** The moves tried from the current state: the last one in full, or all of them as arrows. */
function drawTried(sheet: Sheet, search: Search, moment: Moment, progress: number): void {
  const { accent, muted } = sheet.colours;
  const from = search.piece(moment.current);
  if (moment.grain === 'move') {
    const last = moment.tried.at(-1);
    if (last) drawMove(sheet, { from, attempt: last.attempt }, last.is_new, progress);
  } else if (sheet.detailed) {
    for (const { attempt, is_new } of moment.tried) {
      if (attempt.passes_goal) drawMoveRule(sheet, attempt);
      if (attempt.refusal) drawRefusal(sheet, attempt, sheet.atLeast(0.11, 4));
      else if (sheet.kind.poses.length === 1)
        drawMoveArrow(sheet, { from, attempt }, is_new ? accent : muted, is_new);
      // Eight arrows round a two-cell robot would be a tangle, so what it finds glows instead.
      else if (is_new)
        sheet.path(stateOutline(sheet, attempt.to, 0.07), { fill: accent, alpha: 0.25 });
    }
  }
}

function drawRunner(sheet: Sheet, search: Search, solution: number[], run: number): void {
  const made = Math.min(Math.floor(run), solution.length - 1);
  const from = search.piece(solution[made] as number);
  const next = solution[made + 1];
  const attempt = next === undefined ? undefined : search.attemptTo(next);
  if (attempt && run > made) drawMoveRule(sheet, attempt);
  const ends = attempt ? endsDuring(sheet, { from, attempt }, run - made) : sheet.ends(from);
  drawRobot(sheet, ends, `${Math.min(Math.ceil(run), solution.length - 1)}`);
}

// A moment of the search, as shapes.
import type { Search } from '../engine/search.ts';
import { covers } from '../engine/setup.ts';
import type { Moment } from '../model/moment.ts';
import { drawCells, drawGoal, drawGridLines, drawRobot, robotRadius } from './board.ts';
import { drawMove, drawMoveArrow, drawMoveRule, drawRefusal, endsDuring } from './moves.ts';
import { drawPixels, shadeRoute, shadeVisited } from './pixels.ts';
import { drawRoute } from './route.ts';
import { capsule, type Pixels } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { drawStates, entriesInView, labelState, stateOutline } from './states.ts';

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
  drawGoal(sheet, false);
  if (sheet.setup.start) drawRobot(sheet, sheet.ends(sheet.setup.start), 'R');
}

/** The cells and walls. Returns the layer of pixels, where the board is drawn as one. */
export function drawGround(sheet: Sheet): Pixels | undefined {
  if (sheet.detailed) {
    drawCells(sheet);
    return undefined;
  }
  const layer = drawPixels(sheet);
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
  const { ink, robot, cell } = sheet.colours;
  const layer = drawGround(sheet);
  const entries = layer ? [] : entriesInView(sheet, search, moment.visited);
  if (layer) shadeVisited(sheet, layer, search, moment);
  else drawStates(sheet, search, moment, entries);

  const solution = moment.ended ? search.solution() : [];
  const isPointing = pointed >= 0 && pointed < moment.visited;
  const route = isPointing ? search.pathTo(pointed) : solution;
  const routeColour = isPointing ? ink : robot;
  if (layer && route.length > MAX_ROUTE_AS_LINE) {
    shadeRoute(sheet, layer, search, route, routeColour);
  } else {
    drawRoute(
      sheet,
      route.map((entry) => sheet.middle(search.piece(entry))),
      routeColour,
    );
  }
  for (const entry of entries) {
    const [piece, depth] = [search.piece(entry), search.depth(entry)];
    const onRoute = route[depth] === entry;
    if (onRoute) {
      const paint = { fill: cell, stroke: routeColour, width: sheet.atLeast(0.05, 1.5) };
      sheet.path(stateOutline(sheet, piece), paint);
    }
    if (entry > 0) labelState(sheet, piece, depth, onRoute ? routeColour : ink);
  }

  const hasLeft = solution.length > 1 && motion.run > 0;
  drawRobot(sheet, sheet.ends(search.piece(0)), 'R', !hasLeft);
  if (hasLeft) drawRunner(sheet, search, solution, motion.run);
  const onGoal = (entry: number): boolean =>
    covers(sheet.kind, search.piece(entry), sheet.setup.goal);
  drawGoal(sheet, entries.some(onGoal));
  if (!moment.ended && moment.current >= 0 && moment.grain !== 'depth') {
    drawCurrent(sheet, search, moment, motion.attempt);
  }
}

/** The state that has just left the queue, and the moves tried from it. */
function drawCurrent(sheet: Sheet, search: Search, moment: Moment, progress: number): void {
  const { accent, muted } = sheet.colours;
  const from = search.piece(moment.current);
  const ends = sheet.ends(from);
  const ring = capsule(...ends, robotRadius(sheet, ends) + sheet.atLeast(0.05, 2));
  sheet.path(ring, { stroke: accent, width: sheet.atLeast(0.075, 2.5) });
  if (moment.grain === 'move') {
    const last = moment.tried.at(-1);
    if (last) drawMove(sheet, { from, attempt: last.attempt }, last.is_new, progress);
  } else if (sheet.detailed) {
    for (const { attempt, is_new } of moment.tried) {
      if (attempt.passes_goal) drawMoveRule(sheet, attempt);
      if (attempt.refusal) drawRefusal(sheet, attempt, 0.11);
      else drawMoveArrow(sheet, { from, attempt }, is_new ? accent : muted, is_new);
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

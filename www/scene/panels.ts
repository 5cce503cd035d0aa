// What each view shows, as panels that the element and the pictures lay out in their own ways.
import { answerText } from '../engine/answer.ts';
import { attemptsFrom } from '../engine/moves.ts';
import { addsUp, cellsOf, hasGoal, sameCell } from '../engine/spec.ts';
import { END, momentAtStep, type Timeline } from '../engine/timeline.ts';
import type { Attempt, Cell, Piece, Spec } from '../generated/types.ts';
import { capitalised } from '../i18n/search.ts';
import type { Narrator } from '../model/narrate.ts';
import { hasCounts, isModelled, pieceOf, type Run, wrongMove } from '../model/run.ts';
import { KINDS } from '../model/run-link.ts';
import { entryOfAnswer, routesOf } from '../model/run-route.ts';
import { RunTimeline } from '../model/run-timeline.ts';
import { drawMarkCells, drawMarkLetters, drawRobot } from './board.ts';
import { drawLetters } from './ground.ts';
import { drawMove } from './moves.ts';
import { drawRulers } from './rulers.ts';
import { drawGround, drawRunner, drawSearch, type Shot } from './search.ts';
import type { Extent, Sheet } from './sheet.ts';
import { drawStop, StatesInView, stateOutline } from './states.ts';
import { drawStops, type Stop, stopsOf } from './stops.ts';

export const VIEWS = ['search', 'path', 'moves', 'distances', 'compare'] as const;
export type ViewName = (typeof VIEWS)[number];

/** A flood has no path, and sums make no table of distances. */
export function hasView(spec: Spec, view: ViewName): boolean {
  return view === 'path' ? hasGoal(spec) : view !== 'distances' || !addsUp(spec);
}

export interface Scene {
  readonly view: ViewName;
  /** The right search or, for `path`, its path. */
  readonly timeline: Timeline;
  readonly narrator: Narrator;
  readonly order: string;
  /** Whether each layer of the search has a board of its own. */
  readonly isApart: boolean;
  /** The wrong search, for `compare`. */
  readonly run?: Run | undefined;
}

export interface Panel {
  readonly title?: string;
  readonly notes?: string[];
  /** The colour of its title. */
  readonly tone?: 'goal' | 'refused';
  readonly layer?: number | undefined;
  /** A part of the board. Such a panel shows one robot and no search, and draws its own rulers. */
  readonly extent?: Extent;
  draw(sheet: Sheet): void;
}

export function panelsOf(scene: Scene, shot: Shot): Panel[] {
  const { view, timeline, run } = scene;
  if (view === 'moves') return movePanels(scene, subjectOf(scene, shot));
  if (view === 'compare' && run) return comparePanels(scene, run);
  const { path } = timeline;
  if (path) return [{ draw: (sheet) => drawPath(sheet, timeline, path, shot) }];
  return layerPanels(scene, (sheet) =>
    (view === 'distances' ? drawTable : drawSearch)(sheet, timeline, shot),
  );
}

/** One board, or a titled one for each layer. */
export function layerPanels(
  { view, narrator, isApart }: Pick<Scene, 'view' | 'narrator' | 'isApart'>,
  draw: Panel['draw'],
): Panel[] {
  const isTable = view === 'distances';
  const { layers } = narrator.puzzleWords;
  if (!isTable && !(isApart && layers.length > 1)) return [{ draw }];
  return layers.map((name, layer) => ({
    title: isTable ? `dist${name && `[${layer}] ${name}`}` : capitalised(name),
    layer,
    draw,
  }));
}

/** What the panels show, in one sentence. */
export function sentenceOf(scene: Scene, shot: Shot): string {
  const { view, timeline, narrator, run } = scene;
  const { views } = narrator.words;
  if (view === 'moves') return views.moves(narrator.state(subjectOf(scene, shot)));
  if (view !== 'compare' || !run) return narrator.moment(timeline, shot.moment, shot.grain);
  const { kind, from, to } = run.divergence ?? {};
  const places = new Set([from, to].flatMap((it) => (it ? narrator.state(pieceOf(it)) : [])));
  return kind ? `${views.slips[KINDS.indexOf(kind)]}: ${[...places].join(' → ')}.` : '';
}

/** The state that leaves the queue next, or else the last. */
function subjectOf({ timeline }: Scene, { moment }: Shot): Piece {
  const next = timeline.momentAt(timeline.tickOf(moment.step) + 1);
  return timeline.entries.piece(next.current);
}

function movePanels({ narrator, order }: Scene, from: Piece): Panel[] {
  const { setup, spec, words } = narrator;
  if (setup.puzzle === 'any') return [];
  const attempts = attemptsFrom(setup, order, from);
  const cells = attempts.flatMap(({ to, blocker }) => [...cellsOf(spec, to), blocker ?? from.cell]);
  const rows = cells.map(({ row }) => row);
  const cols = cells.map(({ col }) => col);
  const extent = {
    top: Math.max(0, Math.min(...rows)),
    left: Math.max(0, Math.min(...cols)),
    bottom: Math.min(setup.rows, Math.max(...rows) + 1),
    right: Math.min(setup.cols, Math.max(...cols) + 1),
  };
  const offset = (at: Cell): string =>
    `(${[at.row - from.cell.row, at.col - from.cell.col].map((it) => (it > 0 ? `+${it}` : it)).join(', ')})`;
  const offsets = ({ to, turn }: Attempt): string[] => {
    const landing = cellsOf(spec, to).find((cell) => !sameCell(cell, turn?.pivot)) as Cell;
    if (turn)
      return [
        `${words.views.landing} ${offset(landing)}`,
        `${words.views.swept} ${offset(turn.swept)}`,
      ];
    return sameCell(landing, from.cell) ? [] : [offset(landing)];
  };
  return attempts.map((attempt) => {
    const { refusal, blocker = from.cell, to } = attempt;
    const outcome = refusal
      ? capitalised(narrator.refusal(refusal, blocker))
      : `→ ${narrator.state(to)}`;
    return {
      title: `${refusal ? '✕' : '✓'} ${capitalised(narrator.moveName(attempt))}`,
      notes: [...offsets(attempt), outcome],
      tone: refusal ? 'refused' : 'goal',
      extent,
      draw(sheet) {
        drawBoard(sheet);
        drawRobot(sheet, sheet.ends(from), '');
        drawMove(sheet, { from, attempt }, true, 1);
        drawMarkLetters(sheet, () => true);
        drawLetters(sheet, () => false);
        drawRulers(sheet, narrator.origin);
      },
    };
  });
}

function comparePanels({ timeline, narrator }: Scene, run: Run): Panel[] {
  const { arrival } = timeline;
  const { words, spec } = narrator;
  const hasRoutes = hasGoal(spec);
  const drawEnd = (sheet: Sheet, of: Timeline): void =>
    drawSearch(sheet, of, { moment: momentAtStep(of, END), grain: 'dequeue' });
  const move = wrongMove(run);
  const { kind, from, to } = run.divergence ?? {};
  const fault = kind === 'stopped_early' ? from : (to ?? from);
  const routes = routesOf(run);
  const theirs = run.entries.map(
    ({ state }, entry): Stop => ({
      piece: pieceOf(state),
      count: routes.totals[entry] as number,
    }),
  );
  const route: Stop[] = [];
  for (let at = entryOfAnswer(run, routes) ?? -1; at >= 0; at = routes.parents[at] as number)
    route.push(theirs[at] as Stop);
  route.reverse();
  const reached = route.at(-1)?.count ?? run.answer;
  const notes = [
    reached !== run.answer && words.views.returnsAt(answerText(run.answer), +reached),
    !hasCounts(run) && !isModelled(run) && hasRoutes && words.views.depths,
  ].filter((note) => note !== false);
  const wrong = (sheet: Sheet): void => {
    const { muted, refused } = sheet.colours;
    if (hasRoutes) drawBoard(sheet);
    else drawEnd(sheet, new RunTimeline(run));
    drawMarkLetters(sheet, () => true);
    // A route says more than all the states round it.
    for (const { piece, count } of route.length || !hasRoutes ? [] : theirs.toReversed())
      drawStop(sheet, piece, count, muted, false);
    drawStops(sheet, route, refused);
    if (move) drawMove(sheet, move, true, 1);
    else if (fault)
      sheet.path(stateOutline(sheet, pieceOf(fault), 0.08), {
        stroke: refused,
        width: sheet.atLeast(0.07, 3),
      });
  };
  const right = (sheet: Sheet): void => {
    drawBoard(sheet);
    // Under the stops, since in a small cell the goal's letter would hide the answer.
    drawMarkLetters(sheet, () => true);
    drawStops(sheet, stopsOf(timeline, arrival?.path ?? [0]), sheet.colours.goal);
  };
  return [
    {
      title: `${words.views.wrong}: ${run.ending === 'returned' ? answerText(run.answer) : '–'}`,
      notes,
      tone: 'refused',
      draw: wrong,
    },
    {
      title: `${words.views.right}: ${answerText(timeline.answer ?? -1)}`,
      tone: 'goal',
      draw: hasRoutes ? right : (sheet) => drawEnd(sheet, timeline),
    },
  ];
}

function drawBoard(sheet: Sheet): void {
  drawGround(sheet);
  drawMarkCells(sheet);
}

function drawPath(
  sheet: Sheet,
  timeline: Timeline,
  path: readonly number[],
  { moment, attempt = 1 }: Shot,
): void {
  drawBoard(sheet);
  drawStops(sheet, stopsOf(timeline, path), sheet.colours.robot, moment.step + 1);
  drawRunner(sheet, timeline, path, Math.max(0, moment.step - 1 + attempt));
  drawMarkLetters(sheet, () => true);
}

function drawTable(sheet: Sheet, timeline: Timeline, { moment }: Shot): void {
  if (!drawGround(sheet, timeline, moment)) new StatesInView(sheet, timeline, moment).drawTable();
  drawMarkCells(sheet);
  drawMarkLetters(sheet, () => true);
}

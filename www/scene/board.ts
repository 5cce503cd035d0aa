// The board itself: cells, walls, the robot and the marks.

import type { Board } from '../engine/lettered.ts';
import { sameCell, startLetter } from '../engine/spec.ts';
import type { Cell, Piece } from '../generated/types.ts';
import { drawTiles } from './ground.ts';
import { box, capsule, disc, distance, mix, type Point, tile } from './shapes.ts';
import { centreOf, type Sheet } from './sheet.ts';

const MIN_RULED_CELL = 7;

export function drawCells(sheet: Sheet): void {
  const { top, left, bottom, right } = sheet.extent;
  sheet.path(box([left, top], right - left, bottom - top), { fill: sheet.colours.cell });
  drawGridLines(sheet);
  drawTiles(sheet);
}

export function drawGridLines(sheet: Sheet): void {
  if (sheet.px < MIN_RULED_CELL) return;
  const { top, left, bottom, right } = sheet.extent;
  let d = '';
  for (let row = top + 1; row < bottom; row++) d += `M${left} ${row}H${right}`;
  for (let col = left + 1; col < right; col++) d += `M${col} ${top}V${bottom}`;
  sheet.path(d, { stroke: sheet.colours.line, width: (sheet.detailed ? 1 : 0.4) / sheet.px });
}

export function robotRadius(sheet: Sheet, ends: [Point, Point]): number {
  if (!sheet.detailed) return sheet.atLeast(0.5, 3);
  return distance(...ends) ? 0.22 : sheet.isSplit ? 0.27 : 0.32;
}

/** The robot with its two ends anywhere, or only its outline where it has left. */
export function drawRobot(sheet: Sheet, ends: [Point, Point], text: string, solid = true): void {
  const { robot, cell } = sheet.colours;
  const radius = robotRadius(sheet, ends);
  const width = sheet.atLeast(0.045, 1.5);
  sheet.path(capsule(...ends, radius), { fill: solid ? robot : cell, stroke: robot, width });
  if (sheet.detailed) {
    const size = Math.min(
      sheet.atLeast(sheet.isSplit ? 0.28 : 0.32, 10),
      (sheet.isSplit ? 0.58 : 1.1) / text.length,
    );
    const [x, y] = mix(...ends, 0.5);
    // An upright robot is narrower than a long number.
    const spill = size * 0.3 * (text.length - 1);
    if (spill + size * 0.4 > radius)
      sheet.path(capsule([x - spill, y], [x + spill, y], size * 0.6), {
        fill: solid ? robot : cell,
      });
    sheet.label(text, [x, y], size, solid ? cell : robot);
  } else if (text === startLetter(sheet.spec)) {
    drawPin(sheet, mix(...ends, 0.5), text, robot);
  }
}

/** The marks that are on the board. The goal has a colour of its own. */
function marksOn({ setup, spec, colours }: Sheet): [Cell, letter: string, colour: string][] {
  return spec.marks.flatMap(({ letter }, index) => {
    const cell = setup.marks[index];
    return cell ? [[cell, letter, index ? colours.accent : colours.goal]] : [];
  });
}

export function drawMarkCells(sheet: Sheet): void {
  for (const [cell, , colour] of marksOn(sheet)) {
    const centre = centreOf(cell);
    if (sheet.detailed)
      sheet.path(tile(centre, 0.44, 0.12), { stroke: colour, width: sheet.atLeast(0.055, 2) });
    else sheet.path(tile(centre, sheet.atLeast(0.5, 3), 0.1), { fill: colour });
  }
}

/** Fills the marks other than the goal that a route has been on, since that is what they are for. */
export function drawMarksVisited(sheet: Sheet, route: readonly Piece[]): void {
  for (const [cell, , fill] of marksOn(sheet).slice(1)) {
    const isVisited = route.some((piece) => sameCell(piece.cell, cell));
    if (isVisited) sheet.path(tile(centreOf(cell), 0.44, 0.12), { fill, alpha: 0.25 });
  }
}

/** A letter moves to a corner when something else needs the middle of its cell. */
export function drawMarkLetters(sheet: Sheet, isCrowded: (cell: Cell) => boolean): void {
  for (const [cell, letter, colour] of marksOn(sheet)) {
    const [x, y] = centreOf(cell);
    if (!sheet.detailed) {
      drawPin(sheet, [x, y], letter, colour);
    } else if (isCrowded(cell)) {
      const half = sheet.atLeast(0.14, 5.5);
      // A split cell has a state in its bottom right.
      const corner: Point = [x + 0.49 - half, y + (sheet.isSplit ? -1 : 1) * (0.49 - half)];
      sheet.path(tile(corner, half, 0.08), { fill: colour });
      sheet.label(letter, corner, half * 1.6, sheet.colours.cell);
    } else {
      sheet.label(letter, [x, y], sheet.atLeast(0.4, 11), colour);
    }
  }
}

/** A lettered badge beside a cell that is too small to hold the letter, towards the board's middle. */
export function pinPlace({ rows, cols }: Board, px: number, [x, y]: Point): Point {
  const offset = 0.5 + 7 / px;
  const inward = (at: number, length: number): number =>
    length < 4 * offset ? at : at + (at < length / 2 ? offset : -offset);
  return [inward(x, cols), inward(y, rows)];
}

function drawPin(sheet: Sheet, beside: Point, letter: string, fill: string): void {
  const at = pinPlace(sheet.setup, sheet.px, beside);
  sheet.path(disc(at, 9 / sheet.px), { fill, stroke: sheet.colours.cell, width: 1.5 / sheet.px });
  sheet.label(letter, at, 12 / sheet.px, sheet.colours.cell);
}

/** The keyboard's place on the board. */
export function drawCursor(sheet: Sheet, cell: Cell): void {
  const d = tile(centreOf(cell), sheet.atLeast(0.46, 4), 0.06);
  sheet.path(d, { stroke: sheet.colours.cell, width: 5 / sheet.px });
  sheet.path(d, { stroke: sheet.colours.ink, width: 2.5 / sheet.px });
}

// What the tiles of a board look like: walls, sea and land, fruit, or letters whose rules we do not know.
import { addsUp, hasGoal } from '../engine/spec.ts';
import type { Cell, Spec } from '../generated/types.ts';
import { blend, type Palette } from './palette.ts';
import { capsule, disc, type Point, tile } from './shapes.ts';
import { centreOf, type Sheet } from './sheet.ts';

const SEA = '#1c7ed6';
const LEAF = '#2f9e44';
const SAND = '#f0b400';
const HUES = ['#e8590c', SEA, '#e03131', LEAF, '#9c36b5', SAND, '#0ca6a6', '#e64980'] as const;
/** The floods take these in turn. None is the colour of the sea or of the sand. */
const FLOOD_HUES = [3, 7, 4, 0, 6, 2];
export const FLOOD_COLOURS = FLOOD_HUES.length;
const FRESH = '#ff9a1f';
export const ROTTEN = '#54421c';

/** A colour for each letter of a grid without rules. They are pale, so that what is drawn on them stays legible. */
export function tintsIn({ cell, wall }: Palette): string[] {
  return [cell, ...[wall, ...HUES].map((hue) => blend(cell, hue, 0.36))];
}

export function isFruit(spec: Spec): boolean {
  return !hasGoal(spec) && !addsUp(spec);
}

/** A colour for each tile. */
export function groundColours(spec: Spec, colours: Palette): string[] {
  const { cell, wall } = colours;
  if (!spec.tiles) return tintsIn(colours);
  if (hasGoal(spec)) return [cell, wall];
  if (isFruit(spec)) return [FRESH, cell, ROTTEN];
  return Array.from(spec.tiles, (_, kind) => blend(cell, kind === 1 ? SEA : SAND, 0.26));
}

/** `strength` is from 0, the colour of a free cell, to 1. */
export function floodColour({ cell }: Palette, flood: number, strength = 0.5): string {
  return blend(cell, HUES[FLOOD_HUES[flood % FLOOD_COLOURS] as number] as string, strength);
}

function cellsInView({
  extent: { top, left, bottom, right },
  setup,
}: Sheet): [Cell, index: number][] {
  const cells: [Cell, number][] = [];
  for (let row = top; row < bottom; row++)
    for (let col = left; col < right; col++) cells.push([{ row, col }, row * setup.cols + col]);
  return cells;
}

/** The cells of each tile are one shape. */
export function drawTiles(sheet: Sheet): void {
  const { setup, spec, colours } = sheet;
  const cells = cellsInView(sheet);
  for (const [kind, fill] of groundColours(spec, colours).entries()) {
    if (fill === colours.cell) continue;
    const own = cells.filter(([, index]) => setup.tiles[index] === kind);
    const centres = own.map(([cell]) => centreOf(cell));
    if (isFruit(spec)) drawFruit(sheet, centres, fill);
    else sheet.path(centres.map((at) => tile(at, 0.47, 0.09)).join(''), { fill });
  }
}

export function drawFruit(sheet: Sheet, centres: Point[], fill: string): void {
  const leaf = ([x, y]: Point): string => capsule([x, y - 0.27], [x + 0.1, y - 0.31], 0.045);
  sheet.path(centres.map((at) => disc(at, 0.28)).join(''), { fill, stroke: FRESH, width: 0.02 });
  sheet.path(centres.map(leaf).join(''), { fill: fill === FRESH ? LEAF : fill });
}

/** A letter moves to a corner when a state needs the middle of its cell. The food on land stays. */
export function drawLetters(sheet: Sheet, isCrowded: (cell: Cell) => boolean): void {
  const { setup, spec, colours } = sheet;
  const isLettered = setup.puzzle === 'any';
  if (!(isLettered || addsUp(spec)) || !sheet.detailed) return;
  for (const [cell, index] of cellsInView(sheet)) {
    const kind = setup.tiles[index] as number;
    const letter = (isLettered ? setup.letters[index] : kind !== 1 && spec.tiles[kind]) || '';
    const [x, y] = centreOf(cell);
    const size = Math.min(sheet.atLeast(0.38, 9), 1.3 / letter.length);
    if (isLettered && isCrowded(cell))
      sheet.label(letter, [x - 0.39 + 0.06 * letter.length, y + 0.33], 0.22, colours.muted);
    else if (letter) sheet.label(letter, [x, y], size, isLettered ? colours.muted : colours.ink);
  }
}

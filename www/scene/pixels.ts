// Boards whose cells are too small for shapes: one colour a cell.
import type { Entries } from '../engine/entries.ts';
import { TINTS } from '../engine/lettered.ts';
import type { Moment, Timeline } from '../engine/timeline.ts';
import { packed, type Shading, shadingOf } from './shading.ts';
import { PATCH, type Pixels } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** Recolouring a cell by itself costs about as much as this many in a row. */
const COST_OF_ONE = 16;

/** The last picture of one canvas. The next recolours only the cells that differ. */
export interface Kept extends Pixels {
  /** All that its colours depend on, except the moment. */
  basis: unknown[];
  shading: Shading;
  visited: number;
  /** The entries that were painted over: the queue, and a route. */
  covered: number[];
}

const keptFor = new WeakMap<object, Kept>();

/**
 * Walls and free cells, and each visited cell in the shade of the first state to cover it.
 * Split cells have a table for each layer, and the second is painted over the first.
 */
export function drawPixels(sheet: Sheet, timeline?: Timeline, moment?: Moment): Kept {
  const { setup, colours, px, extent, canvas = sheet } = sheet;
  const { top, left, bottom, right } = extent;
  const entries = timeline?.entries;
  const basis = [
    setup,
    colours,
    px,
    top,
    left,
    bottom,
    right,
    sheet.layer,
    entries,
    timeline?.steps,
  ];
  const old = keptFor.get(canvas);
  const isAlike = old && basis.every((it, at) => it === old.basis[at]);
  const area = (bottom - top) * (right - left);
  const visited = moment?.visited ?? 0;
  const layer: Kept = {
    pixels: old?.pixels.length === area ? old.pixels : new Int32Array(area),
    at: [left, top],
    cols: right - left,
    basis,
    shading: isAlike ? old.shading : shadingOf(sheet, timeline),
    visited,
    covered: [],
  };
  const changed = isAlike ? Math.abs(visited - old.visited) + old.covered.length : area;
  if (old && entries && changed * COST_OF_ONE < area) {
    layer.patches = new Set();
    const stale = old.covered;
    for (let it = Math.min(visited, old.visited); it < Math.max(visited, old.visited); it++)
      stale.push(it);
    eachCell(sheet, layer, entries, stale, (at, cell) => shade(sheet, layer, at, cell, 1));
  } else {
    for (let row = top; row < bottom; row++)
      shade(sheet, layer, (row - top) * layer.cols, row * setup.cols + left, layer.cols);
  }
  if (entries && moment) {
    const { queue } = moment;
    const waiting = Array.from({ length: queue.length }, (_, at) => queue.at(at));
    const shown = waiting.filter((it) => sheet.shows({ layer: entries.layers[it] as number }));
    cover(sheet, layer, entries, shown, colours.accent);
  }
  keptFor.set(canvas, layer);
  sheet.shapes.push(layer);
  return layer;
}

/** Colours the cells of some states: the queue, or a route with too many bends to draw as a line. */
export function cover(
  sheet: Sheet,
  layer: Kept,
  entries: Entries,
  states: readonly number[],
  colour: string,
): void {
  const value = packed(colour);
  layer.covered = layer.covered.concat(states);
  eachCell(sheet, layer, entries, states, (at) => {
    layer.pixels[at] = value;
  });
}

/** Gives each cell in view that some entries cover: its place in the layer, and on the board. */
function eachCell(
  { extent, spec, setup }: Sheet,
  { cols: width, patches }: Pixels,
  { rows, cols, layers }: Entries,
  entries: readonly number[],
  paint: (at: number, cell: number) => void,
): void {
  let lastPatch = -1;
  const visit = (row: number, col: number): void => {
    const y = row - extent.top;
    const x = col - extent.left;
    if (y < 0 || x < 0 || row >= extent.bottom || x >= width) return;
    const patch = (y - (y % PATCH)) * width + x - (x % PATCH);
    // Neighbours in the queue mostly share one.
    if (patch !== lastPatch) patches?.add(patch);
    lastPatch = patch;
    paint(y * width + x, row * setup.cols + col);
  };
  for (const entry of entries) {
    const row = rows[entry] as number;
    const col = cols[entry] as number;
    const reach = spec.layers[layers[entry] as number]?.reach;
    visit(row, col);
    if (reach?.row || reach?.col) visit(row + reach.row, col + reach.col);
  }
}

/** Gives a run of cells in one row their own colours. */
function shade(
  { setup: { tiles }, layer = 0, isSplit }: Sheet,
  { pixels, visited, shading: { first, table, shift } }: Kept,
  at: number,
  cell: number,
  count: number,
): void {
  const from = layer * tiles.length + cell;
  // Without a branch, which among scattered walls would take most of the time.
  for (let i = 0; i < count; i++) {
    const entry = first[from + i] as number;
    const ifVisited = (entry - visited) >> 31;
    const slot =
      ((TINTS + (entry >> shift)) & ifVisited) | ((tiles[cell + i] as number) & ~ifVisited);
    pixels[at + i] = table[slot] as number;
  }
  for (let i = 0; isSplit && i < count; i++) {
    const entry = first[tiles.length + cell + i] as number;
    if (entry < visited) pixels[at + i] = table[TINTS + (entry >> shift)] as number;
  }
}

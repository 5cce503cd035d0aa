// Boards whose cells are too small for shapes: one colour a cell.
import type { Entries } from '../engine/entries.ts';
import { TINTS } from '../engine/lettered.ts';
import { addsUp, cellsOf } from '../engine/spec.ts';
import type { Moment, Timeline } from '../engine/timeline.ts';
import { memo } from '../model/memo.ts';
import { FLOOD_COLOURS, floodColour, groundColours } from './ground.ts';
import { blend, channels, depthRamp, type Palette, shadeOf } from './palette.ts';
import type { Pixels } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** Beyond 2^10 entries, neighbours in the queue share a slot of the colour table. */
const TABLE_BITS = 10;
const NEVER = 2 ** 30 - 1;

/** For each cell of each table, the first entry that covers it, as far as the entries had got when last drawn. */
const coverings = new WeakMap<Entries, { first: Int32Array; length: number }>();

function packed(colour: string): number {
  return channels(colour).reduce((sum, value, i) => sum | (value << (8 * i)), 0xff << 24);
}

/**
 * Walls and free cells, and each visited cell in the shade of the first state to cover it.
 * Split cells have a table for each layer, and the second is painted over the first.
 */
export function drawPixels(sheet: Sheet, timeline?: Timeline, moment?: Moment): Pixels {
  const { top, left, bottom, right } = sheet.extent;
  const { cols, tiles } = sheet.setup;
  const { cell, wall, accent } = sheet.colours;
  // Thousands of small walls at full strength would drown the search.
  const softened = { ...sheet.colours, wall: blend(wall, cell, sheet.px < 7 ? 0.3 : 0) };
  const ground = Int32Array.from(groundColours(sheet.spec, softened), packed);
  const layer: Pixels = {
    pixels: sheet.allocate((bottom - top) * (right - left)),
    at: [left, top],
    cols: right - left,
  };
  const shading = timeline && moment && shadingOf(sheet, ground, timeline, moment);
  for (let row = top; row < bottom; row++) {
    const line = layer.pixels.subarray((row - top) * layer.cols, (row - top + 1) * layer.cols);
    const from = row * cols + left;
    if (shading) {
      paintLine(line, tiles.subarray(from), (sheet.layer ?? 0) * tiles.length + from, shading);
      if (sheet.isSplit) paintOver(line, tiles.length + from, shading);
    } else {
      paintGround(line, tiles.subarray(from), ground);
    }
  }
  if (timeline && moment) {
    for (let index = 0, colour = packed(accent); index < moment.queue.length; index++) {
      const piece = timeline.entries.piece(moment.queue.at(index));
      for (const { row, col } of sheet.shows(piece) ? cellsOf(sheet.spec, piece) : [])
        put(sheet, layer, row, col, colour);
    }
  }
  sheet.shapes.push(layer);
  return layer;
}

/** Colours the first cell of each state: for routes with too many bends to draw as a line. */
export function shadeRoute(
  sheet: Sheet,
  layer: Pixels,
  { rows, cols }: Entries,
  route: readonly number[],
  colour: string,
): void {
  const value = packed(colour);
  for (const entry of route) put(sheet, layer, rows[entry] as number, cols[entry] as number, value);
}

function paintGround(line: Int32Array, tiles: Uint8Array, ground: Int32Array): void {
  for (let i = 0; i < line.length; i++) line[i] = ground[tiles[i] as number] as number;
}

interface Shading {
  first: Int32Array;
  visited: number;
  /** The colours of the tiles, and then an entry's at `TINTS + (entry >> shift)`. */
  table: Int32Array;
  shift: number;
}

/** Without a branch, which among scattered walls would take most of the time. */
function paintLine(
  line: Int32Array,
  tiles: Uint8Array,
  from: number,
  { first, visited, table, shift }: Shading,
): void {
  for (let i = 0; i < line.length; i++) {
    const entry = first[from + i] as number;
    const ifVisited = (entry - visited) >> 31;
    line[i] = table[
      ((TINTS + (entry >> shift)) & ifVisited) | ((tiles[i] as number) & ~ifVisited)
    ] as number;
  }
}

function paintOver(
  line: Int32Array,
  from: number,
  { first, visited, table, shift }: Shading,
): void {
  for (let i = 0; i < line.length; i++) {
    const entry = first[from + i] as number;
    if (entry < visited) line[i] = table[TINTS + (entry >> shift)] as number;
  }
}

/** Neighbours in the queue may be of two floods, so here each entry has a slot. */
const floodTable = memo((entries: Entries, length: number, colours: Palette): Int32Array => {
  const table = new Int32Array(TINTS + length);
  const hues = Array.from({ length: FLOOD_COLOURS }, (_, it) => packed(floodColour(colours, it)));
  for (let entry = 0; entry < length; entry++)
    table[TINTS + entry] = hues[entries.flood(entry) % FLOOD_COLOURS] as number;
  return table;
});

function shadingOf(
  sheet: Sheet,
  ground: Int32Array,
  timeline: Timeline,
  { visited }: Moment,
): Shading {
  const { entries, depthSteps } = timeline;
  const first = firstEntries(sheet, entries);
  if (addsUp(sheet.spec)) {
    const table = floodTable(entries, entries.length, sheet.colours);
    table.set(ground);
    return { first, visited, table, shift: 0 };
  }
  const colours = Array.from({ length: TINTS }, (_, tile) => ground[tile] ?? 0);
  const ramp = depthRamp(sheet.colours).map(packed);
  const shift = Math.max(0, 32 - Math.clz32(entries.length) - TABLE_BITS);
  for (let entry = 0; entry < visited; entry += 1 << shift) {
    colours.push(shadeOf(ramp, timeline.depth(entry), depthSteps.length - 1));
  }
  return { first, visited, table: Int32Array.from(colours), shift };
}

function firstEntries({ setup, spec, isSplit, layer }: Sheet, entries: Entries): Int32Array {
  const { rows, cols, layers, length } = entries;
  const apart = isSplit || layer !== undefined ? setup.tiles.length : 0;
  const size = setup.tiles.length + apart;
  const kept = coverings.get(entries);
  const known =
    kept?.first.length === size ? kept : { first: new Int32Array(size).fill(NEVER), length: 0 };
  const { first } = known;
  const reaches = Int32Array.from(spec.layers, ({ reach }) => reach.row * setup.cols + reach.col);
  for (let entry = known.length; entry < length; entry++) {
    const own = layers[entry] as number;
    const head = own * apart + (rows[entry] as number) * setup.cols + (cols[entry] as number);
    const tail = head + (reaches[own] as number);
    if (first[head] === NEVER) first[head] = entry;
    if (first[tail] === NEVER) first[tail] = entry;
  }
  coverings.set(entries, { first, length });
  return first;
}

function put({ extent }: Sheet, layer: Pixels, row: number, col: number, value: number): void {
  if (row >= extent.top && row < extent.bottom && col >= extent.left && col < extent.right) {
    layer.pixels[(row - extent.top) * layer.cols + col - extent.left] = value;
  }
}

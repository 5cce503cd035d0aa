// Boards whose cells are too small for shapes: one colour a cell.
import type { Trace } from '../engine/trace.ts';
import type { Moment } from '../model/moment.ts';
import { blend, channels, depthRamp, shadeOf } from './palette.ts';
import type { Pixels } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** Beyond 2^15 entries, neighbours in the queue share a slot of the colour table. */
const TABLE_BITS = 15;
const NEVER = 2 ** 30 - 1;

/** For each cell, the first entry that covers it, as far as the trace had got when last drawn. */
const coverings = new WeakMap<Trace, { first: Int32Array; length: number }>();

function packed(colour: string): number {
  return channels(colour).reduce((sum, value, i) => sum | (value << (8 * i)), 0xff << 24);
}

/** Walls and free cells, and each visited cell in the shade of the first state to cover it. */
export function drawPixels(sheet: Sheet, trace?: Trace, moment?: Moment): Pixels {
  const { top, left, bottom, right } = sheet.extent;
  const { cols, walls } = sheet.setup;
  const { cell, wall, accent } = sheet.colours;
  // Thousands of small walls at full strength would drown the search.
  const ground = Int32Array.of(packed(cell), packed(blend(wall, cell, sheet.px < 7 ? 0.3 : 0)));
  const layer: Pixels = {
    pixels: sheet.allocate((bottom - top) * (right - left)),
    at: [left, top],
    cols: right - left,
  };
  const shading = trace && moment && shadingOf(sheet, trace, moment);
  for (let row = top; row < bottom; row++) {
    const line = layer.pixels.subarray((row - top) * layer.cols, (row - top + 1) * layer.cols);
    paintGround(line, walls, row * cols + left, ground);
    if (shading) paintVisited(line, row * cols + left, shading);
  }
  if (trace && moment) {
    for (let entry = moment.current + 1, colour = packed(accent); entry < moment.visited; entry++) {
      for (const { row, col } of trace.cells(entry)) put(sheet, layer, row, col, colour);
    }
  }
  sheet.shapes.push(layer);
  return layer;
}

/** Colours the first cell of each state: for routes with too many bends to draw as a line. */
export function shadeRoute(
  sheet: Sheet,
  layer: Pixels,
  trace: Trace,
  route: number[],
  colour: string,
): void {
  const value = packed(colour);
  const { cols } = sheet.setup;
  const poses = sheet.kind.poses.length;
  for (const entry of route) {
    const index = ((trace.states[entry] as number) / poses) | 0;
    put(sheet, layer, (index / cols) | 0, index % cols, value);
  }
}

function paintGround(line: Int32Array, walls: Uint8Array, from: number, ground: Int32Array): void {
  for (let i = 0; i < line.length; i++) line[i] = ground[walls[from + i] as number] as number;
}

interface Shading {
  first: Int32Array;
  visited: number;
  /** An entry's colour is at `entry >> shift`. */
  table: Int32Array;
  shift: number;
}

function paintVisited(
  line: Int32Array,
  from: number,
  { first, visited, table, shift }: Shading,
): void {
  for (let i = 0; i < line.length; i++) {
    const entry = first[from + i] as number;
    if (entry < visited) line[i] = table[entry >> shift] as number;
  }
}

function shadingOf(sheet: Sheet, trace: Trace, { visited, deepest }: Moment): Shading {
  const ramp = depthRamp(sheet.colours).map(packed);
  const shift = Math.max(0, 32 - Math.clz32(trace.length) - TABLE_BITS);
  const table = new Int32Array((visited >> shift) + 1);
  let end = table.length;
  for (let depth = trace.depth(visited - 1); depth >= 0; depth--) {
    const start = (trace.depthStarts[depth] as number) >> shift;
    if (start < end) table.fill(shadeOf(ramp, depth, deepest), start, end);
    end = start;
  }
  return { first: firstEntries(trace), visited, table, shift };
}

function firstEntries(trace: Trace): Int32Array {
  const { setup, states, kind, length } = trace;
  const known = coverings.get(trace) ?? {
    first: new Int32Array(setup.walls.length).fill(NEVER),
    length: 0,
  };
  const { first } = known;
  const reaches = Int32Array.from(kind.poses, ({ row, col }) => row * setup.cols + col);
  const poses = reaches.length;
  for (let entry = known.length; entry < length; entry++) {
    const state = (states[entry] as number) | 0;
    const head = (state / poses) | 0;
    const tail = head + (reaches[state - head * poses] as number);
    if (first[head] === NEVER) first[head] = entry;
    if (first[tail] === NEVER) first[tail] = entry;
  }
  coverings.set(trace, { first, length });
  return first;
}

function put({ extent }: Sheet, layer: Pixels, row: number, col: number, value: number): void {
  if (row >= extent.top && row < extent.bottom && col >= extent.left && col < extent.right) {
    layer.pixels[(row - extent.top) * layer.cols + col - extent.left] = value;
  }
}

// Boards whose cells are too small for shapes: one colour a cell.
import type { Trace } from '../engine/trace.ts';
import type { Cell } from '../engine/types.ts';
import type { Moment } from '../model/moment.ts';
import { blend, channels, depthRamp, shadeOf } from './palette.ts';
import type { Pixels } from './shapes.ts';
import type { Sheet } from './sheet.ts';

/** Beyond 2^15 entries, neighbours in the queue share a slot of the colour table. */
const TABLE_BITS = 15;

function packed(colour: string): number {
  return channels(colour).reduce((sum, value, i) => sum + (value << (8 * i)), 0xff000000);
}

export function drawPixels(sheet: Sheet): Pixels {
  const { top, left, bottom, right } = sheet.extent;
  const { cols, walls } = sheet.setup;
  // Thousands of small walls at full strength would drown the search.
  const { cell, wall } = sheet.colours;
  const colours = Uint32Array.of(packed(cell), packed(blend(wall, cell, 0.3)));
  const pixels = new Uint32Array((bottom - top) * (right - left));
  for (let row = top, at = 0; row < bottom; row++) {
    for (let index = row * cols + left, end = row * cols + right; index < end; index++) {
      pixels[at++] = colours[walls[index] as number] as number;
    }
  }
  const shape: Pixels = { pixels, at: [left, top], cols: right - left };
  sheet.shapes.push(shape);
  return shape;
}

/** Shades each cell by the depth of the first state to cover it, and marks the queue. */
export function shadeVisited(sheet: Sheet, layer: Pixels, trace: Trace, moment: Moment): void {
  const { top, left, bottom, right } = sheet.extent;
  const { cols } = sheet.setup;
  const { pixels } = layer;
  const { entryAfter } = trace;
  const { visited } = moment;
  const [table, shift] = colourTable(sheet, trace, moment);
  const poses = sheet.kind.poses.length;
  // A state that would reach back over the left edge does not exist, so it reads as unvisited.
  const offsets = sheet.kind.poses.flatMap(({ row, col }, pose) =>
    row || col ? [pose, pose - (row * cols + col) * poses] : [pose],
  );
  const covering = Int32Array.from(offsets);
  for (let row = top, at = 0; row < bottom; row++) {
    for (let col = left; col < right; col++, at++) {
      const state = (row * cols + col) * poses;
      let first = visited;
      for (let i = 0; i < covering.length; i++) {
        const other = state + (covering[i] as number);
        const entry = other < 0 ? -1 : (entryAfter[other] as number) - 1;
        if (entry >= 0 && entry < first) first = entry;
      }
      if (first < visited) pixels[at] = table[first >> shift] as number;
    }
  }
  const waiting = packed(sheet.colours.accent);
  for (let entry = moment.current + 1; entry < visited; entry++) {
    for (const cell of trace.cells(entry)) put(sheet, layer, cell, waiting);
  }
}

function colourTable(sheet: Sheet, trace: Trace, moment: Moment): [Uint32Array, number] {
  const ramp = depthRamp(sheet.colours).map(packed);
  const shift = Math.max(0, 32 - Math.clz32(trace.length) - TABLE_BITS);
  const table = new Uint32Array((moment.visited >> shift) + 1);
  for (let slot = 0, depth = 0; slot < table.length; slot++) {
    while ((trace.depthStarts[depth + 1] ?? trace.length + 1) <= slot << shift) depth++;
    table[slot] = shadeOf(ramp, depth, moment.deepest);
  }
  return [table, shift];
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
    put(sheet, layer, { row: (index / cols) | 0, col: index % cols }, value);
  }
}

function put({ extent }: Sheet, layer: Pixels, { row, col }: Cell, value: number): void {
  if (row >= extent.top && row < extent.bottom && col >= extent.left && col < extent.right) {
    layer.pixels[(row - extent.top) * layer.cols + col - extent.left] = value;
  }
}

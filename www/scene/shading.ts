// The colour of each cell of a board that is drawn as pixels, before and after the search gets there.
import { Entries } from '../engine/entries.ts';
import { TINTS } from '../engine/lettered.ts';
import { addsUp } from '../engine/spec.ts';
import type { Timeline } from '../engine/timeline.ts';
import { FLOOD_COLOURS, floodColour, groundColours } from './ground.ts';
import { blend, channels, depthRamp, shadeOf } from './palette.ts';
import type { Sheet } from './sheet.ts';

/** Beyond 2^10 entries, neighbours in the queue share a slot of the colour table. */
const TABLE_BITS = 10;
const NEVER = 2 ** 30 - 1;
const NO_ENTRIES = new Entries();

export interface Shading {
  /** For each cell of each table, the first entry that covers it. */
  first: Int32Array;
  /** The colours of the tiles, and then an entry's at `TINTS + (entry >> shift)`. */
  table: Int32Array;
  shift: number;
}

/** `first`, as far as the entries had got when they were last drawn. */
const coverings = new WeakMap<Entries, { first: Int32Array; length: number }>();

export function packed(colour: string): number {
  return channels(colour).reduce((sum, value, i) => sum | (value << (8 * i)), 0xff << 24);
}

export function shadingOf(sheet: Sheet, timeline?: Timeline): Shading {
  const { spec, colours } = sheet;
  const { entries = NO_ENTRIES, depthSteps = [] } = timeline ?? {};
  const { length } = entries;
  const isFlooded = addsUp(spec);
  // Neighbours in the queue may be of two floods, so there each entry has a slot.
  const shift = isFlooded ? 0 : Math.max(0, 32 - Math.clz32(length) - TABLE_BITS);
  const table = new Int32Array(TINTS + (length >> shift) + 1);
  // Thousands of small walls at full strength would drown the search.
  const wall = blend(colours.wall, colours.cell, sheet.px < 7 ? 0.3 : 0);
  table.set(groundColours(spec, { ...colours, wall }).map(packed));
  const ramp = depthRamp(colours).map(packed);
  const hues = Array.from({ length: FLOOD_COLOURS }, (_, it) => packed(floodColour(colours, it)));
  for (let entry = 0; timeline && entry < length; entry += 1 << shift) {
    table[TINTS + (entry >> shift)] = isFlooded
      ? (hues[entries.flood(entry) % FLOOD_COLOURS] as number)
      : shadeOf(ramp, timeline.depth(entry), depthSteps.length - 1);
  }
  return { first: firstEntries(sheet, entries), table, shift };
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

// Reads what `link.ts` writes, in every version that was ever released.
import { type Board, type Lettered, readLettered } from '../engine/lettered.ts';
import { isOrder } from '../engine/search.ts';
import { specOf } from '../engine/spec.ts';
import { isWritable } from '../engine/verify.ts';
import { type Cell, MAX_SIDE, PUZZLE_NAMES, type Setup } from '../generated/types.ts';
import { cellsPerDigit } from './digits.ts';
import { checksum, LINK_VERSION, type LinkSettings } from './link.ts';

export type LinkFault = 'damaged' | 'newer' | 'too_large';

export interface Link<On extends Board = Setup> {
  setup: On;
  settings: LinkSettings;
}

/** The largest board at a digit a cell, with room for its settings. */
const MAX_LENGTH = MAX_SIDE * MAX_SIDE + 100_000;

const BOARD =
  /^(([a-z]+)-(\d+)x(\d+)-(n|\d+x\d+x\d)-((?:(?:n|\d+x\d+)-)*)([br])([0-9a-v]+))-([0-9a-v]{4})$/;

const SETTINGS: Record<keyof LinkSettings, { test(value: string): boolean }> = {
  order: { test: isOrder },
  'goal-test': /^(dequeue|discovery)$/,
  origin: /^[01]$/,
  mode: /^(watch|play|edit)$/,
  step: /^(\d+|end)$/,
  panels: /^[a-z ]*$/,
  autoplay: /^1?$/,
  loop: /^1?$/,
  speed: /^\d+(\.\d+)?$/,
  lang: /^(en|ko)$/,
  theme: /^(auto|light|dark)$/,
  code: /^[a-z]+$/,
  'step-by': /^(distance|dequeue|move)$/,
  move: /^\d+$/,
  tab: /^[a-z]+$/,
  view: /^[a-z]+$/,
  layers: /^(apart|together)$/,
  caption: /^/,
  beat: /^\d{1,7}$/,
  run: /^[0-9a-v]+$/,
  source: /^[\w+/]+$/,
};

/** Reads a fragment, with or without its `#`. Fields that it does not know are passed over. */
export function decodeLink(fragment: string): Link | LinkFault {
  return decodeWith(fragment, decodeBoard);
}

/** Whether a fragment holds a solution's search, which is for the page of replays. */
export function isReplayLink(fragment: string): boolean {
  return fragment.includes('&run=') || isLetteredLink(fragment);
}

/** A link of any kind, to one of our puzzles or to a lettered grid. */
export function decodeAnyLink(fragment: string): Link<Board> | LinkFault {
  return (isLetteredLink(fragment) ? decodeLetteredLink : decodeLink)(fragment);
}

function isLetteredLink(fragment: string): boolean {
  return fragment.includes('&board=any-');
}

export function decodeLetteredLink(fragment: string): Link<Lettered> | LinkFault {
  return decodeWith(fragment, (text): Lettered | LinkFault => {
    const [, body = '', digits = '', sum] = /^(any-([0-9a-f]+))-(\w{4})$/.exec(text) ?? [];
    const bytes = Uint8Array.from(digits.match(/../g) ?? [], (it) => Number.parseInt(it, 16));
    return (sum === checksum(body) && readLettered(new TextDecoder().decode(bytes))) || 'damaged';
  });
}

function decodeWith<On extends Board>(
  fragment: string,
  decode: (board: string) => On | LinkFault,
): Link<On> | LinkFault {
  const text = fragment.replace(/^#/, '');
  const version = Number(/^v=(\d+)(&|$)/.exec(text)?.[1]);
  if (version > LINK_VERSION) return 'newer';
  // A caption that is too long is refused by the figure, which can say so and still show the board.
  if (text.replace(/&caption=[^&]*/, '').length > MAX_LENGTH) return 'too_large';
  if (version !== LINK_VERSION) return 'damaged';

  const fields = new URLSearchParams(text);
  const settings: Record<string, string> = {};
  for (const [name, allowed] of Object.entries(SETTINGS)) {
    const value = fields.get(name);
    if (value === null) continue;
    if (!allowed.test(value)) return 'damaged';
    settings[name] = value;
  }
  const setup = decode(fields.get('board') ?? '');
  return typeof setup === 'string' ? setup : { setup, settings };
}

export function decodeBoard(text: string): Setup | LinkFault {
  const [, body = '', name, height, width, robot = '', places = '', packing, digits = '', sum] =
    BOARD.exec(text) ?? [];
  const rows = Number(height);
  const cols = Number(width);
  if (rows > MAX_SIDE || cols > MAX_SIDE) return 'too_large';
  const puzzle = PUZZLE_NAMES.find((known) => known === name);
  if (sum !== checksum(body) || !puzzle || rows * cols === 0) return 'damaged';
  const spec = specOf({ puzzle });
  const tiles = (packing === 'b' ? fromDigits : fromRuns)(digits, rows * cols, spec.tiles.length);
  const cell = cellIn(robot);
  const layer = Number(robot.split('x')[2] ?? 0);
  const marks = places.split('-').slice(0, -1).map(cellIn);
  const isOffBoard = (at?: Cell): boolean => !!at && (at.row >= rows || at.col >= cols);
  if (!tiles || [cell, ...marks].some(isOffBoard)) return 'damaged';
  if (cell && !spec.start) return 'damaged';
  if (marks.length !== spec.marks.length || !spec.layers[layer]?.can_start) return 'damaged';
  const setup = { puzzle, rows, cols, tiles, start: cell && { cell, layer }, marks };
  return isWritable(setup) ? setup : 'damaged';
}

function cellIn(part: string): Cell | undefined {
  const [row = 0, col] = part.split('x').map(Number);
  return col === undefined ? undefined : { row, col };
}

function fromDigits(digits: string, count: number, kinds: number): Uint8Array | undefined {
  const each = cellsPerDigit(kinds, 32);
  if (digits.length !== Math.ceil(count / each)) return undefined;
  const tiles = new Uint8Array(count);
  for (let i = 0; i < digits.length; i++) {
    let digit = Number.parseInt(digits.charAt(i), 32);
    for (let at = i * each; at < (i + 1) * each; at++, digit = (digit / kinds) | 0)
      tiles[at] = digit % kinds;
    if (digit > 0) return undefined;
  }
  return tiles;
}

function fromRuns(digits: string, count: number): Uint8Array | undefined {
  const tiles = new Uint8Array(count);
  let at = 0;
  let wall = 0;
  let length = 0;
  let place = 1;
  for (const letter of digits) {
    const digit = Number.parseInt(letter, 32);
    length += (digit & 15) * place;
    place *= 16;
    if (!(at + length <= count)) return undefined;
    if (digit >= 16) continue;
    tiles.fill(wall, at, at + length);
    at = at + length;
    wall = wall ^ 1;
    length = 0;
    place = 1;
  }
  return at === count && place === 1 ? tiles : undefined;
}

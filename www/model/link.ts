// Writes the address fragment that holds a board and its settings: see docs/formats.md.
import { type Board, type Lettered, rowsOfLettered } from '../engine/lettered.ts';
import { DEFAULT_OPTIONS, type SearchOptions } from '../engine/search.ts';
import { specOf } from '../engine/spec.ts';
import { END, type Moment } from '../engine/timeline.ts';
import type { GoalTest, Setup } from '../generated/types.ts';
import { asDigits } from './digits.ts';
import { type Grain, type Place, STEP_BY } from './place.ts';

export const LINK_VERSION = 1;

/** Only letters and digits, since editors and autolinkers tamper with dots, dashes and underscores. */
const DIGITS = '0123456789abcdefghijklmnopqrstuv';

/** Each has the name and the values of the element's attribute, except `code`, `tab`, `beat` and `source`. */
export interface LinkSettings {
  order?: string | undefined;
  'goal-test'?: GoalTest | undefined;
  origin?: string | undefined;
  mode?: string | undefined;
  step?: string | undefined;
  panels?: string | undefined;
  autoplay?: string | undefined;
  loop?: string | undefined;
  speed?: string | undefined;
  lang?: string | undefined;
  theme?: string | undefined;
  /** The language of the code panel. */
  code?: string | undefined;
  'step-by'?: string | undefined;
  /** How many moves of the next step have been tried. */
  move?: string | undefined;
  /** The page's open tab. */
  tab?: string | undefined;
  view?: string | undefined;
  layers?: string | undefined;
  caption?: string | undefined;
  /** By how many moves a friend missed the best. */
  beat?: string | undefined;
  /** A solution's own search, and the lines of it that its author has included. */
  run?: string | undefined;
  source?: string | undefined;
}

/** The settings that go with a board wherever it is linked to, leaving out the defaults. */
export function linkSettings(
  options: SearchOptions,
  origin: number,
  isGame: boolean,
): LinkSettings {
  const { order, goalTest } = options;
  return {
    order: order === DEFAULT_OPTIONS.order ? undefined : order,
    'goal-test': goalTest === DEFAULT_OPTIONS.goalTest ? undefined : goalTest,
    origin: origin ? '1' : undefined,
    mode: isGame ? 'play' : undefined,
  };
}

/** A view and the place in it, down to the single move, leaving out the defaults. */
export function placeSettings(
  view: string,
  { place, moment, grain }: { place: Place; moment?: Moment | undefined; grain: Grain },
): LinkSettings {
  const isAtEnd = moment?.ended || place.step === END;
  return {
    view: view === 'search' ? undefined : view,
    step: isAtEnd ? 'end' : place.step ? `${place.step}` : undefined,
    move: isAtEnd ? undefined : place.move?.toString(),
    'step-by': grain === 'dequeue' ? undefined : STEP_BY[grain],
  };
}

/** The settings with which the full page shows what a figure with these settings does. */
export function pageSettings(setup: Board, figure: LinkSettings): LinkSettings {
  const { order, origin, mode, view, step, move, run } = figure;
  const general = { order, 'goal-test': figure['goal-test'], origin, mode };
  if (mode === 'play') return general;
  // A replay has a page of its own, to which the full page hands such a link.
  if (run) return { run, step, move, 'step-by': figure['step-by'], source: figure.source };
  // A figure has one board unless it is told otherwise, but the page would choose for itself.
  const hasChoice = !view && specOf(setup).layers.length > 1;
  const layers = hasChoice ? (figure.layers ?? 'together') : undefined;
  return { ...general, view, step, move, layers, 'step-by': figure['step-by'] };
}

/** The fragment, without its `#`. The board comes last, so that a link cut anywhere is noticed. */
export function encodeLink(setup: Board, settings: LinkSettings = {}): string {
  return linkTo(encodeBoard(setup), settings);
}

/** As `encodeLink`, for a board that is already encoded. */
export function linkTo(board: string, settings: LinkSettings): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const fields = `${new URLSearchParams([['v', `${LINK_VERSION}`], ...given])}`;
  return `${fields.replaceAll('.', '%2E')}&board=${board}`;
}

export function encodeBoard(board: Board): string {
  const text = board.puzzle === 'any' ? spelledLetters(board) : spelledSetup(board);
  return `${text}-${checksum(text)}`;
}

/** Its canonical text in UTF-8, two digits to a byte. */
function spelledLetters(board: Lettered): string {
  const bytes = new TextEncoder().encode(rowsOfLettered(board).join('/'));
  return `any-${Array.from(bytes, (it) => it.toString(16).padStart(2, '0')).join('')}`;
}

function spelledSetup(setup: Setup): string {
  const { puzzle, rows, cols, start, marks, tiles } = setup;
  const kinds = specOf(setup).tiles.length;
  const packed = asDigits(tiles, kinds, DIGITS.length);
  const runs = kinds === 2 && asRuns(tiles, packed.length);
  return [
    puzzle,
    `${rows}x${cols}`,
    start ? `${start.cell.row}x${start.cell.col}x${start.layer}` : 'n',
    ...marks.map((cell) => (cell ? `${cell.row}x${cell.col}` : 'n')),
    runs ? `r${spelled(runs)}` : `b${spelled(packed)}`,
  ].join('-');
}

/** FNV-1a, cut to four digits. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 12).toString(32).padStart(4, '0');
}

/** The lengths of the runs of free cells and walls in turn, if that takes under `limit` digits. */
function asRuns(tiles: Uint8Array, limit: number): Uint8Array | undefined {
  const digits = new Uint8Array(limit);
  let count = 0;
  for (let at = 0, wall = 0; at < tiles.length; wall ^= 1) {
    let length = 0;
    for (; at < tiles.length && tiles[at] === wall; at++) length++;
    for (; length >= 16; length >>= 4) digits[count++] = 16 + (length & 15);
    digits[count++] = length;
    if (count >= limit) return undefined;
  }
  return digits.subarray(0, count);
}

function spelled(digits: Uint8Array): string {
  return new TextDecoder().decode(digits.map((digit) => DIGITS.charCodeAt(digit)));
}

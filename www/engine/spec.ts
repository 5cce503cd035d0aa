// What each puzzle declares about itself: its shape in Rust, and its words in its folder.
import {
  type Cell,
  type Mark,
  type Piece,
  type PuzzleName,
  SPECS,
  type Spec,
} from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { Lang } from '../i18n/lang.ts';
import { type MarkWords, type SearchWords, searchWords } from '../i18n/search.ts';

/** All that a picture asks of the rules: a state is one cell, and nothing is marked. */
const UNKNOWN_RULES = {
  marks: [],
  layers: [{ reach: { row: 0, col: 0 } }],
  measure: 'cost_to_goal',
  unit: 1,
  start_count: 0,
};

export function specOf({ puzzle }: { puzzle: PuzzleName | 'any' }): Spec {
  if (puzzle === 'any') return UNKNOWN_RULES as unknown as Spec;
  return SPECS.find((spec) => spec.name === puzzle) as Spec;
}

/** Whether the answer comes from a route. Otherwise the search floods the board. */
export function hasGoal({ measure }: Spec): boolean {
  return measure === 'cost_to_goal';
}

/** Whether the answer is a list, with the sum of each flood. */
export function addsUp({ measure }: Spec): boolean {
  return measure === 'sum_of_each_region';
}

/** Whether there is a game: a robot to move, in as few moves as can be. */
export function isPlayable(spec: Spec): boolean {
  return hasGoal(spec) && !spec.has_costs;
}

/** A depth as the judge counts it. */
export function judgeCount({ unit, start_count }: Spec, depth: number): number {
  return depth * unit + start_count;
}

/** All that is marked on a board with a letter: the start, the goal and any others. */
export function allMarks(spec: Spec): Mark[] {
  return spec.start ? [spec.start, ...spec.marks] : spec.marks;
}

/** Every letter that its board text may have. */
export function lettersOf(spec: Spec): string[] {
  return [...spec.tiles, ...allMarks(spec).map(({ letter }) => letter)];
}

export function startLetter({ start }: Spec): string {
  return start?.letter ?? '';
}

/** Whether states of two layers can be on the very same cells, so that only the layer tells them apart. */
export function isStacked({ layers: [first, second] }: Spec): boolean {
  return second !== undefined && sameCell(first?.reach, second.reach);
}

/** Whether the editor can turn the robot: it may start in more than one layer. */
export function canTurn(spec: Spec): boolean {
  return spec.layers.filter((layer) => layer.can_start).length > 1;
}

/** The sentences of a search, with the puzzle's own in the place of the usual ones. */
export function wordsFor({ name }: Spec, lang: Lang): SearchWords {
  return { ...searchWords[lang], ...WORDS[name]?.[lang].search };
}

export function markWords(spec: Spec, mark: Mark | undefined, lang: Lang): MarkWords {
  const name = mark?.name ?? 'start';
  return (WORDS[spec.name][lang].marks?.[name] ?? searchWords[lang].marks[name]) as MarkWords;
}

/** The one or two cells under the robot, top or left first. */
export function cellsOf(spec: Spec, { cell, layer }: Piece): [Cell] | [Cell, Cell] {
  const { row = 0, col = 0 } = spec.layers[layer]?.reach ?? {};
  return row || col ? [cell, { row: cell.row + row, col: cell.col + col }] : [cell];
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.row === b?.row && a?.col === b?.col;
}

export function samePiece(a: Piece | undefined, b: Piece | undefined): boolean {
  return sameCell(a?.cell, b?.cell) && a?.layer === b?.layer;
}

export function covers(spec: Spec, piece: Piece | undefined, cell: Cell | undefined): boolean {
  return piece !== undefined && cellsOf(spec, piece).some((own) => sameCell(own, cell));
}

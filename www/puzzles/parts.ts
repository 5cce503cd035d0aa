// What a puzzle's folder gives to the rest. Each part is a file, so that a script carries only the
// parts that it uses: `words.ts`, `solve.ts`, `lesson.ts` and `check.ts`. The build lists them in
// `generated/`, for the puzzles that Rust lists.
import type { Attempt, Cell, IllegalMove, OwnMistakes, PuzzleName } from '../generated/types.ts';
import type { Translated } from '../i18n/lang.ts';
import type { MarkWords, SearchWords } from '../i18n/search.ts';

/** `words.ts`: what every figure says about the puzzle. */
export interface Words {
  name: string;
  /** What a state of each layer is called, after its cell. */
  layers: string[];
  /** Its own words for marks, by name. The start and the goal have shared ones. */
  marks?: Record<string, MarkWords>;
  /** What has to be reached, such as "G". */
  goal: string;
  /** An answer that is a number, with its unit. */
  length(answer: number): string;
  /** A legal move, as a sentence without its full stop. */
  move(from: Named, way: string, to: Named, attempt: Attempt): string;
  /** The legend's entries for its own rules, by the class of their swatch. An empty one is left out. */
  legend: Record<string, string>;
  /** Its own sentences for the search, where the usual ones about distances would not do. */
  search?: Partial<SearchWords>;
}

/** Also in `words.ts`: what is said of a board that is refused. */
export interface Spelling {
  /** What its board text is made of, to follow "rows of". */
  cells: string;
  /** A sentence on where its robot can start, if that can be a wall. */
  startNeeds?: string;
}

/** A state in words, whole or by its cell alone. */
export interface Named {
  state: string;
  cell: string;
  layer: number;
}

/** `lesson.ts`: what the page teaches with. */
export interface Lesson {
  rule: Translated<string>;
  /** What a state is, said above the tables of distances. */
  states: Translated<string>;
  /** The first is the board that a new visitor gets. */
  presets: [Preset, ...Preset[]];
  /** The levels of the game, from the easiest. A puzzle that has them has a daily puzzle too. */
  ladder?: GameLevel[];
  /** The least number of moves on the generated example of 100×100. */
  largeMoves?: number;
  /** What to replace in the JavaScript listing, and by what, for "Try a wrong solution". */
  slip: [right: string, wrong: string];
}

export interface Preset {
  title: Translated<string>;
  rows: string;
}

/** A level, built round one idea. Its result is stored under its `name`. */
export interface GameLevel extends Preset {
  name: string;
  idea: Translated<string>;
}

/** `check.ts`, for a puzzle with modelled mistakes: what the checker says about them. */
export interface Check<P extends PuzzleName> {
  /** Each completes "Your answers match a solver that …". */
  mistakes: Translated<Record<OwnMistakes[P], string>>;
  /** What is wrong with a move that a modelled mistake makes, in the command's English. */
  illegalMove?(move: IllegalMove, place: (cell: Cell) => string): string;
}

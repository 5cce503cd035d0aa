// Written from the Rust source by the build. Do not edit.

export const PUZZLE_NAMES = ["ricochet","block","maze","lever","raceway","islands","oranges","diagonal"] as const;

export const MAX_SIDE = 1024;

export const MAX_TEXT_BYTES = 16777216;

export const DEFAULT_BUDGET = 1000;

export const MOST_EXAMPLES = 20;

export const MOST_EXAMPLE_BYTES = 1048576;

export const DIFFICULTIES = ["easy","medium","hard"] as const;

export const SPECS: Spec[] = [{"has_costs":false,"judge":{"argument":"strings","function":"solution","max_side":100,"min_side":3,"number":169199,"parameter":"board","site":"programmers","solvable":false,"square":false,"tests_speed":false},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":0,"row":0}}],"marks":[{"letter":"G","name":"goal"}],"measure":"cost_to_goal","name":"ricochet","start":{"letter":"R","name":"start"},"start_count":0,"starts":"robot","tiles":".D","unit":1},{"has_costs":false,"judge":{"argument":"integers","function":"solution","max_side":100,"min_side":5,"number":60063,"parameter":"board","site":"programmers","solvable":true,"square":true,"tests_speed":false},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":1,"row":0}},{"can_finish":true,"can_start":true,"reach":{"col":0,"row":1}}],"marks":[{"letter":"G","name":"goal"}],"measure":"cost_to_goal","name":"block","start":{"letter":"R","name":"start"},"start_count":0,"starts":"robot","tiles":"01","unit":1},{"has_costs":false,"judge":{"argument":"integers","function":"solution","max_side":100,"min_side":1,"number":1844,"parameter":"maps","site":"programmers","solvable":false,"square":false,"tests_speed":true},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":0,"row":0}}],"marks":[{"letter":"G","name":"goal"}],"measure":"cost_to_goal","name":"maze","start":{"letter":"R","name":"start"},"start_count":1,"starts":"robot","tiles":"10","unit":1},{"has_costs":false,"judge":{"argument":"strings","function":"solution","max_side":100,"min_side":5,"number":159993,"parameter":"maps","site":"programmers","solvable":false,"square":false,"tests_speed":false},"layers":[{"can_finish":false,"can_start":true,"reach":{"col":0,"row":0}},{"can_finish":true,"can_start":false,"reach":{"col":0,"row":0}}],"marks":[{"letter":"E","name":"goal"},{"letter":"L","name":"lever"}],"measure":"cost_to_goal","name":"lever","start":{"letter":"S","name":"start"},"start_count":0,"starts":"robot","tiles":"OX","unit":1},{"has_costs":true,"judge":{"argument":"integers","function":"solution","max_side":25,"min_side":3,"number":67259,"parameter":"board","site":"programmers","solvable":true,"square":true,"tests_speed":false},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":0,"row":0}},{"can_finish":true,"can_start":false,"reach":{"col":0,"row":0}}],"marks":[{"letter":"G","name":"goal"}],"measure":"cost_to_goal","name":"raceway","start":{"letter":"R","name":"start"},"start_count":0,"starts":"robot_in_each_layer","tiles":"01","unit":100},{"has_costs":false,"judge":{"argument":"strings","function":"solution","max_side":100,"min_side":3,"number":154540,"parameter":"maps","site":"programmers","solvable":false,"square":false,"tests_speed":false},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":0,"row":0}}],"marks":[],"measure":"sum_of_each_region","name":"islands","start_count":0,"starts":"each_region","tiles":"1X23456789","unit":1},{"has_costs":false,"judge":{"argument":"integers","function":"orangesRotting","max_side":10,"min_side":1,"number":994,"parameter":"grid","site":"leetcode","solvable":false,"square":false,"tests_speed":true},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":0,"row":0}}],"marks":[],"measure":"cost_to_fill","name":"oranges","start_count":0,"starts":{"tile":2},"tiles":"102","unit":1},{"has_costs":false,"judge":{"argument":"integers","function":"shortestPathBinaryMatrix","max_side":100,"min_side":1,"number":1091,"parameter":"grid","site":"leetcode","solvable":false,"square":true,"tests_speed":true},"layers":[{"can_finish":true,"can_start":true,"reach":{"col":0,"row":0}}],"marks":[{"letter":"G","name":"goal"}],"measure":"cost_to_goal","name":"diagonal","start":{"letter":"R","name":"start"},"start_count":1,"starts":"robot_unless_walled","tiles":"01","unit":1}];

export type PuzzleName = (typeof PUZZLE_NAMES)[number];

export type Difficulty = (typeof DIFFICULTIES)[number];

export type BoardErrorCode = "empty" | "unknown_character" | "ragged_rows" | "bad_start" | "wrong_puzzle" | "several_boards" | "ambiguous" | "too_large" | "missing_goal" | "multiple_goals" | "missing_lever" | "multiple_levers" | "missing_start" | "multiple_starts";

export type SharedMistake = "depth_first" | "ambiguous_key" | "swapped_sides" | "unreachable_value" | "depth_cap" | "small_arrays";

export interface OwnMistakes {
  ricochet: "goal_as_wall" | "marks_passed_cells" | "negative_index" | "passing_goal" | "short_slide" | "start_as_wall" | "stops_at_visited";
  block: "marks_cells" | "missing_shift" | "no_orientation" | "no_turns" | "one_arrival" | "swept_corner" | "wrong_turn";
  maze: "counts_moves" | "no_detour";
  lever: "exit_blocks" | "ignores_lever" | "keeps_visited" | "start_blocks";
  raceway: never;
  islands: never;
  oranges: never;
  diagonal: never;
}

export interface Arguments {
  ricochet: "strings";
  block: "integers";
  maze: "integers";
  lever: "strings";
  raceway: "integers";
  islands: "strings";
  oranges: "integers";
  diagonal: "integers";
}

export interface Answers {
  ricochet: number;
  block: number;
  maze: number;
  lever: number;
  raceway: number;
  islands: number[];
  oranges: number;
  diagonal: number;
}

/**
 * What the rows are made of that the judge passes to a solution.
 */
export type Argument = "strings" | "integers";

/**
 * One move tried, with all that is needed to explain it.
 */
export type Attempt = Readonly<{ move: Move, 
/**
 * Where the robot comes to rest, or would if the move were legal.
 */
to: Piece, cost: number, refusal?: Refusal, 
/**
 * The cell, on the board or off it, that refused the move.
 */
blocker?: Cell, turn?: Turn, 
/**
 * Whether the robot crosses the goal without stopping on it.
 */
passes_goal: boolean, }>;

/**
 * A row and a column, counted from 0 at the top left. Signed, so that it can lie off the board.
 */
export type Cell = Readonly<{ row: number, col: number, }>;

/**
 * Why an edit was not made. The board is unchanged.
 */
export type EditRefusal = "overlap" | "no_room" | "bad_size";

/**
 * A refused board. `row` and `col` count from 0.
 */
export type Fault = Readonly<{ code: BoardErrorCode, row?: number, col?: number, reason?: Reason, span?: Span, 
/**
 * The length of a ragged row, the number of boards, or the rows under a size line.
 */
found?: number, 
/**
 * The length of most rows.
 */
width?: number, 
/**
 * Which board is at fault, where the text has several.
 */
board?: number, 
/**
 * The puzzle that the cells belong to.
 */
puzzle?: PuzzleName, 
/**
 * The puzzle that was asked for, where the cells belong to another.
 */
wanted?: PuzzleName, 
/**
 * The name of the mark that is missing or repeated.
 */
mark?: string, }>;

/**
 * How the online judge calls a solution, and the boards that it promises to keep to.
 */
export type Judge = Readonly<{ site: JudgeSite, 
/**
 * The problem's number there.
 */
number: number, function: string, parameter: string, argument: Argument, min_side: number, max_side: number, square: boolean, solvable: boolean, 
/**
 * Whether it has tests of speed, so that no board is too much work to be fair.
 */
tests_speed: boolean, }>;

/**
 * One of the ways in which the robot can be on a cell: how it lies, or what it has done.
 */
export type Layer = Readonly<{ 
/**
 * The robot's last cell, relative to its first.
 */
reach: Cell, 
/**
 * Whether board text and the editor can put the start in this layer.
 */
can_start: boolean, 
/**
 * The goal test: whether covering the goal in this layer ends the search.
 */
can_finish: boolean, }>;

/**
 * Something that is put on a board, and written with a letter.
 */
export type Mark = Readonly<{ 
/**
 * Gives the codes `missing_NAME` and `multiple_NAMEs`.
 */
name: string, letter: string, }>;

/**
 * How the answer is counted.
 */
export type Measure = "cost_to_goal" | "cost_to_fill" | "sum_of_each_region";

export type Move = "up" | "down" | "left" | "right" | "up_left" | "up_right" | "down_left" | "down_right" | "cw" | "ccw";

/**
 * Where the playing piece stands, and in which layer.
 */
export type Piece = Readonly<{ 
/**
 * Its top or left cell.
 */
cell: Cell, 
/**
 * An index into the puzzle's layers of state, such as the ways that the robot can lie.
 */
layer: number, }>;

/**
 * Why a board is ambiguous, or which limit other than its size it is past.
 */
export type Reason = "ellipsis" | "cut_off" | "left_out" | "size_line" | "partial_board" | "stray_line" | "text" | "depth";

/**
 * Why a move is not legal.
 */
export type Refusal = "cannot_move" | "landing_wall" | "swept_wall" | "off_board";

/**
 * A board that may lack its start or its marks.
 */
export type Setup = Readonly<{ puzzle: PuzzleName, rows: number, cols: number, 
/**
 * Row by row: 0 for a free cell, 1 for a wall, and on through the puzzle's other tiles.
 */
tiles: Uint8Array, start?: Piece, 
/**
 * In the order of the puzzle's marks, the goal first.
 */
marks: readonly (Cell | undefined)[], }>;

export type JudgeSite = "programmers" | "leetcode";

/**
 * A stretch of text. The reader reports these in UTF-16 units, as editors and JavaScript count.
 */
export type Span = Readonly<{ start: number, end: number, }>;

/**
 * A puzzle: a graph of states over a grid of tiles. Each is the `SPEC` of its module in
 * [`puzzles`](crate::puzzles).
 */
export type Spec = Readonly<{ name: PuzzleName, 
/**
 * The letter of each tile in board text: the free cell, the wall, and then any others.
 */
tiles: string, 
/**
 * The robot, where the puzzle has one.
 */
start?: Mark, 
/**
 * The single cells that have a meaning, the goal first. Without a goal, the search floods.
 */
marks: Array<Mark>, 
/**
 * What a piece's `layer` is an index into.
 */
layers: Array<Layer>, starts: Starts, 
/**
 * Whether moves differ in cost, so that the cheapest state has to leave the queue first.
 */
has_costs: boolean, measure: Measure, 
/**
 * What the judge counts for a cost of 1.
 */
unit: number, 
/**
 * What the judge's count is at the start: 0 where it counts moves, 1 where it counts cells.
 */
start_count: number, judge: Judge, }>;

/**
 * What is in the queue when a search begins.
 */
export type Starts = "robot" | "robot_unless_walled" | "robot_in_each_layer" | { "tile": number } | "each_region";

export type Turn = Readonly<{ pivot: Cell, 
/**
 * The corner that the moving end passes through.
 */
swept: Cell, }>;

/**
 * What the judge wants returned.
 */
export type Answer = number | Array<number>;

/**
 * An attempt, with what the search made of it.
 */
export type Explained = Readonly<{ attempt: Attempt, 
/**
 * The entry that a legal move leads to.
 */
entry?: number, 
/**
 * Whether this attempt is the one that found that entry.
 */
is_new: boolean, }>;

/**
 * When the search notices the goal. Where moves differ in cost, only `Dequeue` is right, and is used.
 */
export type GoalTest = "dequeue" | "discovery";

/**
 * A way in which a board breaks the judge's promises, which a correct solution may rely on.
 */
export type JudgeProblem = "too_small" | "too_large" | "not_square" | "own_marks" | "unsolvable";

export type Note = Readonly<{ kind: NoteKind, span: Span, count: number, }>;

export type NoteKind = "dropped" | "dropped_more" | "skipped" | "size_line" | "row_numbers" | "counting_column" | "padding" | "empty_row" | "joined" | "divided" | "split" | "single_row" | "commented" | "unwrapped" | "ellipsis" | "lower_case" | "full_width";

/**
 * A board, with what was dropped or reinterpreted to get it.
 */
export type Reading = Readonly<{ setup: Setup, notes: Array<Note>, }>;

export type Divergence = Readonly<{ kind: DivergenceKind, from?: Footprint, to?: Footprint, 
/**
 * 0 where the code ended without a return.
 */
line: number, 
/**
 * How many entries had been taken when it happened.
 */
step: number, 
/**
 * For a missed move, the lines that ran for `from`, and the test that turned the move away.
 */
lines: Array<number>, gate?: number, }>;

export type DivergenceKind = "wrong_start" | "illegal_move" | "missed_move" | "out_of_order" | "repeated_state" | "passed_goal" | "stopped_early" | "wrong_count" | "wrong_increment" | "dropped_arrival" | "missed_start";

/**
 * A state that entered the solution's queue.
 */
export type Entry = Readonly<{ state: Footprint, 
/**
 * The entry that it was queued from, or -1 where a search begins.
 */
parent: number, 
/**
 * The cost of its own route: its moves, where each costs 1. A search that begins where another
 * arrived counts on from there.
 */
depth: number, 
/**
 * The count that the entry itself held, if the solution keeps one there.
 */
count?: number, 
/**
 * Where the problem is not known: all its numbers that are not its cell.
 */
others?: Array<number>, line: number, 
/**
 * How many entries had been taken before it entered.
 */
step: number, }>;

/**
 * Where a solution has the robot, which may be on a wall, off the board or in two parts.
 */
export type Footprint = Readonly<{ 
/**
 * The top or left cell first, and the same twice for a robot of one cell.
 */
cells: [Cell, Cell], layer: number, }>;

/**
 * A solution's search on one board.
 */
export type Replay = Readonly<{ roles: Roles, 
/**
 * Without it, the entries are a best guess and nothing is claimed about them.
 */
is_sure: boolean, entries: Array<Entry>, takes: Array<Take>, 
/**
 * Whether the recording ends before the run did.
 */
is_cut: boolean, 
/**
 * Whether nothing was left to take when it ended.
 */
is_drained: boolean, 
/**
 * The lines at which a crash came while the last entry was being dealt with.
 */
lines_in_hand: Array<number>, divergence?: Divergence, }>;

export type Site = Readonly<{ line: number, 
/**
 * The line of the outermost loop round it, or 0.
 */
inLoop: number, kind: SiteKind, usage: Usage, 
/**
 * The site that it is a part of, which comes before it, or 0.
 */
parent: number, 
/**
 * The variable that it begins with, or the function that it defines.
 */
name: string, 
/**
 * What a call calls. `x in list` calls `contains`.
 */
method: string, 
/**
 * Its source, or for a statement with a body its first line.
 */
text: string, }>;

export type SiteKind = "queue" | "function" | "end" | "statement" | "return" | "jump" | "loop" | "turn" | "defined" | "variable" | "index" | "store" | "call" | "table" | "literal" | "expression";

/**
 * What a value is for.
 */
export type Usage = "operand" | "key" | "condition" | "stored";

export type Cause = Readonly<{ name?: string, finding: Finding, 
/**
 * One to three lines at which the change has to be made, the likeliest first.
 */
lines: Array<number>, 
/**
 * The variables that the wrong step depends on, as they were at that step.
 */
values: Array<Shown>, 
/**
 * The conditions of the test that came out wrongly, with their variables filled in.
 */
tests: Array<Shown>, 
/**
 * The cells of the board that this test read.
 */
cells: Array<Cell>, 
/**
 * For a cause of slowness, the work on boards of growing size.
 */
work: Array<WorkBeside>, }>;

/**
 * What the run shows. Every field that is no state, text or count is a line.
 */
export type Finding = Readonly<{ "type": "late_marking", mark: number, put: number, repeat: Repeat, } | { "type": "no_marks", put: number, repeat: Repeat, } | { "type": "untested_marks", mark: number, put: number, repeat: Repeat, } | { "type": "idle_mark", mark: number, value: string, repeat: Repeat, } | { "type": "unmarking", unmark: number, isRecursive: boolean, repeat: Repeat, } | { "type": "fresh_marks", made: number, table: string, repeat: Repeat, } | { "type": "marks_ignored", mark: number, test: number, repeat: Repeat, } | { "type": "deepening", put: number, repeat: Repeat, } | { "type": "depth_first", put: number, } | { "type": "too_deep", put: number, } | { "type": "searches_again", begun: number, repeat: Repeat, } | { "type": "negative_index", line: number, lookup: string, reached: string, } | { "type": "slow_lookup", lookup: number, table: string, work: number, } | { "type": "slow_line", line: number, work: number, } | { "type": "endless_loop", head: number, turns: number, } | { "type": "ambiguous_key", test: number, keyed: number, key: string, state: Footprint, other: Footprint, } | { "type": "one_for_a_cell", test: number, table: string, state: Footprint, } | { "type": "kept_dearer", test: number, state: Footprint, } | { "type": "idle_round", line: number, } | { "type": "unmarked_start", put: number, state: Footprint, } | { "type": "one_start_at_a_time", begun: number, } | { "type": "unsorted", sort?: number, } | { "type": "kept_visited", test: number, mark: number, table: string, state: Footprint, } | { "type": "marked_early", test: number, mark: number, state: Footprint, other: Footprint, } | { "type": "wrong_increment", line: number, state: Footprint, count: number, before: number, 
/**
 * What the count should be.
 */
right: number, } | { "type": "small_infinity", made: number, variable: string, value: number, answer: number, } | { "type": "no_return", function: string, end: number, } | { "type": "computed", computed: number, put: number, state: Footprint, } | { "type": "let_through", test: number, state: Footprint, } | { "type": "untested", put: number, state: Footprint, } | { "type": "turned_away", test: number, state: Footprint, } | { "type": "dropped", test: number, state: Footprint, } | { "type": "left_loop", jump: number, state: Footprint, } | { "type": "never_tried", moves: number, state: Footprint, } | { "type": "traced" }>;

/**
 * A state that the search went on from again and again.
 */
export type Repeat = Readonly<{ state: Footprint, times: number, }>;

/**
 * An expression on a line, and its value.
 */
export type Shown = Readonly<{ line: number, source: string, value: string, }>;

/**
 * A solution's counted work on an open board, beside a right search's.
 */
export type WorkBeside = Readonly<{ side: number, theirs: number, right: number, 
/**
 * Whether the run was stopped, so that its work would have been more.
 */
isCut: boolean, }>;

/**
 * What one number of an entry is.
 */
export type Role = "row" | "col" | "row2" | "col2" | "cell" | "cell2" | "orientation" | "count" | "other";

/**
 * How a solution's entries are understood.
 */
export type Roles = Readonly<{ numbers: Array<Role>, 
/**
 * What the first row and column are called: 0 or 1.
 */
origin: number, }>;

export type Take = Readonly<{ entry: number, line: number, }>;

/**
 * What the user says in the place of what would be inferred.
 */
export type Choices = Readonly<{ 
/**
 * The name of the argument that is the grid, or an empty one if none is.
 */
grid?: string, limits?: Limits, 
/**
 * Whether a list of the same items in another order is the same answer.
 */
isAnyOrder?: boolean, }>;

/**
 * Each value is JSON.
 */
export type ExampleText = Readonly<{ arguments: Array<string>, expected?: string, }>;

/**
 * Why some text is not a problem's examples. Lines and examples count from 1.
 */
export type ExamplesFault = Readonly<{ "code": "no_examples" } | { "code": "too_long" } | { "code": "too_many" } | { "code": "too_large", example: number, } | { "code": "too_deep", line: number, } | { "code": "unclosed", line: number, } | { "code": "cut_short", line: number, } | { "code": "unexpected", line: number, found: string, } | { "code": "no_value", line: number, } | { "code": "uneven", example: number, count: number, wanted: number, } | { "code": "not_grid", name: string, } | { "code": "unknown_letter", letter: string, }>;

/**
 * What an argument is in every example.
 */
export type Follows = "nothing" | "rows" | "cols" | "cell" | "cell_row" | "cell_col";

/**
 * Letters are given by their labels.
 */
export type Limits = Readonly<{ isSquare: boolean, leastSide: number, mostSide?: number, 
/**
 * The letters at the top left and at the bottom right.
 */
firstCorner?: string, lastCorner?: string, 
/**
 * The letters that occur at least once, and exactly once.
 */
required: Array<string>, once: Array<string>, 
/**
 * A route avoids this letter. It joins those that occur once or, with fewer than two, the corners.
 */
wall?: string, }>;

/**
 * A problem as it is shown to the user, who may correct it.
 */
export type Understood = Readonly<{ names: Array<string>, examples: Array<ExampleText>, 
/**
 * These are indexes of arguments.
 */
grid?: number, candidates: Array<number>, isList: boolean, follows: Array<Follows>, letters: Array<string>, limits: Limits, }>;

/**
 * Why there is no pass, though nothing has failed. `rows` and `cols` are those of a grid of ours.
 */
export type AnyDoubt = Readonly<{ "type": "no_output" } | { "type": "no_inputs" } | { "type": "not_run", count: number, } | { "type": "crash", rows: number, cols: number, } | { "type": "deep_recursion", rows: number, cols: number, } | { "type": "time_out", rows: number, cols: number, } | { "type": "slow", growth: Growth, letter: string, } | { "type": "negative_index" }>;

export type AnyReport = Readonly<{ 
/**
 * In a comparison, `fails` says only that the two differ.
 */
verdict: Verdict, 
/**
 * How many examples had their output, or on how many inputs two solutions agreed.
 */
agreed: number, 
/**
 * How many of our own grids ran to their end.
 */
survived: number, shown?: AnyTrial, doubts: Array<AnyDoubt>, cause?: Cause, mayShrinkFurther: boolean, }>;

export type AnyRun = Readonly<{ outcome: Outcome, 
/**
 * There is none unless it returned what JSON can hold.
 */
answer?: string, 
/**
 * One for each grid, or none where its search could not be read.
 */
replays: Array<Replay>, }>;

/**
 * The same for a problem whose rules we do not know.
 */
export type AnySettings = Readonly<{ task: AnyTask, limitMs: number, 
/**
 * Whether the user carries each request there and back by hand, so that there should be few.
 */
isByHand: boolean, 
/**
 * Whether a negative index counts from the end, in the solution's language.
 */
wraps: boolean, roles?: Roles, }>;

export type AnyTask = Readonly<{ "type": "watch", arguments?: Array<string>, withOther: boolean, } | { "type": "check", seed: number, } | { "type": "compare", seed: number, budget: number, }>;

/**
 * One input, and what became of it.
 */
export type AnyTrial = Readonly<{ arguments: Array<string>, 
/**
 * The index of the example that it is.
 */
example?: number, expected?: string, 
/**
 * The rows of each grid.
 */
grids: Array<Array<Array<string>>>, own: AnyRun, other?: AnyRun, 
/**
 * Whether the answer differs from the other solution's or, without one, from the example's.
 */
differs: boolean, differsOnlyInOrder: boolean, }>;

/**
 * One run of a solution to a problem whose rules we do not know.
 */
export type Call = Readonly<{ 
/**
 * A JSON list.
 */
arguments: string, 
/**
 * Whether it is the second solution that runs.
 */
isOther: boolean, limitMs: number, recording?: RecordingLimits, }>;

/**
 * A test board with its right answer.
 */
export type Case = Readonly<{ setup: Setup, rows: Array<string>, expected: Answer, argument: Argument, }>;

export type Diagnosis = Readonly<{ mistake: SharedMistake | OwnMistakes[PuzzleName], illegal?: IllegalMove, }>;

/**
 * Why a check in which no board failed is still not a pass.
 */
export type Doubt = Readonly<{ "kind": "left_out", why: LeftOutBecause, count: number, } | { "kind": "deep_recursion", rows: number, cols: number, } | { "kind": "slow", growth: Growth, } | { "kind": "newer_than_judge" } & NewerFeature>;

export type Growth = Readonly<{ small: Work, large: Work, }>;

/**
 * A move that a wrong solver makes, with what the true rules say of it.
 */
export type IllegalMove = Readonly<{ from: Piece, attempt: Attempt, }>;

/**
 * One run of the solution.
 */
export type Job = Readonly<{ purpose: Purpose, 
/**
 * Of processor time.
 */
limitMs: number, 
/**
 * With these, it is the rewritten solution that runs.
 */
recording?: RecordingLimits, isSanitized: boolean, 
/**
 * The mistakes that the board is there to expose.
 */
exposes: Diagnosis['mistake'][], setup: Setup, rows: Array<string>, expected: Answer, argument: Argument, }>;

export type LeftOutBecause = "work" | "time" | "stack";

/**
 * The ways in which a solution can be run.
 */
export type Mode = Readonly<{ "type": "live", seed: number, budget: number, limitMs: number, hasSanitizer: boolean, } | { "type": "one_board", limitMs: number, } | { "type": "function", seed: number, budget: number, } | { "type": "batch", room: number, after: Array<number>, isCloseUp: boolean, } | { "type": "by_hand" } | { "type": "recognise" }>;

/**
 * Something in the code that the judge's version of the language may lack.
 */
export type NewerFeature = Readonly<{ 
/**
 * As it is written in code, such as `match`.
 */
feature: string, line: number, 
/**
 * The version that brought it and the judge's, such as "Python 3.10" and "Python 3.8".
 */
since: string, judge: string, }>;

export type Outcome = Readonly<{ 
/**
 * Processor time where there is a clock for it, and otherwise the time that passed.
 */
ms?: number, 
/**
 * The start of what it printed.
 */
output?: string, 
/**
 * The language's default stack overflowed, and this is what the run gave on a large one.
 */
onLargeStack?: boolean, 
/**
 * One for each turn of a loop and each call, and one for each element that a library function
 * searches, sorts or copies deeply. Only a solution that was rewritten counts it.
 */
work?: number, } & ({ "type": "returned", value: Value, 
/**
 * A value that is no number, as the solution's language writes it.
 */
text?: string, typeName?: string, } | { "type": "threw", message: string, line?: number, 
/**
 * It overflowed a stack that we cannot enlarge, which says nothing of its answer.
 */
isOurStack?: boolean, } | { "type": "timed_out", outOfMemory?: boolean, limitMs?: number, })>;

export type Progress = Readonly<{ stage: Stage, 
/**
 * How many boards have agreed, of how many.
 */
done: number, total: number, 
/**
 * Of the board being tried or, once one has failed, of the smallest that has.
 */
rows: number, cols: number, }>;

export type Purpose = "test" | "probe" | "weighing" | "clue";

export type RecordingLimits = Readonly<{ 
/**
 * The most events.
 */
cap: number, 
/**
 * Whether each statement and its values are recorded too.
 */
detail: boolean, 
/**
 * Whether the cap ends the run, and not just the recording.
 */
halts: boolean, }>;

export type Report = Readonly<{ verdict: Verdict, agreed: number, 
/**
 * The failure. Without one, it may be a run that is worth watching.
 */
shown?: Trial, 
/**
 * Why the verdict is unsure.
 */
doubts: Array<Doubt>, slowest?: Slowest, 
/**
 * Shrinking was cancelled or took too long, or it takes another batch.
 */
mayShrinkFurther: boolean, cause?: Cause, diagnosis?: Diagnosis, 
/**
 * Where a few answers are all there is to go by: each modelled mistake that gives just those.
 */
candidates: Diagnosis['mistake'][], 
/**
 * What it seems to have been written for, if that is another puzzle.
 */
solves?: Resemblance, }>;

export type Request = Readonly<{ 
/**
 * In a live check only the first has to be run. The others are those that are likely to follow.
 */
jobs: Array<Job>, 
/**
 * These take the place of jobs where the problem is not known. Once a plain run of a solution has
 * passed its limit, the plain runs of it that follow are left untold.
 */
calls: Array<Call>, progress: Progress, }>;

/**
 * The puzzles that a solution may be for.
 */
export type Resemblance = Readonly<{ puzzles: PuzzleName[], by: Shows, }>;

export type Settings = Readonly<{ mode: Mode, clues?: SourceClues, 
/**
 * The user's word on what the entries hold.
 */
roles?: Roles, }>;

/**
 * What shows which puzzle a solution is for.
 */
export type Shows = "name" | "letters" | "signature" | "answers" | "moves";

export type Slowest = Readonly<{ ms: number, rows: number, cols: number, }>;

/**
 * What a solution's text shows of the puzzle that it was written for.
 */
export type SourceClues = Readonly<{ 
/**
 * The capitals that stand alone in quotes.
 */
letters: string, 
/**
 * Whether it compares a cell of a table with 0 or 1.
 */
comparesNumbers: boolean, 
/**
 * The words in its function's list of parameters.
 */
parameters: Array<string>, 
/**
 * The words and numbers in its code, and the numbers in its comments.
 */
words: Array<string>, remarks: Array<string>, 
/**
 * The type of board that its signature names.
 */
argument?: Argument, 
/**
 * Whether it can be called with that type only.
 */
isTyped: boolean, }>;

export type Stage = "searching" | "scouting" | "sanitizing" | "shrinking" | "diagnosing";

/**
 * A solution's run on one board, with its search if that could be read.
 */
export type Trial = Readonly<{ outcome: Outcome, isRight: boolean, wasRecorded: boolean, replay?: Replay, setup: Setup, rows: Array<string>, expected: Answer, argument: Argument, }>;

export type Value = number | boolean | string | Array<number> | null;

export type Verdict = "fails" | "passes" | "unsure";

/**
 * A solution's counted work on an open board.
 */
export type Work = Readonly<{ side: number, 
/**
 * How many states the right search visits there.
 */
states: number, work: number, }>;

// The `bfs-puzzle` module. Importing it touches no DOM.
export { type GenerateOptions, generate } from './api/generate.ts';
export type { Options, ParseOptions } from './api/options.ts';
export { type ParsedBoard, parse_board, parse_boards } from './api/parse.ts';
export { type RenderOptions, render_svg } from './api/render.ts';
export {
  type Path,
  type Position,
  shortest_path,
  type Trace,
  type TraceState,
  trace,
} from './api/search.ts';
export { BoardError, type BoardErrorCode } from './engine/error.ts';
export { init } from './engine/load.ts';
export type { BoardInput } from './engine/read.ts';
export { solve_block, solve_ricochet } from './engine/solve.ts';
export type { GoalTest, Move, PuzzleName } from './engine/types.ts';

// How the command starts a solution. A folder's `command.ts` reaches Node only through a `Host`.
import type { Launch } from '../../check/supervisor.ts';
import type { Calling } from './calling.ts';
import type { Program } from './program.ts';

export type Command = (host: Host) => Promise<Launch>;

/** One solution, and the temporary folder in which every program for it runs. */
export interface Host {
  /** Both paths are absolute. */
  readonly source: {
    readonly text: string;
    readonly path: string;
    readonly folder: string;
    readonly calling: Calling;
  };
  readonly isWindows: boolean;
  readonly cores: number;
  /** The Node that runs the command. */
  readonly node: string;
  /** The first of the programs that is on `PATH`. `needed` says what to install if none is. */
  find(names: string[], needed: string): string;
  /** The path of a file that the build made from the language's `harness/`. */
  harness(name: string): string;
  /** The path of a file in the temporary folder. */
  path(name: string): string;
  /** Returns the name. */
  write(name: string, text: string): string;
  /** The text of the files whose names start so, which it deletes. */
  take(prefix: string): string;
  /** A harness that answers with messages. */
  start(program: string, args: string[], options?: StartOptions): Launch;
  /**
   * Compiles the solution joined with our code, by the first set of flags that works. Else it throws
   * a `CompileError` with the first complaint that does not mention `unknownFlag`.
   */
  compile(compiler: string, choices: string[][], unknownFlag?: string): Promise<Program>;
  /** Runs what `compile` made. */
  serve(compiled: Program, program: string, args: string[]): Launch;
}

export interface StartOptions {
  /** The descriptor that it reads boards from. */
  readonly boardsOn?: 0 | 3;
  readonly env?: Record<string, string>;
}

export class CompileError extends Error {}

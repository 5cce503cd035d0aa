// What every subcommand is made of.
import { type ParseArgsConfig, parseArgs } from 'node:util';

export interface Command {
  /** What follows `bfs-puzzle` in the usage line. */
  readonly usage: string;
  /** One line, for the list of commands. */
  readonly summary: string;
  /** The rest of the command's `--help`: its options. */
  readonly help: string;
  /** Resolves to the exit status. The WebAssembly module is ready by then. */
  run(args: string[]): Promise<number>;
}

/** Something that the user can put right. It is printed without a stack, and the status is 2. */
export class InputError extends Error {}

/** A wrong command line. It is printed with the command's usage line. */
export class UsageError extends InputError {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<
  typeof parseArgs<{ args: string[]; options: T; allowPositionals: true }>
>;

export function parseCommandLine<const T extends Options>(
  args: string[],
  options: T,
  maxPositionals: number,
): Parsed<T> {
  let parsed: Parsed<T>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // The first sentence names the fault; the rest is advice about `--`.
    throw new UsageError((error as Error).message.split(/\.\s/)[0]);
  }
  const extra = parsed.positionals[maxPositionals];
  if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'`);
  return parsed;
}

export function choiceOption<T extends string>(
  name: string,
  value: string | undefined,
  choices: readonly T[],
): T | undefined {
  if (value === undefined || choices.includes(value as T)) return value as T | undefined;
  throw new UsageError(`${name} must be ${choices.join(' or ')}, not '${value}'`);
}

export function integerOption(
  name: string,
  value: string | undefined,
  max: number,
): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= max) return Number(value);
  throw new UsageError(`${name} must be a whole number from 0 to ${max}, not '${value}'`);
}

import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill();
});

function optionsFor(command: string, loud: boolean): SpawnOptions {
  const shell = process.platform === 'win32' && !/(cargo|xtask)$/.test(command);
  return { stdio: ['ignore', loud ? 1 : 2, 2], shell };
}

/** Runs a command and says whether it worked. Its output goes to standard error unless `loud`. */
export function tryRun(command: string, args: string[], loud = false): boolean {
  return spawnSync(command, args, optionsFor(command, loud)).status === 0;
}

export function run(command: string, args: string[], loud = false): void {
  if (!tryRun(command, args, loud)) failed(command, args);
}

/** As `run`, but lets other work go on. If that fails, the command is stopped. */
export async function runBeside(command: string, args: string[]): Promise<void> {
  const child = spawn(command, args, optionsFor(command, false));
  running.add(child);
  const [status] = await once(child, 'exit');
  running.delete(child);
  if (status !== 0) failed(command, args);
}

function failed(command: string, args: string[]): never {
  fail(`"${command} ${args.join(' ')}" failed.`);
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

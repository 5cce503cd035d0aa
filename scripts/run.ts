import { spawnSync } from 'node:child_process';

/** Runs a command and says whether it worked. Its output goes to standard error unless `loud`. */
export function tryRun(command: string, args: string[], loud = false): boolean {
  const shell = process.platform === 'win32' && command !== 'cargo';
  return spawnSync(command, args, { stdio: ['ignore', loud ? 1 : 2, 2], shell }).status === 0;
}

export function run(command: string, args: string[], loud = false): void {
  if (!tryRun(command, args, loud)) fail(`"${command} ${args.join(' ')}" failed.`);
}

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

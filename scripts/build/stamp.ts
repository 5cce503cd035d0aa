// Tells whether a step of the build has anything to do.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Of the names and contents of these files and folders. */
export function digest(paths: string[]): string {
  const hash = createHash('sha256');
  const add = (path: string): void => {
    if (!existsSync(path)) return;
    if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
    else for (const name of readdirSync(path).sort()) add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

export interface Stamp {
  /** Whether the outputs are still as they were made from these sources. */
  isFresh: boolean;
  save(): void;
}

/** `sources` is a digest from before the step, so that an edit during it counts as a change. */
export function stamp(file: string, sources: string, outputs: string[]): Stamp {
  mkdirSync(dirname(file), { recursive: true });
  const state = (): string => `${sources} ${digest(outputs)}`;
  return {
    isFresh: existsSync(file) && readFileSync(file, 'utf8') === state(),
    save: () => writeFileSync(file, state()),
  };
}

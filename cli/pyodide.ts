import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** Where the optional `pyodide` package is installed, if it is. */
export function pyodideFolder(): string | undefined {
  try {
    return dirname(createRequire(import.meta.url).resolve('pyodide/package.json'));
  } catch {
    return undefined;
  }
}

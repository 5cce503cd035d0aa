// What THIRD-PARTY.txt says about one piece of other people's software.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Notice {
  name: string;
  version: string;
  /** An SPDX expression, as the package states it. */
  licence: string;
  authors: string[];
  repository: string | undefined;
  remarks?: string[];
  /** The package's own licence files. Empty if it ships none. */
  texts: string[];
}

const LICENCE_FILE = /^((un)?licen[cs]e|copying|copyright|notice)(?!.*\.([cm]?js|ts|rs)$)/i;

export function licenceTexts(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map(({ name }) => name)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

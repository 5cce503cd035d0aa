// Boards and other text from a file or standard input.
import { createReadStream } from 'node:fs';
import { decodeFile, MAX_FILE_BYTES } from '../www/engine/decode.ts';
import { kinds } from '../www/engine/setup.ts';
import type { PuzzleName } from '../www/engine/types.ts';
import { choiceOption, InputError } from './command.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

/** Words a failure of the file system: `fileError('read', name, error)`. */
export function fileError(verb: string, name: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${verb} ${name}: ${FILE_FAULTS[code] ?? message}`);
}

/** The text of a file, or of standard input where there is no file or it is `-`. */
export async function readInput(file: string | undefined): Promise<string> {
  const path = file === '-' ? undefined : file;
  if (path === undefined && process.stdin.isTTY) {
    const end = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    console.error(`Paste a board, then press ${end} on a new line.`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      // Enough to be refused: an endless input is not read to its end.
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw fileError('read', path ?? 'standard input', error);
  }
  return decodeFile(Buffer.concat(chunks));
}

/** The value of `--puzzle`. */
export function puzzleFlag(value: string | undefined): PuzzleName | undefined {
  const names = kinds().map((kind) => kind.name);
  return choiceOption('--puzzle', value, names);
}

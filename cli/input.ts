// Boards and other text from a file or standard input.
import { createReadStream } from 'node:fs';
import { decodeFile, MAX_FILE_BYTES } from '../www/engine/decode.ts';
import { PUZZLE_NAMES, type PuzzleName } from '../www/generated/types.ts';
import { listed } from '../www/i18n/lang.ts';
import { choiceOption, InputError } from './command.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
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

export const PUZZLE_CHOICES = listed(PUZZLE_NAMES, 'or');

/** The value of `--puzzle`. */
export function puzzleFlag(value: string | undefined): PuzzleName | undefined {
  return choiceOption('--puzzle', value, PUZZLE_NAMES);
}

// A file's bytes as text.

import { MAX_TEXT_BYTES } from '../generated/types.ts';
import { BoardError } from './error.ts';
import { assertTextFits } from './limits.ts';

/** No larger file holds text within the limit: UTF-16 takes at most twice the bytes of UTF-8. */
export const MAX_FILE_BYTES = 2 * MAX_TEXT_BYTES + 2;

/** Reads UTF-16 where a byte-order mark says so, else UTF-8, else CP949. */
export function decodeFile(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  if (bytes.length > (utf16 ? MAX_FILE_BYTES : MAX_TEXT_BYTES)) {
    throw new BoardError({ code: 'too_large', reason: 'text' });
  }
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeBytes(bytes);
  assertTextFits(text);
  return text;
}

function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // The Encoding Standard's name for CP949.
    return new TextDecoder('euc-kr').decode(bytes);
  }
}

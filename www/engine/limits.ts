// The limit that must hold before text is copied into WebAssembly.
import { BoardError } from './error.ts';

/** The most text that is read, in UTF-8 bytes. */
export const MAX_TEXT_BYTES = 16 * 1024 * 1024;

export function assertTextFits(text: string): void {
  // A UTF-16 unit takes one to three bytes, so most texts need no counting.
  if (text.length * 3 <= MAX_TEXT_BYTES) return;
  if (text.length > MAX_TEXT_BYTES || new TextEncoder().encode(text).length > MAX_TEXT_BYTES) {
    throw new BoardError({ code: 'too_large', reason: 'text' });
  }
}

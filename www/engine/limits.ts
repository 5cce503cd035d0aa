// The limit that must hold before text is copied into WebAssembly.
import { MAX_TEXT_BYTES } from '../generated/types.ts';
import { BoardError } from './error.ts';

export function assertTextFits(text: string): void {
  // A UTF-16 unit takes one to three bytes, so most texts need no counting.
  if (text.length * 3 <= MAX_TEXT_BYTES) return;
  if (text.length > MAX_TEXT_BYTES || new TextEncoder().encode(text).length > MAX_TEXT_BYTES) {
    throw new BoardError({ code: 'too_large', reason: 'text' });
  }
}

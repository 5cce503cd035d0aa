// A file's bytes as text.
import { MAX_TEXT_BYTES } from '../generated/types.ts';
import { BoardError } from './error.ts';
import { assertTextFits } from './limits.ts';
import { unpack } from './unpack.ts';

/** No larger file holds text within the limit: UTF-16 takes at most twice the bytes of UTF-8. */
export const MAX_FILE_BYTES = 2 * MAX_TEXT_BYTES + 2;

export async function decodeFile(bytes: Uint8Array): Promise<string> {
  if (bytes.length > MAX_FILE_BYTES) throw new BoardError({ code: 'too_large', reason: 'text' });
  const { decode, instantiate, packed } = await import('#wasm-decode');
  await instantiate({ module_or_path: await unpack(packed) });
  const text = decode(bytes);
  // Text may be padded with NUL at its end, but has none before.
  if (/\0[^\0]/.test(text)) throw new BoardError({ code: 'empty', reason: 'not_text' });
  assertTextFits(text);
  return text;
}

// Finds what a test program printed, inside whatever was copied with it.
import { HEADING } from '../../languages/shared/dialect.ts';
import { sumOf } from '../../languages/shared/trip-numbers.ts';

export const PREFIX = 'bfs-puzzle.2';

export type OutputFault =
  | 'none'
  | 'program'
  | 'compiler'
  | 'cut'
  | 'other_code'
  | 'other_trip'
  | 'other_release'
  | 'no_smaller'
  | 'no_repeat';

export interface Output {
  /** All before the payload. It holds the checksum of the `code`, and the `name` of the program. */
  readonly tag: string;
  readonly code: string;
  readonly name: string;
  readonly payload: string;
}

const WHOLE = /(bfs-puzzle\.\d+\.(\w+)\.([rpcta][\w-]*)\.\w+\.)([\w+/]+)\.(\d+)\]\]/g;

/** At least one. A judge prints it once for each sample. */
export function outputsIn(pasted: string): Output[] | OutputFault {
  if (pasted.includes(HEADING)) return 'program';
  const text = pasted.replace(/[\s\u200b]/g, '');
  const outputs = [...text.matchAll(WHOLE)].flatMap(
    ([, tag = '', code = '', name = '', payload = '', sum]) =>
      sumOf(tag + payload) === Number(sum) ? { tag, code, name, payload } : [],
  );
  if (outputs.length > 0) return outputs;
  if (/\[\[bfs-|bfs-puzzle\.\d|\.\d+\]\]/.test(text)) return 'cut';
  return /\berror\b|^e: |오류/im.test(pasted) ? 'compiler' : 'none';
}

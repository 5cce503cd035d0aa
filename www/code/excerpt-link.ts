// An excerpt as the `source` field of a link: see docs/formats.md.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Excerpt } from '../model/excerpt.ts';
import { checksum } from '../model/link.ts';
import type { LinkFault } from '../model/read-link.ts';
import { fieldsOf, parse } from '../model/stored/forms.ts';

const VERSION = 1;
/** In characters. Such a link is about 4,000 longer. */
export const MOST_LINKED_CODE = 8000;
/** JSON may write a character as six. */
const MOST_BYTES = 6 * MOST_LINKED_CODE + 200;

/** There is none for too much code. */
export function encodeExcerpt({
  firstLine,
  lines,
  language,
  isWhole,
}: Excerpt): string | undefined {
  const text = lines.join('\n');
  if (text.length > MOST_LINKED_CODE) return undefined;
  const json = JSON.stringify({ version: VERSION, firstLine, language, isWhole, text });
  const packed = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true)).replaceAll(
    '=',
    '',
  );
  return packed + checksum(packed);
}

export function decodeExcerpt(field: string): Excerpt | LinkFault {
  const packed = field.slice(0, -4);
  if (checksum(packed) !== field.slice(-4)) return 'damaged';
  const { version, firstLine, language, isWhole, text } = fieldsOf(parse(unpacked(packed)));
  if (Number(version) > VERSION) return 'newer';
  const isSound =
    version === VERSION && Number.isSafeInteger(firstLine) && typeof language === 'string';
  if (!isSound || typeof text !== 'string' || text.length > MOST_LINKED_CODE) return 'damaged';
  return {
    firstLine: firstLine as number,
    lines: text.split('\n'),
    language,
    isWhole: isWhole === true,
  };
}

/** What does not fit in the room is dropped, so no link can cost much memory. */
function unpacked(packed: string): string | undefined {
  try {
    return strFromU8(inflateSync(strToU8(atob(packed), true), { out: new Uint8Array(MOST_BYTES) }));
  } catch {
    return undefined;
  }
}

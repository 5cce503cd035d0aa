// Users' text and values, as they appear inside a message.

const MAX_LENGTH = 40;

/** The start of some text on one line. Characters that are invisible or steer a terminal are named. */
export function excerptOf(text: string): string {
  const [line = ''] = text.slice(0, 2 * MAX_LENGTH + 1).split(/(?<=.)[\r\n]/);
  const shown = [...line].slice(0, MAX_LENGTH).join('');
  const safe = shown.replaceAll('\t', ' ').replace(/\p{C}/gu, (character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase();
    return `<U+${code?.padStart(4, '0')}>`;
  });
  return shown.length < text.length ? `${safe}…` : safe;
}

/** Names a value without running any of its code. */
export function nameOf(value: unknown): string {
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : excerptOf(String(value));
}

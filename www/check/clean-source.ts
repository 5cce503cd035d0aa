// Undoes what blogs and chats do to code that is copied from them. Every line stays where it was.
import { LANGUAGES } from '../generated/languages.ts';

export type Repair = 'spaces' | 'invisible' | 'fence' | 'credit' | 'labels' | 'numbers' | 'margin';

/** Tistory's, Naver's and Color Scripter's. One that closes a comment or a string is code. */
const CREDIT =
  /^(?!.*(\*\/|"""|'''|`))(출처\s*:(?!\s*[\w[\], ]+=)|\[출처\]|Colored by Color Scripter)/;
const NAMES = Object.values(LANGUAGES)
  .flatMap((it) => it.labels)
  .join('|')
  .replaceAll('+', '\\+');
const BUTTONS = 'copy(?: code)?|edit|run|(?:코드 ?)?복사(?:하기)?|편집|실행';
/** What a chat or a blog writes above a block of code: its language, and its buttons. */
const LABEL = new RegExp(`^(?:(?:${NAMES}|${BUTTONS})\\s*){1,4}$`, 'i');
/** A single number is no numbering. */
const FEWEST_NUMBERS = 2;

const isBlank = (line: string): boolean => line.trim() === '';
const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

const byLines = (mend: (lines: string[]) => string[]) => (source: string) =>
  mend(source.split('\n')).join('\n');

const REPAIRS: [Repair, (source: string) => string][] = [
  ['spaces', (source) => source.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')],
  ['invisible', (source) => source.replace(/[\u200b\u200c\u200e\u200f\u2060\ufeff]/g, '')],
  ['fence', (source) => source.replace(/^[ \t]*(```|~~~)[\w+#-]*[ \t]*$/gm, '')],
  ['credit', byLines(withoutCredit)],
  ['labels', byLines(withoutLabels)],
  ['numbers', byLines((lines) => withoutNumberLines(lines) ?? withoutNumbers(lines) ?? lines)],
  ['margin', byLines((lines) => (mayHaveLongString(lines) ? lines : withoutMargin(lines)))],
];

export function cleanSource(given: string): { source: string; repairs: Repair[] } {
  let source = given;
  const repairs: Repair[] = [];
  for (const [repair, mend] of REPAIRS) {
    const repaired = mend(source);
    if (repaired !== source) repairs.push(repair);
    source = repaired;
  }
  return { source, repairs };
}

const blanked = (lines: string[], isJunk: (at: number) => boolean): string[] =>
  lines.map((line, at) => (isJunk(at) && !isBlank(line) ? '' : line));

function withoutCredit(lines: string[]): string[] {
  // Color Scripter signs with `cs`, under a column of line numbers.
  const isSigned = lines.find((line) => !isBlank(line))?.trim() === '1';
  const isCredit = (text: string) => CREDIT.test(text) || (isSigned && text === 'cs');
  const last = lines.findLastIndex((line) => !isBlank(line) && !isCredit(line.trim()));
  return blanked(lines, (at) => at > last);
}

function withoutLabels(lines: string[]): string[] {
  const first = lines.findIndex((line) => !isBlank(line) && !LABEL.test(line.trim()));
  return blanked(lines, (at) => at < first);
}

/** Numbers on lines of their own: all above the code, or each above its line. */
function withoutNumberLines(lines: string[]): string[] | undefined {
  const numbered = new Set<number>();
  let isColumn = true;
  let linesOfCode = 0;
  for (const [at, line] of lines.entries()) {
    if (line.trim() === `${numbered.size + 1}`) {
      isColumn &&= linesOfCode === 0;
      linesOfCode = 0;
      numbered.add(at);
    } else if (!isBlank(line)) {
      linesOfCode++;
      if (numbered.size === 0 || linesOfCode > 1) break;
    }
  }
  const isWhole = numbered.size >= FEWEST_NUMBERS && (isColumn || linesOfCode <= 1);
  return isWhole ? blanked(lines, (at) => numbered.has(at)) : undefined;
}

/** A number before each line. No code has one on every line, each greater than the last. */
function withoutNumbers(lines: string[]): string[] | undefined {
  const prefixes: string[] = [];
  let last: number | undefined;
  let blanks = 0;
  for (const line of lines) {
    const [prefix = '', digits] = /^\s*(\d+)(?:[.:)]|\s*[|│])?/.exec(line) ?? [];
    prefixes.push(prefix);
    // A tool that saves submissions writes its own comment above the numbers.
    if (isBlank(line) || (last === undefined && /^(#|\/\/)/.test(line))) {
      blanks++;
      continue;
    }
    const step = Number(digits) - (last ?? Number(digits) - 1);
    if (!(step >= 1 && step <= blanks + 1)) return undefined;
    last = Number(digits);
    blanks = 0;
  }
  if (prefixes.filter(Boolean).length < FEWEST_NUMBERS) return undefined;
  const replaced = (by: (prefix: string) => string) =>
    withoutMargin(lines.map((line, at) => line.replace(prefixes[at] as string, by)));
  // Either the code follows its number, or it starts in one column however wide the number is.
  const following = replaced(() => '');
  const inColumn = replaced((prefix) => ' '.repeat(prefix.length));
  return raggedness(inColumn) < raggedness(following) ? inColumn : following;
}

/** How many lines are indented by an odd number of spaces. */
function raggedness(lines: string[]): number {
  return lines.filter((line) => !isBlank(line) && indentOf(line).split(' ').length % 2 === 0)
    .length;
}

const isPython = (lines: string[]): boolean => lines.some((line) => /^\s*def\s/.test(line));

/** Outside Python a margin is legal, so it may be part of a string that spans lines. */
function mayHaveLongString(lines: string[]): boolean {
  const opensOne = (line: string) => line.split('`').length % 2 === 0 || /"""|\bR"\w*\(/.test(line);
  return !isPython(lines) && lines.some(opensOne);
}

function withoutMargin(lines: string[]): string[] {
  let code = lines.filter((line) => !isBlank(line));
  if (isPython(lines)) {
    code = code.filter((line) => !/^\s*#/.test(line));
    // A selection often starts after the first line's margin.
    if (/^(import|from)\s[^(\\]*$/.test(code[0] ?? '')) code.shift();
  }
  let margin = indentOf(code[0] ?? '');
  for (const line of code) while (!line.startsWith(margin)) margin = margin.slice(0, -1);
  return lines.map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line));
}

// Just enough of a tokenizer to colour the files in solutions/, a line at a time.
import type { CodeLanguage } from './listing.ts';

export interface Token {
  text: string;
  kind?: 'keyword' | 'number' | 'string' | 'comment';
}

const SHARED_KEYWORDS = 'break class continue else for if return while';
const KEYWORDS: Record<CodeLanguage, string> = {
  python: 'and def elif False from import in is None not or True yield',
  javascript: 'const false function let new null of true yield',
  kotlin: 'data false fun import in null true val var',
  java: 'boolean false final import int new null public static this true void',
  cpp: '#include auto bool const false int namespace struct true using void',
};

/** Cuts a line into pieces which, joined, are the line again. */
export function tokens(line: string, language: CodeLanguage): Token[] {
  const keywords = `${SHARED_KEYWORDS} ${KEYWORDS[language]}`.replaceAll(' ', '|');
  const pattern = new RegExp(
    [
      `(?<comment>${language === 'python' ? '#' : '//'}.*)`,
      String.raw`(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')`,
      String.raw`(?<keyword>${keywords})\b`,
      String.raw`(?<number>\d+)`,
      // Any other word is taken whole, so that nothing is found inside it.
      String.raw`\w+|[^]`,
    ].join('|'),
    'g',
  );
  const found: Token[] = [];
  for (const { 0: text, groups } of line.matchAll(pattern)) {
    const kind = (['comment', 'string', 'keyword', 'number'] as const).find((k) => groups?.[k]);
    const last = found.at(-1);
    if (kind) found.push({ text, kind });
    else if (last && !last.kind) last.text += text;
    else found.push({ text });
  }
  return found;
}

// Seeded changes of one token in a solution.
import type { Random } from '../tests/support/random.ts';

const TOKEN =
  /\/\/.*|#.*|'[^'\n]*'|"[^"\n]*"|[A-Za-z_]\w*|\d+|=>|->|[=!]==?|[<>]=?|&&|\|\||\+\+|--|[-+]=?|!/g;

/** Each may become any other of its family. */
const FAMILIES = [
  '< <= >',
  '>= > <',
  '== !=',
  '=== !==',
  '+ -',
  '+= -=',
  '++ --',
  'and or',
  '&& ||',
  'True False',
  'true false',
  'continue break',
  'popleft pop',
  'shift pop',
  'append appendleft',
  'push unshift',
  'min max',
  'pollFirst pollLast',
  'addLast addFirst',
  'removeFirst removeLast',
  'push_back push_front',
  'front back',
].map((family) => family.split(' '));

export interface Mutant {
  readonly source: string;
  /** Such as `line 12: < to <=`. */
  readonly change: string;
}

export function mutantsOf(
  source: string,
  count: number,
  random: Random,
  language: string,
): Mutant[] {
  // In a compiled language, the brackets of a type would make most mutants fail to compile.
  const isBracket = ({ 0: text, index }: RegExpExecArray) =>
    /^[<>]$/.test(text) && source[index - 1] !== ' ';
  const tokens = [...source.matchAll(TOKEN)].filter(
    (it) => /python|javascript/.test(language) || !isBracket(it),
  );
  // Short names are coordinates, sizes and counts, which are easily taken for each other.
  const isShort = (text: string) =>
    /^[a-z]\w?$|^\w*(row|col)s?$/i.test(text) && !/^(if|in|or|of|is|as|do)$/.test(text);
  const letters = [
    ...new Set(tokens.map(([text]) => text).filter((text) => /^['"][A-Z.]['"]$/.test(text))),
  ];
  const others = (text: string, at: number): string[] => {
    if (/^\d+$/.test(text)) return [Number(text) + 1, Math.abs(Number(text) - 1)].map(String);
    if (text === 'not' || text === '!') return [''];
    if (letters.includes(text)) return letters;
    const near = tokens.slice(Math.max(0, at - 8), at + 8).map(([it]) => it);
    return isShort(text) ? near.filter(isShort) : (FAMILIES.find((it) => it.includes(text)) ?? []);
  };
  const all = tokens.flatMap(({ 0: text, index }, at) => {
    const replacement = random.pick(others(text, at).filter((other) => other !== text));
    if (replacement === undefined) return [];
    const line = source.slice(0, index).split('\n').length;
    const mutated = source.slice(0, index) + replacement + source.slice(index + text.length);
    // Names far outnumber the other tokens, and most changes of one crash at once.
    const order = random.next() * (isShort(text) ? 3 : 1);
    return [
      { source: mutated, change: `line ${line}: ${text} to ${replacement || 'nothing'}`, order },
    ];
  });
  return all.sort((a, b) => a.order - b.order).slice(0, count);
}

// What a source looks like. This only presets a choice.
import type { CodeLanguage } from '../i18n/lang.ts';

/** In order: C++ and Java may mention `function`, and Ruby has `def`. */
const SIGNS: [CodeLanguage | 'other', RegExp][] = [
  [
    'other',
    /\bfunc\s+\w+\s*\(|\bfn\s+solution\b|^\s*using\s+System\b|solution\s*\(\s*(string\s*\[|int\s*\[,)/m,
  ],
  ['other', /\bsolution\s*\([^)]*(\*\s*\*|_len\b|\bArray\[)/],
  ['python', /^\s*def\s+\S+\s*\([^:\n]*(\)\s*(->.*)?:|:|,?\s*(?<!\))$)/m],
  ['kotlin', /\bfun\s+\S+\s*\(/],
  ['cpp', /^\s*#\s*include\b|\bvector\s*</m],
  ['java', /^\s*import\s+java\b|\bsolution\w*\s*\(\s*(final\s+)?(String|int)\b/m],
  ['javascript', /\bfunction\b|\b(const|let|var)\s+solution\s*=/],
  ['other', /^\s*def\s+solution\b[\s\S]*^\s*end\s*$/m],
  ['python', /^\s*def\s/m],
];

export function guessLanguage(source: string): CodeLanguage | 'other' | undefined {
  const code = source.replace(/\/\*[\s\S]*?\*\/|^\s*(\/\/|# ).*/gm, '');
  return SIGNS.find(([, sign]) => sign.test(code))?.[0];
}

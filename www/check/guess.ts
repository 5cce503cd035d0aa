// What a source looks like. This only presets a choice.
import { LANGUAGES } from '../generated/languages.ts';
import type { Sign } from '../languages/descriptor.ts';
import { CODE_LANGUAGES, type CodeLanguage } from '../languages/list.ts';
import { cleanSource } from './clean-source.ts';

/** Languages that cannot be run here: Swift, Go, Rust and C#; C and Scala; and Ruby. */
const OTHERS: Sign[] = [
  {
    strength: 100,
    pattern:
      /\bfunc\s+\w+\s*\(|\bfn\s+solution\b|^\s*using\s+System\b|solution\s*\(\s*(string\s*\[|int\s*\[,)/m,
  },
  { strength: 100, pattern: /\bsolution\s*\([^)]*(\*\s*\*|_len\b|\bArray\[)/ },
  { strength: 20, pattern: /^\s*def\s+solution\b[\s\S]*^\s*end\s*$/m },
];

const SIGNS = [...CODE_LANGUAGES, 'other' as const]
  .flatMap((language) =>
    (language === 'other' ? OTHERS : LANGUAGES[language].signs).map((it) => ({ ...it, language })),
  )
  .sort((a, b) => b.strength - a.strength);

export function guessLanguage(source: string): CodeLanguage | 'other' | undefined {
  const code = cleanSource(source).source.replace(/\/\*[\s\S]*?\*\/|^\s*(\/\/|# ).*/gm, '');
  return SIGNS.find(({ pattern }) => pattern.test(code))?.language;
}

/** The guess for an edited source, but only if it has changed, which leaves the user's own choice alone. */
export function newGuess(before: string, source: string): ReturnType<typeof guessLanguage> {
  const guess = guessLanguage(source);
  return guess === guessLanguage(before) ? undefined : guess;
}

/** A board's literal looks like a language too, but has no loop and returns nothing. */
export function isSolution(text: string): boolean {
  return /\b(while|for|return)\b/.test(text) && !/<script\b/.test(text) && !!guessLanguage(text);
}

export const LANGS = ['en', 'ko'] as const;
export type Lang = (typeof LANGS)[number];
export type Translated<T> = Record<Lang, T>;

/** The languages of the listings. */
export const CODE_LANGUAGES = ['python', 'javascript', 'kotlin', 'java', 'cpp'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** Those that need a compiler, which the page does not have. */
const COMPILED_LANGUAGES = ['java', 'cpp', 'kotlin'] as const;
export type CompiledLanguage = (typeof COMPILED_LANGUAGES)[number];

export function isCompiled(language: string): language is CompiledLanguage {
  return COMPILED_LANGUAGES.some((it) => it === language);
}

/** The interface language for a language tag such as `ko-KR`. */
export function langOf(tag: string | null | undefined): Lang {
  return /^ko\b/i.test(tag ?? '') ? 'ko' : 'en';
}

/** `a, b and c`, with any word in the place of "and". */
export function listed(items: readonly string[], last: string): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${last} `);
}

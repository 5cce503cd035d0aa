export type Lang = 'en' | 'ko';

/** The interface language for a language tag such as `ko-KR`. */
export function langOf(tag: string | null | undefined): Lang {
  return /^ko\b/i.test(tag ?? '') ? 'ko' : 'en';
}

// What a source looks like. This only presets a choice or adds a hint.

export function guessLanguage(source: string): 'javascript' | 'python' | 'other' | undefined {
  if (/^\s*def\s+\S+\s*\(/m.test(source)) return 'python';
  if (/\bfunction\b|\b(const|let|var)\s+solution\s*=/.test(source)) return 'javascript';
  return /\b(int|fun)\s+solution\s*\(/.test(source) ? 'other' : undefined;
}

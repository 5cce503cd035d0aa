// Undoes what blogs and chats do to code that is copied from them. Every line stays where it was.

export type Repair = 'spaces' | 'invisible' | 'fence';

const REPAIRS: [Repair, RegExp, string][] = [
  ['spaces', /[\u00a0\u2000-\u200a\u202f\u3000]/g, ' '],
  ['invisible', /[\u200b\u200c\u200e\u200f\u2060\ufeff]/g, ''],
  ['fence', /^[ \t]*(```|~~~)[\w+#-]*[ \t]*$/gm, ''],
];

export function cleanSource(given: string): { source: string; repairs: Repair[] } {
  let source = given;
  const repairs: Repair[] = [];
  for (const [repair, pattern, replacement] of REPAIRS) {
    const repaired = source.replace(pattern, replacement);
    if (repaired !== source) repairs.push(repair);
    source = repaired;
  }
  return { source, repairs };
}

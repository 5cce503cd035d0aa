// www/generated: a table for each part of www/puzzles/<name>/, with the puzzles that Rust lists.
// One hand-written list could not do: a script would carry every part, whichever it used.
import { existsSync, writeFileSync } from 'node:fs';

/** Each part's file and export, with the table that it goes into. */
const TABLES = [
  { part: 'words', file: 'words', table: 'WORDS' },
  { part: 'spelling', within: 'words', file: 'spellings', table: 'SPELLINGS' },
  { part: 'lesson', file: 'lessons', table: 'LESSONS' },
  { part: 'check', file: 'checks', table: 'CHECKS', isOptional: true },
];

export async function listPuzzles(): Promise<void> {
  const { PUZZLE_NAMES } = await import('../../www/generated/types.ts');
  const write = (file: string, lines: string[]): void =>
    writeFileSync(
      `www/generated/${file}.ts`,
      `// Written by scripts/build/puzzles.ts.\n${lines.join('\n')}\n`,
    );
  write(
    'solvers',
    PUZZLE_NAMES.map((name) => `export { solve_${name} } from '../puzzles/${name}/solve.ts';`),
  );
  for (const { part, within = part, file, table, isOptional } of TABLES) {
    const has = (name: string): boolean =>
      !isOptional || existsSync(`www/puzzles/${name}/${part}.ts`);
    const entries = PUZZLE_NAMES.map((name) => (has(name) ? name : `${name}: undefined`));
    write(file, [
      ...PUZZLE_NAMES.filter(has).map(
        (name) => `import { ${part} as ${name} } from '../puzzles/${name}/${within}.ts';`,
      ),
      `export const ${table} = { ${entries.join(', ')} };`,
    ]);
  }
}

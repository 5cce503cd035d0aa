// www/generated: a table for each part of www/puzzles/<name>/, with the puzzles that Rust lists.
// One hand-written list could not do: a script would carry every part, whichever it used.
import { writeFileSync } from 'node:fs';

/** Each part's file and export, with the table that it goes into. */
const TABLES = [
  { part: 'words', file: 'words', table: 'WORDS' },
  { part: 'lesson', file: 'lessons', table: 'LESSONS' },
  { part: 'check', file: 'checks', table: 'CHECKS' },
];

export async function listPuzzles(): Promise<void> {
  const { PUZZLE_NAMES } = await import('../../www/generated/types.ts');
  const write = (file: string, line: (name: string) => string, last = ''): void => {
    const lines = ['// Written by scripts/build/puzzles.ts.', ...PUZZLE_NAMES.map(line), last];
    writeFileSync(`www/generated/${file}.ts`, `${lines.join('\n')}\n`);
  };
  write('solvers', (name) => `export { solve_${name} } from '../puzzles/${name}/solve.ts';`);
  for (const { part, file, table } of TABLES) {
    write(
      file,
      (name) => `import { ${part} as ${name} } from '../puzzles/${name}/${part}.ts';`,
      `export const ${table} = { ${PUZZLE_NAMES.join(', ')} };`,
    );
  }
}

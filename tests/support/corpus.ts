// The right solutions in tests/solutions. Each says on its first line what its entries hold.
import { readdirSync, readFileSync } from 'node:fs';

export interface Specimen {
  readonly puzzle: string;
  readonly file: string;
  readonly language: string;
  readonly source: string;
  readonly roles: string[];
  readonly origin: string;
}

const LANGUAGES: Record<string, string> = { py: 'python', js: 'javascript', kt: 'kotlin' };

export const CORPUS: Specimen[] = readdirSync('tests/solutions').flatMap((puzzle) =>
  readdirSync(`tests/solutions/${puzzle}`).map((file) => {
    const source = readFileSync(`tests/solutions/${puzzle}/${file}`, 'utf8');
    const [, roles = '', origin = ''] = /entries: (.*); from (\d)/.exec(source) ?? [];
    const extension = file.replace(/.*\./, '');
    return {
      puzzle,
      file,
      language: LANGUAGES[extension] ?? extension,
      source,
      roles: roles.split(', '),
      origin,
    };
  }),
);

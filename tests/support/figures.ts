// For each puzzle, a board and a wrong search on it, out of the snippets that Share once wrote.
import { readFileSync } from 'node:fs';

export const COMPARISONS = JSON.parse(readFileSync('tests/frozen/figure-v1.json', 'utf8'))
  .filter(({ snippet }) => snippet.includes('data-run'))
  .map(({ snippet, members, wrong }) => {
    const [puzzle, board, run] = ['puzzle', 'board', 'run'].map(
      (name) => new RegExp(`data-${name}="([^"]*)"`).exec(snippet)[1],
    );
    return { puzzle, board, run, wrong, right: members.answer };
  });

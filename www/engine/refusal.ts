// A refused board in words.
import { SPELLINGS } from '../generated/spellings.ts';
import { PUZZLE_NAMES } from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { Lang } from '../i18n/lang.ts';
import { type Cause, type Facts, readingWords } from '../i18n/reading.ts';
import type { Problem } from './problem.ts';
import { allMarks, lettersOf, markWords, specOf } from './spec.ts';

/** The cause and the place of a refusal. Rows, columns and lines count from 1. */
export function describeError(problem: Problem, lang: Lang): string {
  const words = readingWords[lang];
  const { code, reason, board } = problem;
  const wording = words.errors[reason ?? (code.replace(/^(missing|multiple)_.*/, '$1') as Cause)];
  const message = typeof wording === 'string' ? wording : wording(factsOf(problem, lang));
  return board === undefined ? message : words.board(board + 1) + message;
}

function factsOf(problem: Problem, lang: Lang): Facts {
  const words = readingWords[lang];
  const { row, col, line, puzzle = PUZZLE_NAMES[0], wanted = puzzle } = problem;
  const spec = specOf({ puzzle });
  const marks = allMarks(spec);
  const mark = marks.find(({ name }) => name === problem.mark) ?? spec.start;
  let at = line === undefined ? '' : words.line(line + 1);
  if (row !== undefined && col !== undefined) at = words.cell(row + 1, col + 1);
  return {
    ...problem,
    name: WORDS[puzzle][lang].name,
    ...SPELLINGS[puzzle][lang],
    ...markWords(spec, mark, lang),
    at,
    letter: mark?.letter ?? '',
    alphabet: lettersOf(spec).join(' '),
    anyCells: [...new Set(PUZZLE_NAMES.map((name) => SPELLINGS[name][lang].cells))],
    wantedName: WORDS[wanted][lang].name,
  };
}

// What a solution's text shows of the puzzle that it was written for, in any of the languages.
import type { Argument, SourceClues } from '../generated/types.ts';

const COMMENTS = /\/\*[\s\S]*?\*\/|(\/\/|#)\s.*/g;
/** Also a comment with no space after its sign, and a link to the problem. */
const REMARKS = /\/\*[\s\S]*?\*\/|(\/\/|#).*/g;
const QUOTED_CAPITAL = /(['"`/])([A-Z])\1/g;
const CELL_AGAINST_NUMBER = /\]\s*(\?\.)?\[[^\]]+\]\s*[!=]==?\s*[01]\b/;
const WORD = /\w+/g;
const NUMBER = /\d+/g;
const PARAMETERS = /solution\w*\s*(?:=\s*(?:function\s*)?)?\(([^)]*)/;

export function cluesIn(source: string, isTyped: boolean): SourceClues {
  const code = source.replace(COMMENTS, '');
  const parameters = PARAMETERS.exec(code)?.[1] ?? '';
  return {
    letters: [...new Set(Array.from(code.matchAll(QUOTED_CAPITAL), (it) => it[2]))].join(''),
    comparesNumbers: CELL_AGAINST_NUMBER.test(code),
    parameters: parameters.split(/\W+/),
    words: [...new Set(code.match(WORD))],
    remarks: [...new Set(source.match(REMARKS)?.join(' ').match(NUMBER))],
    argument: argumentNamedIn(parameters),
    isTyped,
  };
}

function argumentNamedIn(parameters: string): Argument | undefined {
  if (/\bint\b|IntArray|<\s*Int/.test(parameters)) return 'integers';
  return /\bstring\b/i.test(parameters) ? 'strings' : undefined;
}

import { expect, test } from 'vitest';
import { guessLanguage } from '../../www/check/guess.ts';
import { CORPUS } from '../support/corpus.ts';

test('every solution in the corpus is recognised', () => {
  for (const { file, source, language } of CORPUS)
    expect(guessLanguage(source), file).toBe(language);
});

test.for([
  ['cpp', 'int solution(vector<string> b) { std::function<int()> f; }'],
  ['java', 'import java.util.function.*;\nclass Solution { }'],
  ['java', 'class Solution { public int solution(int[][] board) { /* function */ } }'],
  ['javascript', '// def solution(board):\nconst solution = (board) => 0;'],
  ['python', 'def solution(\n    board,\n):\n    return 0  # function'],
  ['python', 'def solution(board: list[str]) -> int:\n    pass'],
  ['python', 'def solution(board)\n    return 0'],
  ['other', 'import Foundation\nfunc solution(_ board:[String]) -> Int { }'],
  ['other', 'public class Solution { public int solution(string[] board) { } }'],
  ['other', '#include <stdio.h>\nint solution(const char* board[], size_t board_len) { }'],
  ['other', 'def solution(board)\n  0\nend'],
  [undefined, '...D..R\n.D.G...'],
])('%s: %s', ([language, source]) => expect(guessLanguage(source)).toBe(language));

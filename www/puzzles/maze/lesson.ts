import type { Lesson } from '../parts.ts';
import java from './solutions/Solution.java?raw' with { type: 'text' };
import kotlin from './solutions/Solution.kt?raw' with { type: 'text' };
import cpp from './solutions/solution.cpp?raw' with { type: 'text' };
import javascript from './solutions/solution.js?raw' with { type: 'text' };
import python from './solutions/solution.py?raw' with { type: 'text' };

export const lesson: Lesson = {
  problem: 1844,
  rule: {
    en: 'Walk to G a cell at a time. 1 is free and 0 a wall. The answer counts cells, the start too.',
    ko: '한 칸씩 걸어 G까지 갑니다. 1이 길, 0이 벽이고, 답은 시작 칸을 포함한 칸 수입니다.',
  },
  states: {
    en: 'A state is a cell. Its number counts the cells on the way there, so the start has 1.',
    ko: '칸 하나가 상태입니다. 그 칸까지 지나온 칸 수를 적으므로 시작 칸이 1입니다.',
  },
  presets: [
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: '10111/10101/10111/11101/00001',
    },
    {
      title: { en: 'Up and left too', ko: '위와 왼쪽으로도 가는 길' },
      rows: '1110111/0010101/1110101/1000101/1111101',
    },
    {
      title: { en: 'Many equal routes', ko: '최단 경로가 아주 많은 경우' },
      rows: '111111/111111/111111/111111/111111/111111',
    },
    {
      title: { en: 'A distant barrier', ko: '멀리서 막힌 경우' },
      rows: '111101/111011/110111/101111/011111',
    },
  ],
  largeMoves: 260,
  listings: { python, javascript, kotlin, java, cpp },
};

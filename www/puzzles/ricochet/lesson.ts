import type { Lesson } from '../parts.ts';
import java from './solutions/Solution.java?raw' with { type: 'text' };
import kotlin from './solutions/Solution.kt?raw' with { type: 'text' };
import cpp from './solutions/solution.cpp?raw' with { type: 'text' };
import javascript from './solutions/solution.js?raw' with { type: 'text' };
import python from './solutions/solution.py?raw' with { type: 'text' };

export const lesson: Lesson = {
  problem: 169199,
  rule: {
    en: 'The robot slides until a wall or the edge stops it, and it must stop on G.',
    ko: '로봇은 벽이나 가장자리에 부딪힐 때까지 미끄러지며, 정확히 G에 멈춰야 합니다.',
  },
  states: {
    en: 'A state is a cell where the robot stops. Cells that it only slides over stay empty.',
    ko: '로봇이 멈춘 칸이 상태입니다. 미끄러져 지나가기만 한 칸은 비어 있습니다.',
  },
  presets: [
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: '...D..R/.D.G.../....D.D/D....D./..D....',
    },
    {
      title: { en: 'Sliding over G', ko: 'G를 지나치는 경우' },
      rows: '.R..G./....../..D.../.D.D..',
    },
    { title: { en: 'Unsolvable', ko: '도달할 수 없는 경우' }, rows: '.D.R/..../.G../...D' },
  ],
  largeMoves: 30,
  listings: { python, javascript, kotlin, java, cpp },
};

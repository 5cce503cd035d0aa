import type { Lesson } from '../parts.ts';
import java from './solutions/Solution.java?raw' with { type: 'text' };
import kotlin from './solutions/Solution.kt?raw' with { type: 'text' };
import cpp from './solutions/solution.cpp?raw' with { type: 'text' };
import javascript from './solutions/solution.js?raw' with { type: 'text' };
import python from './solutions/solution.py?raw' with { type: 'text' };

export const lesson: Lesson = {
  problem: 60063,
  rule: {
    en: 'The two-cell robot shifts by one cell or turns about either end, until it covers G.',
    ko: '두 칸짜리 로봇을 한 칸씩 옮기거나 한쪽 끝을 축으로 돌려서 G에 닿게 합니다.',
  },
  states: {
    en: 'A state is a cell and an orientation, so there are two tables. The cell is the robot’s left or top one.',
    ko: '칸과 방향을 합친 것이 상태라서 가로·세로 배열을 따로 둡니다. 칸은 로봇의 왼쪽(위쪽) 칸 기준입니다.',
  },
  presets: [
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: '00011/00010/01011/11001/00000',
    },
    {
      title: { en: 'A wall on the swept corner', ko: '대각선 벽에 막히는 회전' },
      rows: '00001/10000/00110/00000/00000',
    },
    {
      title: { en: 'Unsolvable', ko: '도달할 수 없는 경우' },
      rows: '00001/00001/11101/11101/11100',
    },
  ],
  largeMoves: 200,
  listings: { python, javascript, kotlin, java, cpp },
};

import type { Lesson } from '../parts.ts';
import java from './solutions/Solution.java?raw' with { type: 'text' };
import kotlin from './solutions/Solution.kt?raw' with { type: 'text' };
import cpp from './solutions/solution.cpp?raw' with { type: 'text' };
import javascript from './solutions/solution.js?raw' with { type: 'text' };
import python from './solutions/solution.py?raw' with { type: 'text' };

export const lesson: Lesson = {
  problem: 159993,
  rule: {
    en: 'Pull the lever L, then leave by E. A cell can be visited twice: before the lever, and after.',
    ko: '레버 L을 당긴 뒤 출구 E로 나갑니다. 같은 칸도 레버를 당기기 전과 후에 한 번씩 방문합니다.',
  },
  states: {
    en: 'A state is a cell and whether the lever is pulled, so there are two tables. The second begins at L.',
    ko: '칸과 레버를 당겼는지를 합친 것이 상태라서 배열을 둘 둡니다. 두 번째 배열은 L에서 시작합니다.',
  },
  presets: [
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: 'SOOOL/XXXXO/OOOOO/OXXXX/OOOOE',
    },
    {
      title: { en: 'A lever in a dead end', ko: '막다른 길의 레버' },
      rows: 'SOOOE/XXOXX/XXOXX/XXOXX/LOOXX',
    },
    {
      title: { en: 'Past E and back', ko: '출구를 지나쳤다 돌아오기' },
      rows: 'SOXXX/XOXXX/XEOOX/XXXOX/XXXOL',
    },
    {
      title: { en: 'A lever out of reach', ko: '레버에 갈 수 없는 경우' },
      rows: 'SOOOE/OXXXO/OXLXO/OXXXO/OOOOO',
    },
  ],
  largeMoves: 300,
  listings: { python, javascript, kotlin, java, cpp },
};

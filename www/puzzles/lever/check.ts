import type { Check } from '../parts.ts';

export const check: Check<'lever'> = {
  mistakes: {
    en: {
      ignores_lever: 'leaves by E without the lever pulled',
      start_blocks: 'treats S as a wall. The way from the lever may cross it',
      exit_blocks: 'treats E as a wall on the way to the lever. It is a free cell until then',
      keeps_visited: 'keeps its visited cells after the lever, and so cannot walk back',
    },
    ko: {
      ignores_lever: '레버를 당기지 않고도 E에서 탈출하는',
      start_blocks: '레버를 당긴 뒤 S를 지나가지 못하는',
      exit_blocks: '레버로 가는 길에 E를 벽으로 취급하는',
      keeps_visited: '레버를 당긴 뒤 방문 배열을 초기화하지 않는',
    },
  },
};

import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
  rule: {
    en: 'Walk to G in any of eight directions, even between two walls. The answer counts cells.',
    ko: '여덟 방향으로 걸어 G까지 갑니다. 벽 사이로도 지나갈 수 있고, 답은 지나온 칸 수입니다.',
  },
  states: {
    en: 'A state is a cell. Its number counts the cells on the way there, so the start has 1.',
    ko: '칸 하나가 상태입니다. 그 칸까지 지나온 칸 수를 적으므로 시작 칸이 1입니다.',
  },
  presets: [
    {
      title: { en: 'Between the walls', ko: '벽 사이로 지나가기' },
      rows: '001000/010010/100110/001100/011001/010010',
    },
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: '000/110/110',
    },
    {
      title: { en: 'A wall at the start', ko: '시작 칸이 벽인 경우' },
      rows: '100/110/110',
    },
  ],
  slip: ['if (grid[r][c] === 1)', 'if (grid[r][c] === 1 || grid[r][col] === 1)'],
};

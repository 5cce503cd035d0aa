import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
  rule: {
    en: 'Build a road to G. A step costs 100, and 500 more after a corner. A cell has two costs: horizontal above, vertical below.',
    ko: 'G까지 도로를 놓습니다. 한 칸에 100원, 코너마다 500원이 더 듭니다. 칸마다 가로(위)와 세로(아래)로 들어온 비용을 따로 적습니다.',
  },
  states: {
    en: 'A state is a cell and the axis on which it was entered, so a cell has two costs.',
    ko: '칸과 그 칸에 들어온 방향(가로, 세로)이 상태라서 칸마다 비용이 둘입니다.',
  },
  presets: [
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: '0010/0000/0101/1000',
    },
    {
      title: { en: 'Longer but cheaper', ko: '멀어도 더 싼 길' },
      rows: '000000/011110/001000/100101/010001/000000',
    },
    {
      title: { en: 'The dearer arrival wins', ko: '비싸게 온 쪽이 이기는 경우' },
      rows: '00000/01110/00100/10001/01100',
    },
  ],
  slip: ['total >= best[r][c][way]', 'total >= Math.min(...best[r][c])'],
};

import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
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
  ladder: [
    {
      name: 'count',
      title: { en: 'Count the cells', ko: '칸 세기' },
      idea: {
        en: 'Every step is one cell nearer, if you choose well.',
        ko: '한 걸음마다 한 칸씩 가까워지는 길을 고르세요.',
      },
      rows: '11011/01110/11011/10110/10111',
    },
    {
      name: 'two',
      title: { en: 'Two ways round', ko: '두 갈래 길' },
      idea: {
        en: 'Two ways lead to G. Count before you choose.',
        ko: 'G로 가는 길이 둘입니다. 세어 보고 고르세요.',
      },
      rows: '1111111/1000001/1110011/0010010/1110011/1000001/1111111',
    },
    {
      name: 'up',
      title: { en: 'Up and left too', ko: '위와 왼쪽으로도' },
      idea: {
        en: 'A route may have to lead away from G.',
        ko: 'G에서 멀어져야 하는 구간도 있습니다.',
      },
      rows: '1110111/0010101/1110101/1000101/1111101',
    },
    {
      name: 'dead-ends',
      title: { en: 'Dead ends', ko: '막다른 길' },
      idea: { en: 'Look ahead before you step.', ko: '움직이기 전에 길 끝을 살펴보세요.' },
      rows: '11110111/00011010/11101111/10111111/10001001/11110101/11111100/11000111',
    },
    {
      name: 'long',
      title: { en: 'The long way', ko: '먼 길' },
      idea: { en: 'Try tracing the route back from G.', ko: 'G에서 거꾸로 따라가 보세요.' },
      rows: '1101111101/1101000110/0101110111/1101100001/1101110111/1001010110/1111010100/1101100111/0101110111/1000111001',
    },
  ],
  largeMoves: 260,
  slip: ['col >= 0', 'col > 0'],
};

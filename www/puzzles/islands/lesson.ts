import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
  rule: {
    en: 'X is sea, and a digit is food. Flood one island after another, and list their sums in rising order.',
    ko: 'X는 바다, 숫자는 식량입니다. 섬을 하나씩 탐색해 식량의 합을 오름차순으로 나열합니다.',
  },
  states: {
    en: 'A state is a cell of land. All the floods share one table of marks.',
    ko: '땅 한 칸이 상태입니다. 모든 섬이 방문 배열 하나를 함께 씁니다.',
  },
  presets: [
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: 'X591X/X1X5X/X231X/1XXX1',
    },
    {
      title: { en: 'Corners do not join', ko: '대각선은 이어지지 않음' },
      rows: '9X1X2/X3X4X/5X6X7/X8X9X',
    },
    {
      title: { en: 'An island in a lake', ko: '호수 안의 섬' },
      rows: '1111111/1XXXXX1/1X99XX1/1X9XX21/1XXXXX1/1111111',
    },
    {
      title: { en: 'Only sea', ko: '바다뿐인 경우' },
      rows: 'XXX/XXX/XXX',
    },
  ],
  slip: ['    seen[top][left] = true;\n', ''],
};

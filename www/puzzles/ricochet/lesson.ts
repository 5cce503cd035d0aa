import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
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
  ladder: [
    {
      name: 'wall',
      title: { en: 'Stop against a wall', ko: '벽에 기대어 멈추기' },
      idea: {
        en: 'Only a wall or the edge stops the robot.',
        ko: '로봇은 벽이나 가장자리에서만 멈춥니다.',
      },
      rows: 'R..D./...../..G../..D../.....',
    },
    {
      name: 'corner',
      title: { en: 'Use a corner', ko: '모서리 이용하기' },
      idea: { en: 'The edge of the board is a wall too.', ko: '보드의 가장자리도 벽입니다.' },
      rows: '...../.R.../...GD/D..../..D..',
    },
    {
      name: 'pass',
      title: { en: 'Pass G first', ko: 'G를 먼저 지나치기' },
      idea: {
        en: 'The first slide goes over G. Come back to it from another side.',
        ko: '첫 이동은 G를 지나칩니다. 다른 쪽에서 돌아오세요.',
      },
      rows: '.RG.../DD..../....../DD..../.D....',
    },
    {
      name: 'away',
      title: { en: 'Go the wrong way', ko: '멀어지는 쪽으로' },
      idea: { en: 'The first move leads away from G.', ko: '첫 이동은 G에서 멀어지는 쪽입니다.' },
      rows: '..D.GD/D...../....D./....../..R.../......',
    },
    {
      name: 'backwards',
      title: { en: 'Think backwards', ko: '거꾸로 생각하기' },
      idea: {
        en: 'From which side can the robot stop on G? And before that?',
        ko: '어느 쪽에서 와야 G에 멈출까요? 그 전에는요?',
      },
      rows: '......./......./R.....D/...D..D/.....D./.....G./....D..',
    },
  ],
  largeMoves: 30,
  slip: ['endCol += dCol;', "endCol += dCol;\n        if (board[endRow][endCol] === 'G') break;"],
};

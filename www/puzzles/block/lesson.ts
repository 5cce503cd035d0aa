import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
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
  ladder: [
    {
      name: 'shift',
      title: { en: 'Shift sideways', ko: '옆으로 밀기' },
      idea: {
        en: 'The robot moves sideways too, if both cells are free.',
        ko: '두 칸이 모두 비어 있으면 옆으로도 움직입니다.',
      },
      rows: '00111/00111/00000/11100/11100',
    },
    {
      name: 'turn',
      title: { en: 'Turn to fit', ko: '돌려서 통과하기' },
      idea: {
        en: 'A narrow lane needs the robot upright.',
        ko: '좁은 길은 세로로 서야 지나갑니다.',
      },
      rows: '00000/00000/11110/11110/11110',
    },
    {
      name: 'corner',
      title: { en: 'Turn where the corner is free', ko: '대각선 칸이 빈 곳에서 돌기' },
      idea: {
        en: 'A turn also sweeps the cell diagonal to its pivot.',
        ko: '회전할 때는 축의 대각선 칸도 비어 있어야 합니다.',
      },
      rows: '00100/00000/00010/10100/00000',
    },
    {
      name: 'back',
      title: { en: 'Back up to turn', ko: '물러나서 돌기' },
      idea: {
        en: 'The only room to turn may lie behind you.',
        ko: '돌 자리가 뒤쪽에만 있을 수도 있습니다.',
      },
      rows: '000011/010000/100000/100100/001101/000000',
    },
    {
      name: 'again',
      title: { en: 'Turn and turn again', ko: '돌고 또 돌기' },
      idea: {
        en: 'Ask of each gap which way the robot has to lie.',
        ko: '틈마다 가로로 지날지 세로로 지날지 먼저 따져 보세요.',
      },
      rows: '0010000/0001000/0101001/0100000/0000100/0001001/0100000',
    },
  ],
  largeMoves: 200,
  slip: ['if (isWall(corner))', 'if (isWall(corner) && isWall(landing))'],
};

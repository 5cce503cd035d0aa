import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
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
  ladder: [
    {
      name: 'first',
      title: { en: 'The lever first', ko: '레버부터' },
      idea: { en: 'E opens only once L is pulled.', ko: 'L을 당겨야 E가 열립니다.' },
      rows: 'SOOOO/XXXXO/OOLOO/OXXXX/OOOOE',
    },
    {
      name: 'back',
      title: { en: 'Go back for the lever', ko: '레버를 가지러 다녀오기' },
      idea: {
        en: 'The lever is in a dead end, so you will walk some cells twice.',
        ko: '레버가 막다른 길에 있어 같은 칸을 두 번 지납니다.',
      },
      rows: 'SOOOE/XOXOX/XOXXX/XOOLX/XXXXX',
    },
    {
      name: 'past',
      title: { en: 'Past the exit', ko: '출구 지나치기' },
      idea: {
        en: 'Until the lever is pulled, E is just a cell.',
        ko: '레버를 당기기 전의 E는 그냥 빈칸입니다.',
      },
      rows: 'SOXOO/XOEOX/OXXOO/OOXXO/XOLOO',
    },
    {
      name: 'start',
      title: { en: 'Through the start again', ko: '출발점으로 되돌아오기' },
      idea: {
        en: 'The way out may cross where you began.',
        ko: '나가는 길이 출발점을 다시 지날 수도 있습니다.',
      },
      rows: 'LOOXOO/XXOXOX/OOOSOO/OXXXXO/OXOOXO/OOOXEO',
    },
    {
      name: 'legs',
      title: { en: 'Two searches', ko: '탐색 두 번' },
      idea: {
        en: 'Find the best way to L, and then the best way from it.',
        ko: 'L까지의 최단 경로와 L부터의 최단 경로를 따로 찾으세요.',
      },
      rows: 'OOOOOOOO/OOOLXOOO/OXOXXOOO/XOOOOXOX/OXXXOXOX/OOOOXOOO/SOXOOOEO/OXOOOXXX',
    },
  ],
  largeMoves: 300,
  slip: ["tile === 'X'", "tile === 'X' || tile === 'S'"],
};

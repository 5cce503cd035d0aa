import type { Lesson } from '../parts.ts';

export const lesson: Lesson = {
  rule: {
    en: 'Each minute, an orange beside a rotten one rots. All the rotten ones start in one queue.',
    ko: '1분마다 썩은 오렌지 옆의 오렌지가 썩습니다. 썩은 오렌지를 모두 한 큐에 넣고 시작합니다.',
  },
  states: {
    en: 'A state is an orange. Its number is the minute at which it rots.',
    ko: '오렌지 하나가 상태입니다. 숫자는 그 오렌지가 썩는 시각(분)입니다.',
  },
  presets: [
    {
      title: { en: 'Three waves meet', ko: '세 곳에서 번지는 경우' },
      rows: '2111101/1101111/1111012/1011111/1121101',
    },
    {
      title: { en: 'The problem’s sample', ko: '문제의 입출력 예' },
      rows: '211/110/011',
    },
    {
      title: { en: 'One stays fresh', ko: '하나가 남는 경우' },
      rows: '211/011/101',
    },
    {
      title: { en: 'Nothing to rot', ko: '썩을 것이 없는 경우' },
      rows: '02',
    },
  ],
  slip: ['=== 2) queue', '=== 2 && !queue.length) queue'],
};

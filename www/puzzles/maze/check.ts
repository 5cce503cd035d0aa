import type { Check } from '../parts.ts';

export const check: Check<'maze'> = {
  mistakes: {
    en: {
      counts_moves: 'counts moves. The answer counts cells, so the start is already 1',
      no_detour: 'never steps up, or never left. A shortest route may have to turn back',
    },
    ko: {
      counts_moves: '시작 칸을 빼고 이동 횟수만 세는',
      no_detour: '위쪽이나 왼쪽으로 돌아가는 길을 가 보지 않는',
    },
  },
};

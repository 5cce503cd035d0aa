import type { Translated } from '../../i18n/lang.ts';
import { count, toward } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Moving Block',
    layers: ['horizontal', 'vertical'],
    goal: 'G',
    length: (moves) => count(moves, 'move'),
    move: (from, way, to, { turn }) =>
      `${from.state} ${turn ? 'turns' : 'shifts'} ${way} to ${to.state}`,
    legend: { swept: 'swept corner' },
  },
  ko: {
    name: '블록 이동하기',
    layers: ['가로', '세로'],
    goal: 'G',
    length: String,
    move: (_from, way, _to, { turn }) =>
      `${toward(way)} ${turn ? '회전합니다' : '한 칸 이동합니다'}`,
    legend: { swept: '대각선 칸' },
  },
};

export const spelling: Translated<Spelling> = {
  en: {
    cells: '0 and 1',
    startNeeds: 'It needs two neighbouring cells on the board, with no wall.',
  },
  ko: { cells: '숫자 0과 1', startNeeds: '보드 안에 벽이 아닌 이웃한 두 칸이 필요합니다.' },
};

import type { Translated } from '../../i18n/lang.ts';
import { count, toward } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Ricochet Robot',
    layers: [''],
    goal: 'G',
    length: (moves) => count(moves, 'move'),
    move: (from, way, to, { passes_goal }) =>
      `${from.state} slides ${way}${passes_goal ? ', passes over G without stopping' : ''} and stops at ${to.state}`,
    legend: { passed: 'G passed over' },
  },
  ko: {
    name: '리코쳇 로봇',
    layers: [''],
    goal: 'G',
    length: String,
    move: (from, way, to, { passes_goal }) =>
      `${from.state}에서 ${toward(way)} 미끄러져 ${passes_goal ? 'G를 그냥 지나치고 ' : ''}${to.state}에 멈춥니다`,
    legend: { passed: 'G를 지나침' },
  },
};

export const spelling: Translated<Spelling> = {
  en: { cells: '. D R G', startNeeds: 'It needs a cell on the board, with no wall.' },
  ko: { cells: '. D R G 문자', startNeeds: '보드 안의 벽이 아닌 칸이어야 합니다.' },
};

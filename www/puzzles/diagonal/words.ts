import type { Translated } from '../../i18n/lang.ts';
import { count } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Shortest Path in Binary Matrix',
    layers: [''],
    goal: 'G',
    length: (cells) => count(cells, 'cell'),
    move: (from, way, to) => `${from.cell} steps ${way} to ${to.cell}`,
    legend: {},
  },
  ko: {
    name: '이진 행렬 최단 경로',
    layers: [''],
    goal: 'G',
    length: (cells) => `${cells}칸`,
    move: (from, way, to) => `${from.cell}에서 ${way}의 ${to.cell} 칸으로 갑니다`,
    legend: {},
  },
};

export const spelling: Translated<Spelling> = {
  en: { cells: '0 and 1' },
  ko: { cells: '숫자 0과 1' },
};

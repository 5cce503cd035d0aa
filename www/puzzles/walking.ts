import type { Translated } from '../i18n/lang.ts';
import { count } from '../i18n/search.ts';
import type { Words } from './parts.ts';

/** The words of a puzzle in which the robot steps to G, and the answer counts cells. */
export const walkToGoal: Translated<Omit<Words, 'name'>> = {
  en: {
    layers: [''],
    goal: 'G',
    length: (cells) => count(cells, 'cell'),
    move: (from, way, to) => `${from.cell} steps ${way} to ${to.cell}`,
    legend: {},
  },
  ko: {
    layers: [''],
    goal: 'G',
    length: (cells) => `${cells}칸`,
    move: (from, way, to) => `${from.cell}에서 ${way}의 ${to.cell} 칸으로 갑니다`,
    legend: {},
  },
};

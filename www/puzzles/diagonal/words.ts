import type { Translated } from '../../i18n/lang.ts';
import type { Spelling, Words } from '../parts.ts';
import { walkToGoal } from '../walking.ts';

export const words: Translated<Words> = {
  en: { ...walkToGoal.en, name: 'Shortest Path in Binary Matrix' },
  ko: { ...walkToGoal.ko, name: '이진 행렬 최단 경로' },
};

export const spelling: Translated<Spelling> = {
  en: { cells: '0 and 1' },
  ko: { cells: '숫자 0과 1' },
};

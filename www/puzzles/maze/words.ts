import type { Translated } from '../../i18n/lang.ts';
import type { Spelling, Words } from '../parts.ts';
import { walkToGoal } from '../walking.ts';

export const words: Translated<Words> = {
  en: { ...walkToGoal.en, name: 'Game Map' },
  ko: { ...walkToGoal.ko, name: '게임 맵 최단거리' },
};

export const spelling: Translated<Spelling> = {
  en: { cells: '0 and 1', startNeeds: 'It needs a free cell, which in this puzzle is a 1.' },
  ko: { cells: '숫자 0과 1', startNeeds: '벽이 아닌 칸이어야 합니다. 이 문제에서는 1이 길입니다.' },
};

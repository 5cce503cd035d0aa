import type { Translated } from '../../i18n/lang.ts';
import { count, toward } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Maze Escape',
    layers: ['before the lever', 'after the lever'],
    marks: { goal: { place: 'exit', thing: 'exit' }, lever: { place: 'lever', thing: 'lever' } },
    goal: 'E via L',
    length: (moves) => count(moves, 'move'),
    move(from, way, to, { passes_goal }) {
      if (to.layer > from.layer)
        return `${from.cell} steps ${way} and pulls the lever at ${to.cell}`;
      if (passes_goal) return `${from.cell} steps ${way} onto E, which is shut until L is pulled`;
      return `${from.state} steps ${way} to ${to.cell}`;
    },
    legend: { 'layer-0': 'before L', 'layer-1': 'after L', passed: 'E shut' },
  },
  ko: {
    name: '미로 탈출',
    layers: ['레버 전', '레버 후'],
    marks: { goal: { place: '출구', thing: '출구' }, lever: { place: '레버', thing: '레버' } },
    goal: 'L을 거쳐 E',
    length: String,
    move(from, way, to, { passes_goal }) {
      if (to.layer > from.layer) return `${from.cell}에서 ${toward(way)} 가서 레버를 당깁니다`;
      if (passes_goal) return `${from.cell}에서 ${way}의 E로 가지만 아직 문이 닫혀 있습니다`;
      const lever = from.layer ? '레버를 당긴 채' : '레버를 당기기 전에';
      return `${lever} ${from.cell}에서 ${way}의 ${to.cell} 칸으로 갑니다`;
    },
    legend: { 'layer-0': '레버 전', 'layer-1': '레버 후', passed: '닫힌 출구' },
  },
};

export const spelling: Translated<Spelling> = {
  en: { cells: 'O X S L E', startNeeds: 'It needs a cell on the board, with no wall.' },
  ko: { cells: 'O X S L E 문자', startNeeds: '보드 안의 벽이 아닌 칸이어야 합니다.' },
};

import type { Translated } from '../../i18n/lang.ts';
import { count } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Desert Islands',
    layers: [''],
    goal: '',
    length: String,
    move: (from, way, to) => `${from.cell} steps ${way} to ${to.cell}`,
    legend: { visited: 'visited', path: '' },
    search: {
      cells: { free: '', wall: 'sea', other: 'food' },
      isWall: (cell) => `${cell} is sea`,
      distance: (sum) => `sum ${sum}`,
      unbegun: 'There is no land.',
      start: (cell) => `The first land, ${cell}, enters the queue.`,
      apart: (cell, sum) => `The queue is empty, so another island begins at ${cell}: sum ${sum}.`,
      dequeued: (cell, sum) => `${cell} leaves the queue, and its food makes the sum ${sum}.`,
      expanded: (cell, sum, found) =>
        `${cell} leaves the queue, makes the sum ${sum} and ${found ? `adds ${count(found, 'cell')}` : 'finds nothing new'}.`,
      isNew: () => 'new land',
      wasVisited: () => 'already visited',
      depthDone: (sum, waiting) => `The sum is ${sum}, with ${count(waiting, 'cell')} waiting.`,
      exhausted: () => 'All the land is visited.',
      unreachable: () => 'No island: [-1]',
      shortest: (sums) => `Sums: ${sums}`,
    },
  },
  ko: {
    name: '무인도 여행',
    layers: [''],
    goal: '',
    length: String,
    move: (from, way, to) => `${from.cell}에서 ${way}의 ${to.cell} 칸으로 갑니다`,
    legend: { visited: '방문한 곳', path: '' },
    search: {
      cells: { free: '', wall: '바다', other: '식량' },
      isWall: (cell) => `${cell} 칸은 바다입니다`,
      distance: (sum) => `합 ${sum}`,
      unbegun: '땅이 없습니다.',
      start: (cell) => `처음 만난 땅인 ${cell} 칸을 큐에 넣습니다.`,
      apart: (cell, sum) => `큐가 비어서 ${cell}에서 다음 섬을 시작합니다(합 ${sum}).`,
      dequeued: (cell, sum) => `${cell} 칸을 꺼내 식량을 더합니다(합 ${sum}).`,
      expanded: (cell, sum, found) =>
        `${cell} 칸을 꺼내 식량을 더합니다(합 ${sum}). ${found ? `새 땅 ${found}칸을 큐에 넣습니다` : '새로 방문할 곳이 없습니다'}.`,
      isNew: () => '처음 온 땅이라 큐에 넣습니다',
      wasVisited: () => '이미 방문한 땅이라 건너뜁니다',
      depthDone: (sum, waiting) => `지금까지의 합은 ${sum}, 큐에는 ${waiting}칸이 있습니다.`,
      exhausted: () => '모든 땅을 방문했습니다.',
      unreachable: () => '섬 없음: [-1]',
      shortest: (sums) => `섬별 합: ${sums}`,
    },
  },
};

export const spelling: Translated<Spelling> = {
  en: { cells: 'X and 1 to 9' },
  ko: { cells: 'X와 숫자 1~9' },
};

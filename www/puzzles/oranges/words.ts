import type { Translated } from '../../i18n/lang.ts';
import { count } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Rotting Oranges',
    layers: [''],
    goal: '',
    length: (minutes) => count(minutes, 'minute'),
    move: (from, way, to) => `${from.cell} spreads ${way} to ${to.cell}`,
    legend: { visited: 'minute', path: '' },
    search: {
      cells: { free: 'fresh', wall: 'empty', other: 'rotten' },
      isWall: (cell) => `${cell} is empty`,
      distance: (minute) => `minute ${minute}`,
      unbegun: 'No orange is rotten.',
      start: (_, __, starts) =>
        `Every rotten orange enters the queue, at minute 0: ${starts} in all.`,
      dequeued: (cell, minute) => `${cell}, rotten since minute ${minute}, leaves the queue.`,
      expanded: (cell, minute, found) =>
        `${cell}, rotten since minute ${minute}, leaves the queue and rots ${found ? count(found, 'orange') : 'nothing new'}.`,
      isNew: (minute) => `it rots at minute ${minute}`,
      wasVisited: (minute) => `rotten since minute ${minute}`,
      depthDone: (minute, waiting) => `Minute ${minute + 1} rots ${count(waiting, 'orange')}.`,
      exhausted: () => 'The rot can spread no further.',
      unreachable: () => 'An orange stays fresh (-1)',
      shortest: (minutes) => `None fresh after ${minutes}`,
    },
  },
  ko: {
    name: '썩는 오렌지',
    layers: [''],
    goal: '',
    length: (minutes) => `${minutes}분`,
    move: (from, way, to) => `${from.cell}에서 ${way}의 ${to.cell} 칸으로 번집니다`,
    legend: { visited: '썩은 시각(분)', path: '' },
    search: {
      cells: { free: '싱싱함', wall: '빈칸', other: '썩음' },
      isWall: (cell) => `${cell} 칸은 비어 있습니다`,
      distance: (minute) => `${minute}분`,
      unbegun: '썩은 오렌지가 없습니다.',
      start: (_, __, starts) => `썩은 오렌지 ${starts}개를 모두 큐에 넣습니다(0분).`,
      dequeued: (cell, minute) => `${minute}분에 썩은 ${cell} 칸을 꺼냅니다.`,
      expanded: (cell, minute, found) =>
        `${minute}분에 썩은 ${cell} 칸을 ${found ? `꺼내면 옆의 오렌지 ${found}개가 썩습니다` : '꺼냈지만 새로 썩는 오렌지가 없습니다'}.`,
      isNew: (minute) => `${minute}분에 썩으므로 큐에 넣습니다`,
      wasVisited: (minute) => `${minute}분에 이미 썩어서 건너뜁니다`,
      depthDone: (minute, waiting) => `${minute + 1}분에 오렌지 ${waiting}개가 썩습니다.`,
      exhausted: () => '더 번질 곳이 없습니다.',
      unreachable: () => '끝내 썩지 않는 오렌지가 있습니다 (-1)',
      shortest: (minutes) => `모두 썩기까지: ${minutes}`,
    },
  },
};

export const spelling: Translated<Spelling> = {
  en: { cells: '0, 1 and 2' },
  ko: { cells: '숫자 0, 1, 2' },
};

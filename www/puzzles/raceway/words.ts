import type { Translated } from '../../i18n/lang.ts';
import { count, toward } from '../../i18n/search.ts';
import type { Spelling, Words } from '../parts.ts';

export const words: Translated<Words> = {
  en: {
    name: 'Raceway',
    layers: ['horizontal', 'vertical'],
    marks: { start: { place: 'start', thing: 'car' } },
    goal: 'G',
    length: String,
    move: (from, way, to, { cost }) =>
      `${from.state} ${cost > 1 ? 'turns' : 'goes on'} ${way} to ${to.cell}, for ${cost * 100}`,
    legend: { visited: 'cost: horizontal above, vertical below', path: 'cheapest road' },
    search: {
      distance: (cost) => `cost ${cost}`,
      queue: 'Cheapest first',
      start: () => 'The start enters the queue at cost 0, once for each axis.',
      dequeued: (state, cost) => `${state}, at ${cost}, is the cheapest and leaves the queue.`,
      expanded: (state, cost, found) =>
        `${state}, the cheapest at ${cost}, leaves the queue and ${found ? `adds ${count(found, 'state')}` : 'finds nothing cheaper'}.`,
      apart: (state, cost) =>
        `${state}, at ${cost}, is skipped: it has been reached for less since.`,
      isNew: (cost) => `the cheapest so far, at ${cost}`,
      isNewHere: (cost) => `the cheapest so far on this axis, at ${cost}`,
      wasVisited: (cost) => `no cheaper than the ${cost} that it has`,
      depthDone: (cost, waiting) =>
        `All up to ${cost} is done, with ${count(waiting, 'dearer state')} waiting.`,
      ended: (cost) => `The goal is the cheapest in the queue: the road costs ${cost}.`,
      shortest: (cost) => `Cheapest: ${cost}`,
    },
  },
  ko: {
    name: '경주로 건설',
    layers: ['가로', '세로'],
    marks: { start: { place: '출발점', thing: '자동차' } },
    goal: 'G',
    length: (cost) => `${cost}원`,
    move: (from, way, to, { cost }) =>
      `${from.state}에서 ${toward(way)} ${cost > 1 ? '꺾어' : '곧장'} ${to.cell} 칸으로 갑니다(+${cost * 100})`,
    legend: { visited: '비용(위는 가로, 아래는 세로)', path: '가장 싼 길' },
    search: {
      distance: (cost) => `비용 ${cost}`,
      queue: '싼 것부터 꺼냅니다',
      start: () => '출발점을 가로와 세로로 한 번씩 큐에 넣습니다(비용 0).',
      dequeued: (state, cost) => `가장 싼 ${state} 상태를 꺼냅니다(비용 ${cost}).`,
      expanded: (state, cost, found) =>
        `가장 싼 ${state} 상태(비용 ${cost})를 ${found ? `꺼내고 ${found}개를 큐에 넣습니다` : '꺼냈지만 더 싸게 갈 곳이 없습니다'}.`,
      apart: (state, cost) => `${state} 상태(비용 ${cost})는 그사이 더 싼 길이 나와서 건너뜁니다.`,
      isNew: (cost) => `지금까지 가장 싸서 큐에 넣습니다(비용 ${cost})`,
      isNewHere: (cost) => `이 방향으로는 가장 싸서 큐에 넣습니다(비용 ${cost})`,
      wasVisited: (cost) => `이미 찾은 비용(${cost})보다 싸지 않아 건너뜁니다`,
      depthDone: (cost, waiting) =>
        `비용 ${cost}까지 모두 꺼냈습니다. 더 비싼 상태 ${waiting}개가 남았습니다.`,
      ended: (cost) => `큐에서 가장 싼 상태가 도착점입니다. 최소 비용은 ${cost}입니다.`,
      shortest: (cost) => `최소 비용: ${cost}`,
    },
  },
};

export const spelling: Translated<Spelling> = {
  en: { cells: '0 and 1', startNeeds: 'It needs a free cell.' },
  ko: { cells: '숫자 0과 1', startNeeds: '벽이 아닌 칸이어야 합니다.' },
};

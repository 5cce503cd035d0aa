// The words for moves and steps of the search, in any puzzle. `goal` and `length` are in its words.

export interface MarkWords {
  /** Its place on the board: "The board has no start". */
  place: string;
  /** What stands there: "Place the robot". */
  thing: string;
}

export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const en = {
  marks: {
    start: { place: 'start', thing: 'robot' },
    goal: { place: 'goal', thing: 'goal' },
  } as Record<string, MarkWords>,
  moves: {
    up: 'up',
    down: 'down',
    left: 'left',
    right: 'right',
    cw: 'clockwise',
    ccw: 'anticlockwise',
  },
  about: (way: string, pivot: string) => `${way} about ${pivot}`,
  cannotGo: (from: string, way: string) => `${from} cannot move ${way}`,
  cannotTurn: (from: string, way: string) => `${from} cannot turn ${way}`,
  refusals: {
    cannot_move: (_cell: string) => 'it is already up against a wall or the edge',
    landing_wall: (cell: string) => `the landing cell ${cell} is a wall`,
    swept_wall: (cell: string) => `the swept corner ${cell} is a wall`,
    off_board: (_cell: string) => 'that is off the board',
  },
  isNew: (depth: number) => `new, distance ${depth}`,
  isNewHere: (depth: number) => `a visited cell, but a new state, distance ${depth}`,
  wasVisited: (depth: number) => `already visited at distance ${depth}`,
  start: (state: string, depth: number) =>
    `The start, ${state}, enters the queue with distance ${depth}.`,
  dequeued: (state: string, depth: number) =>
    `${state}, at distance ${depth}, leaves the front of the queue.`,
  expanded: (state: string, depth: number, found: number) =>
    `${state}, at distance ${depth}, leaves the queue and ${
      found ? `adds ${count(found, 'new state')} at distance ${depth + 1}` : 'finds nothing new'
    }.`,
  depthDone: (depth: number, waiting: number) =>
    `Distance ${depth} is done. The queue now holds ${count(waiting, 'state')} at distance ${depth + 1}.`,
  ended: {
    dequeue: (length: string) => `The goal leaves the queue: the shortest path is ${length}.`,
    discovery: (length: string) => `The goal is found: the shortest path is ${length}.`,
  },
  exhausted: (states: number, goal: string) =>
    `The queue is empty after ${count(states, 'state')}, and ${goal} was not reached.`,
  unreachable: (goal: string) => `${goal} cannot be reached (-1)`,
  shortest: (length: string) => `Shortest: ${length}`,
  distance: (depth: number) => `distance ${depth}`,
  cells: { free: 'free', wall: 'wall' },
  none: 'none',
  board: (puzzle: string, rows: number, cols: number) =>
    `${puzzle} board, ${count(rows, 'row')} by ${count(cols, 'column')}.`,
};

const ko: typeof en = {
  marks: {
    start: { place: '시작 위치', thing: '로봇' },
    goal: { place: '목표 지점', thing: '목표' },
  },
  moves: {
    up: '위쪽',
    down: '아래쪽',
    left: '왼쪽',
    right: '오른쪽',
    cw: '시계 방향',
    ccw: '반시계 방향',
  },
  about: (way, pivot) => `${pivot} 칸을 축으로 ${way}`,
  cannotGo: (from, way) => `${from}에서 ${way}으로 움직일 수 없습니다`,
  cannotTurn: (from, way) => `${from}에서 ${way}으로 회전할 수 없습니다`,
  refusals: {
    cannot_move: () => '바로 앞이 벽이나 가장자리입니다',
    landing_wall: (cell) => `도착할 ${cell} 칸이 벽입니다`,
    swept_wall: (cell) => `스치는 대각선 ${cell} 칸이 벽입니다`,
    off_board: () => '보드 밖으로 나갑니다',
  },
  isNew: (depth) => `첫 방문, 거리 ${depth}`,
  isNewHere: (depth) => `와 본 칸이지만 새 상태, 거리 ${depth}`,
  wasVisited: (depth) => `이미 방문함, 거리 ${depth}`,
  start: (state, depth) => `시작 상태 ${state}의 거리는 ${depth}입니다. 큐에 넣고 시작합니다.`,
  dequeued: (state, depth) => `큐 맨 앞에서 ${state} 상태를 꺼냅니다. 거리는 ${depth}입니다.`,
  expanded: (state, depth, found) =>
    `거리 ${depth}인 ${state} 상태를 ${
      found
        ? `꺼내고, 거리 ${depth + 1}인 새 상태 ${found}개를 큐에 넣습니다`
        : '꺼냈지만 새로 방문할 곳이 없습니다'
    }.`,
  depthDone: (depth, waiting) =>
    `거리 ${depth}까지 모두 꺼냈습니다. 이제 큐에는 거리 ${depth + 1}인 상태 ${waiting}개가 있습니다.`,
  ended: {
    dequeue: (length) => `큐에서 목표 상태를 꺼냈습니다. 최단 거리는 ${length}입니다.`,
    discovery: (length) => `목표 상태를 발견했습니다. 최단 거리는 ${length}입니다.`,
  },
  exhausted: (states, goal) =>
    `상태 ${states}개를 모두 방문하고 큐가 비었지만, ${goal}에 도착하지 못했습니다.`,
  unreachable: (goal) => `${goal}에 도달할 수 없습니다 (-1)`,
  shortest: (length) => `최단 거리: ${length}`,
  distance: (depth) => `거리 ${depth}`,
  cells: { free: '빈칸', wall: '벽' },
  none: '없음',
  board: (puzzle, rows, cols) => `${puzzle} 보드, ${rows}행 ${cols}열.`,
};

export const searchWords = { en, ko };

// The words for moves and steps of the search. `goal` and `length` are in the puzzle's words, which
// may also replace any of these. A `depth` is as the judge counts it.

export interface MarkWords {
  /** Its place on the board: "The board has no start". */
  place: string;
  /** What stands there: "Place the robot". */
  thing: string;
}

export const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A direction with its Korean particle. */
export const toward = (way: string): string => `${way}으로`.replace(/(위|아래)(쪽)?으로$/, '$1로');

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
    up_left: 'up and left',
    up_right: 'up and right',
    down_left: 'down and left',
    down_right: 'down and right',
  },
  about: (way: string, end: string) =>
    `${way} about its ${{ up: 'top', down: 'bottom' }[end] ?? end} cell`,
  tried: (move: string, verdict: string) => `${move}: ${verdict}.`,
  cannotGo: (from: string, way: string) => `${from} cannot move ${way}`,
  cannotTurn: (from: string, way: string) => `${from} cannot turn ${way}`,
  refusals: {
    cannot_move: (_cell: string) => 'it is already up against a wall or the edge',
    landing_wall: (cell: string) => `the landing cell ${cell} is a wall`,
    swept_wall: (cell: string) => `the swept corner ${cell} is a wall`,
    off_board: (_cell: string) => 'that is off the board',
  },
  isWall: (cell: string) => `${cell} is a wall`,
  isNew: (depth: number) => `new, distance ${depth}`,
  isNewHere: (depth: number) => `a visited cell, but a new state, distance ${depth}`,
  wasVisited: (depth: number) => `already visited at distance ${depth}`,
  start: (state: string, depth: number, _starts: number) =>
    `The start, ${state}, enters the queue with distance ${depth}.`,
  dequeued: (state: string, depth: number) =>
    `${state}, at distance ${depth}, leaves the front of the queue.`,
  expanded: (state: string, depth: number, found: number) =>
    `${state}, at distance ${depth}, leaves the queue and ${
      found ? `adds ${count(found, 'new state')} at distance ${depth + 1}` : 'finds nothing new'
    }.`,
  /** A state leaves the queue that tries no move, or that no move led to. */
  apart: (_state: string, _depth: number) => '',
  depthDone: (depth: number, waiting: number) =>
    `Distance ${depth} is done. The queue now holds ${count(waiting, 'state')} at distance ${depth + 1}.`,
  ended: (length: string, onDiscovery: boolean) =>
    `The goal ${onDiscovery ? 'is found' : 'leaves the queue'}: the shortest path is ${length}.`,
  unbegun: 'The start is a wall, so nothing enters the queue.',
  exhausted: (states: number, goal: string) =>
    `The queue is empty after ${count(states, 'state')}, and ${goal} was not reached.`,
  unreachable: (goal: string) => `${goal} cannot be reached (-1)`,
  shortest: (length: string) => `Shortest: ${length}`,
  distance: (depth: number) => `distance ${depth}`,
  queue: 'First in, first out',
  /** `other` is any tile after those two. */
  cells: { free: 'free', wall: 'wall' } as { free: string; wall: string; other?: string },
  views: {
    moves: (state: string) => `Every move from ${state}.`,
    landing: 'lands',
    swept: 'sweeps',
    wrong: 'Wrong',
    right: 'Right',
    returnsAt: (answer: string, count: number) => `It returns ${answer} from the state at ${count}`,
    depths: 'The numbers are depths',
    /** In the order of a run's kinds of divergence. */
    slips: [
      'It begins in the wrong place',
      'It makes a move that is not allowed',
      'It misses a move',
      'It takes a farther state before a nearer one',
      'It deals with a state again',
      'It goes on past the goal',
      'It stops too early',
      'It returns the wrong number',
      'It gives a state the wrong count',
      'It drops an arrival that would have saved a turn',
      'It misses a start',
    ],
  },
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
    up_left: '왼쪽 위',
    up_right: '오른쪽 위',
    down_left: '왼쪽 아래',
    down_right: '오른쪽 아래',
  },
  about: (way, end) => `${ko.moves[end as 'up']} 칸을 축으로 ${way}`,
  tried: (move, verdict) => `${move}. ${verdict}.`,
  cannotGo: (from, way) => `${from}에서 ${toward(way)} 움직일 수 없습니다`,
  cannotTurn: (from, way) => `${from}에서 ${toward(way)} 회전할 수 없습니다`,
  refusals: {
    cannot_move: () => '바로 앞이 벽이나 가장자리입니다',
    landing_wall: (cell) => `도착할 칸 ${cell}에 벽이 있습니다`,
    swept_wall: (cell) => `대각선 칸 ${cell}에 벽이 있습니다`,
    off_board: () => '보드 밖으로 나갑니다',
  },
  isWall: (cell) => `${cell} 칸은 벽입니다`,
  isNew: (depth) => `처음 온 상태라 큐에 넣습니다(거리 ${depth})`,
  isNewHere: (depth) => `와 본 칸이지만 새 상태라 큐에 넣습니다(거리 ${depth})`,
  wasVisited: (depth) => `이미 방문한 상태라 건너뜁니다(거리 ${depth})`,
  start: (state, depth) => `${state}에서 시작합니다. 큐에 넣습니다(거리 ${depth}).`,
  dequeued: (state, depth) => `큐 맨 앞의 ${state} 상태를 꺼냅니다(거리 ${depth}).`,
  expanded: (state, depth, found) =>
    `거리 ${depth}인 ${state} 상태를 ${
      found
        ? `꺼내고, 거리 ${depth + 1}인 새 상태 ${found}개를 큐에 넣습니다`
        : '꺼냈지만 새로 방문할 곳이 없습니다'
    }.`,
  apart: () => '',
  depthDone: (depth, waiting) =>
    `거리 ${depth}까지 모두 꺼냈습니다. 이제 큐에는 거리 ${depth + 1}인 상태 ${waiting}개가 있습니다.`,
  ended: (length, onDiscovery) =>
    `${onDiscovery ? '목표 상태를 발견했습니다' : '큐에서 목표 상태를 꺼냈습니다'}. 최단 거리는 ${length}입니다.`,
  unbegun: '시작 칸이 벽이라 큐에 넣을 것이 없습니다.',
  exhausted: (states, goal) =>
    `상태 ${states}개를 모두 방문하고 큐가 비었지만, ${goal}에 도착하지 못했습니다.`,
  unreachable: (goal) => `${goal}에 도달할 수 없습니다 (-1)`,
  shortest: (length) => `최단 거리: ${length}`,
  distance: (depth) => `거리 ${depth}`,
  queue: '먼저 넣은 것부터 꺼냅니다',
  cells: { free: '빈칸', wall: '벽' },
  views: {
    moves: (state) => `${state}에서 시도하는 모든 이동입니다.`,
    landing: '도착',
    swept: '대각선',
    wrong: '오답',
    right: '정답',
    returnsAt: (answer, count) => `${count}인 상태에서 ${answer} 반환`,
    depths: '숫자는 깊이입니다',
    slips: [
      '시작 위치가 틀립니다',
      '할 수 없는 이동을 합니다',
      '이동 하나를 빠뜨립니다',
      '먼 상태를 먼저 꺼냅니다',
      '같은 상태를 또 처리합니다',
      '목표를 지나칩니다',
      '탐색을 너무 일찍 끝냅니다',
      '틀린 값을 반환합니다',
      '거리를 잘못 셉니다',
      '코너를 아낄 수 있는 길을 버립니다',
      '시작점을 빠뜨립니다',
    ],
  },
  none: '없음',
  board: (puzzle, rows, cols) => `${puzzle} 보드, ${rows}행 ${cols}열.`,
};

export const searchWords = { en, ko };
export type SearchWords = typeof en;

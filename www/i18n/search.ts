// The words for puzzles, moves and steps of the search.

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;

const en = {
  puzzles: {
    ricochet: {
      name: 'Ricochet Robot',
      poses: [''],
      go: (from: string, way: string, to: string) => `${from} slides ${way} and stops at ${to}`,
    },
    block: {
      name: 'Moving Block',
      poses: ['horizontal', 'vertical'],
      go: (from: string, way: string, to: string) => `${from} shifts ${way} to ${to}`,
    },
  },
  moves: {
    up: 'up',
    down: 'down',
    left: 'left',
    right: 'right',
    cw: 'clockwise',
    ccw: 'anticlockwise',
  },
  about: (way: string, pivot: string) => `${way} about ${pivot}`,
  turns: (from: string, way: string, to: string) => `${from} turns ${way} to ${to}`,
  passesGoal: (from: string, way: string, to: string) =>
    `${from} slides ${way}, passes over G without stopping and stops at ${to}`,
  cannotGo: (from: string, way: string) => `${from} cannot move ${way}`,
  cannotTurn: (from: string, way: string) => `${from} cannot turn ${way}`,
  refusals: {
    cannot_move: (_cell: string) => 'it is already up against a wall or the edge',
    landing_wall: (cell: string) => `the landing cell ${cell} is a wall`,
    swept_wall: (cell: string) => `the swept corner ${cell} is a wall`,
    off_board: (_cell: string) => 'that is off the board',
  },
  isNew: (depth: number) => `new, distance ${depth}`,
  wasVisited: (depth: number) => `already visited at distance ${depth}`,
  start: (state: string) => `The start, ${state}, enters the queue with distance 0.`,
  dequeued: (state: string, depth: number) =>
    `${state}, at distance ${depth}, leaves the front of the queue.`,
  expanded: (state: string, depth: number, found: number) =>
    `${state}, at distance ${depth}, leaves the queue and ${
      found ? `adds ${count(found, 'new state')} at distance ${depth + 1}` : 'finds nothing new'
    }.`,
  depthDone: (depth: number, waiting: number) =>
    `Distance ${depth} is done. The queue now holds ${count(waiting, 'state')} at distance ${depth + 1}.`,
  ended: {
    dequeue: (moves: number) =>
      `The goal leaves the queue: the shortest path is ${count(moves, 'move')}.`,
    discovery: (moves: number) =>
      `The goal is found: the shortest path is ${count(moves, 'move')}.`,
  },
  exhausted: (states: number) =>
    `The queue is empty after ${count(states, 'state')}, and none is on G.`,
  unreachable: 'G cannot be reached (-1)',
  shortest: (moves: number) => `Shortest: ${count(moves, 'move')}`,
  distance: (depth: number) => `distance ${depth}`,
  cells: { free: 'free', wall: 'wall', start: 'robot', goal: 'goal' },
  none: 'none',
  board: (puzzle: string, rows: number, cols: number, start: string, goal: string) =>
    `${puzzle} board, ${count(rows, 'row')} by ${count(cols, 'column')}. Robot: ${start}. Goal: ${goal}.`,
  game: {
    begin: 'Bring the robot to G. Use the arrow keys, swipe, or pick a destination.',
    hint: (way: string) => `Hint: the next move is ${way}.`,
    stuck: 'G can no longer be reached from here. Undo or restart.',
    unsolvable: 'G cannot be reached on this board (-1).',
    won: (moves: number, best: number) =>
      `You reached G in ${count(moves, 'move')}. It can be done in ${best}.`,
    perfect: (moves: number) => `You reached G in ${count(moves, 'move')}: the best possible!`,
  },
};

const ko: typeof en = {
  puzzles: {
    ricochet: {
      name: '리코쳇 로봇',
      poses: [''],
      go: (from, way, to) => `${from}에서 ${way}으로 미끄러져 ${to}에 멈춥니다`,
    },
    block: {
      name: '블록 이동하기',
      poses: ['가로', '세로'],
      go: (from, way, to) => `${from}에서 ${way}으로 이동해 ${to}가 됩니다`,
    },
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
  turns: (from, way, to) => `${from}에서 ${way}으로 회전해 ${to}가 됩니다`,
  passesGoal: (from, way, to) =>
    `${from}에서 ${way}으로 미끄러져 G를 그냥 지나치고 ${to}에 멈춥니다`,
  cannotGo: (from, way) => `${from}에서 ${way}으로 움직일 수 없습니다`,
  cannotTurn: (from, way) => `${from}에서 ${way}으로 회전할 수 없습니다`,
  refusals: {
    cannot_move: () => '바로 앞이 벽이나 가장자리입니다',
    landing_wall: (cell) => `도착할 ${cell} 칸이 벽입니다`,
    swept_wall: (cell) => `스치는 대각선 ${cell} 칸이 벽입니다`,
    off_board: () => '보드 밖으로 나갑니다',
  },
  isNew: (depth) => `첫 방문, 거리 ${depth}`,
  wasVisited: (depth) => `이미 방문함, 거리 ${depth}`,
  start: (state) => `시작 상태 ${state}의 거리를 0으로 적고 큐에 넣습니다.`,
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
    dequeue: (moves) => `큐에서 목표 상태를 꺼냈습니다. 최단 거리는 ${moves}입니다.`,
    discovery: (moves) => `목표 상태를 발견했습니다. 최단 거리는 ${moves}입니다.`,
  },
  exhausted: (states) => `상태 ${states}개를 모두 방문하고 큐가 비었지만, G에 도착하지 못했습니다.`,
  unreachable: 'G에 도달할 수 없습니다 (-1)',
  shortest: (moves) => `최단 거리: ${moves}`,
  distance: (depth) => `거리 ${depth}`,
  cells: { free: '빈칸', wall: '벽', start: '로봇', goal: '목표' },
  none: '없음',
  board: (puzzle, rows, cols, start, goal) =>
    `${puzzle} 보드, ${rows}행 ${cols}열. 로봇: ${start}. 목표: ${goal}.`,
  game: {
    begin:
      '로봇을 G까지 옮겨 보세요. 방향키를 누르거나, 스와이프하거나, 도착할 곳을 고르면 됩니다.',
    hint: (way) => `힌트: 다음 이동은 ${way}입니다.`,
    stuck: '여기서는 G에 도달할 수 없습니다. 되돌리거나 다시 시작하세요.',
    unsolvable: '이 보드에서는 G에 도달할 수 없습니다 (-1).',
    won: (moves, best) => `${moves}번 만에 G에 도착했습니다. 최단 거리는 ${best}입니다.`,
    perfect: (moves) => `${moves}번 만에 G에 도착했습니다. 최단 거리입니다!`,
  },
};

export const searchWords = { en, ko };

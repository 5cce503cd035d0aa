// What is said about a solution's own search. A state arrives in words, with its coordinates.
import type { Role } from '../generated/types.ts';
import { count, toward } from './search.ts';

const en = {
  begins: (line: number, state: string) => `Line ${line} begins the search at ${state}.`,
  takes: (line: number, state: string, depth: number, queued?: number) =>
    `Line ${line} takes ${state}, at distance ${depth}${
      queued === undefined
        ? ''
        : `, and ${queued ? `queues ${count(queued, 'state')}` : 'queues nothing'}`
    }.`,
  queues: (line: number, state: string, depth: number) =>
    `Line ${line} queues ${state}, at distance ${depth}.`,
  endings: {
    returned: (answer: number, right: number) =>
      `Your code returns ${answer}${answer === right ? ', which is right' : `; the right answer is ${right}`}.`,
    returned_other: 'Your code returns something that is not a whole number.',
    threw: 'Your code crashes here.',
    threw_later: 'After that, your code crashes.',
    timed_out: 'The recording ends here, and your code goes on.',
    cut: 'The recording ends here, at its limit.',
  },
  divergences: {
    wrong_start: (line: number, state: string, start?: string) =>
      start
        ? `Line ${line} begins the search at ${state}, but the start is ${start}.`
        : `Line ${line} begins another search at ${state}, which is not where the route goes on from.`,
    illegal_move: (line: number, from: string, to: string, objection: string) =>
      `From ${from}, line ${line} put ${to} in the queue, but ${objection}.`,
    missed_move: (from: string, to: string, way: string, isTurn: boolean) =>
      `From ${from} your code never queued ${to}, one ${isTurn ? 'turn' : 'move'} ${way}.`,
    out_of_order: (line: number, far: string, farDepth: number, near: string, nearDepth: number) =>
      `Line ${line} took ${far}, at distance ${farDepth}, ahead of ${near}, at distance ${nearDepth}. The nearest state has to come first.`,
    repeated_state: (line: number, state: string, times: number) =>
      `Line ${line} took ${state} again${times > 1 ? `. It was queued ${times.toLocaleString('en')} times before the recording ended` : ', and keeps taking it'}.`,
    passed_goal: (line: number, state: string, depth: number) =>
      `Line ${line} took the goal, ${state}, at distance ${depth}, and the search went on.`,
    stopped_early: (line: number, state: string) =>
      `Line ${line} ended the search at ${state}, without reaching the goal.`,
    wrong_count: (line: number, right: number) =>
      `The search is right, but ${line ? `line ${line} did not return` : 'the code ended without returning'} ${right}.`,
  },
  objections: {
    swept: (cell: string) => `that turn sweeps the wall at ${cell}`,
    wall: (cell: string) => `${cell} is a wall`,
    offBoard: 'that is off the board',
    apart: 'those two cells are not side by side',
    endsElsewhere: (way: string, state: string) => `the move ${way} ends at ${state}`,
    noMove: 'no move leads there',
  },
  gate: (line: number) => `The test on line ${line} turned it away.`,
  linesRun: (lines: readonly number[]) => `Lines that ran for that state: ${lines.join(', ')}.`,
  crash: (state: string, source?: { line: number; state: string }) =>
    `It crashed while dealing with ${state}${source ? `, which line ${source.line} had queued from ${source.state}` : ', where the search begins'}.`,
  neverBegan: (line: number) => `Line ${line} returned before anything was taken from the queue.`,
  neverStops: (goal: string) =>
    `It never stops when ${goal} cannot be reached: the queue was empty, and it went on.`,
  roles: {
    row: 'row',
    col: 'column',
    row2: 'other row',
    col2: 'other column',
    cell: 'packed cell',
    cell2: 'other packed cell',
    orientation: 'orientation',
    count: 'count',
    other: 'other',
  } satisfies Record<Role, string>,
  reading: (roles: string, origin: number) => `Entries read as: ${roles}; from ${origin}`,
  doubtful: 'That is only a guess, so no step is called wrong.',
  unread: 'The search of this code could not be read.',
  unfit:
    'Entries cannot be read that way. Name one row and one column, or a packed cell, and for a long robot its other cell or its orientation.',
  queued: (states: number) =>
    `It queued ${count(states, 'state')}. Add -o FILE.html to watch the search.`,
  correct: 'Correct it',
  number: (place: number) => `Number ${place}`,
  countsFrom: 'Counts from',
  watch: 'Watch my code',
  watching: 'The board shows your code’s search. Edit the board to run it again.',
  linked: 'The board shows a search that came with the link. The link holds no code.',
  ourSearch: 'Show the right search',
  toNote: 'Go to the first wrong step',
  copyLink: 'Copy link to this replay',
  notJudged: 'This board is outside the judge’s limits, so your code may rightly fail on it.',
  ownMarks:
    'The judge’s boards cannot say where the start and the goal are. Put them back in their corners to run your code.',
  distances: {
    title: 'Distances',
    theirs: 'Yours',
    right: 'Right',
    differs: 'differs',
    help: 'Marked states differ. The order of the moves plays no part.',
  },
  title: (puzzle: string) => `Replay: ${puzzle}`,
  source: 'The code',
};

const ko: typeof en = {
  begins: (line, state) => `${line}번째 줄이 ${state}에서 탐색을 시작합니다.`,
  takes: (line, state, depth, queued) =>
    `${line}번째 줄이 ${state} 상태(거리 ${depth})를 ${
      queued === undefined
        ? '꺼냅니다'
        : queued
          ? `꺼내고 ${queued}개를 큐에 넣습니다`
          : '꺼냈지만 큐에 넣은 것이 없습니다'
    }.`,
  queues: (line, state, depth) => `${line}번째 줄이 ${state} 상태를 큐에 넣습니다(거리 ${depth}).`,
  endings: {
    returned: (answer, right) =>
      `내 코드의 답은 ${answer}${answer === right ? ', 정답입니다' : `, 정답은 ${right}입니다`}.`,
    returned_other: '내 코드가 정수가 아닌 값을 반환합니다.',
    threw: '여기서 런타임 에러가 납니다.',
    threw_later: '이 뒤에 런타임 에러가 납니다.',
    timed_out: '기록은 여기까지이고, 코드는 계속 실행됩니다.',
    cut: '기록 한도에 닿아 여기까지만 보여 줍니다.',
  },
  divergences: {
    wrong_start: (line, state, start) =>
      start
        ? `${line}번째 줄이 ${state}에서 탐색을 시작하지만, 시작 위치는 ${start}입니다.`
        : `${line}번째 줄이 다음 탐색을 ${state}에서 시작하는데, 경로가 이어지는 곳이 아닙니다.`,
    illegal_move: (line, from, to, objection) =>
      `${line}번째 줄이 ${from}에서 ${to} 상태를 큐에 넣었지만, ${objection}.`,
    missed_move: (from, to, way, isTurn) =>
      `${from}에서 ${toward(way)} ${isTurn ? '회전하면' : '움직이면'} ${to}인데, 이 상태를 큐에 넣지 않았습니다.`,
    out_of_order: (line, far, farDepth, near, nearDepth) =>
      `${line}번째 줄이 거리 ${nearDepth}인 ${near}보다 거리 ${farDepth}인 ${far} 상태를 먼저 꺼냈습니다. 가까운 상태부터 꺼내야 합니다.`,
    repeated_state: (line, state, times) =>
      `${line}번째 줄이 ${state} 상태를 ${times > 1 ? `또 꺼냈습니다. 기록하는 동안에만 큐에 ${times.toLocaleString('ko')}번 들어갔습니다` : '계속 다시 꺼냅니다'}.`,
    passed_goal: (line, state, depth) =>
      `${line}번째 줄이 목표인 ${state} 상태(거리 ${depth})를 꺼내고도 탐색을 계속했습니다.`,
    stopped_early: (line, state) =>
      `목표에 닿지 않았는데 ${line}번째 줄이 ${state}에서 탐색을 끝냈습니다.`,
    wrong_count: (line, right) =>
      `탐색은 맞았지만 ${line ? `${line}번째 줄의 반환값이 정답(${right})과 다릅니다` : '답을 반환하지 않고 끝났습니다'}.`,
  },
  objections: {
    swept: (cell) => `회전할 때 대각선 칸 ${cell}의 벽에 걸립니다`,
    wall: (cell) => `${cell} 칸은 벽입니다`,
    offBoard: '그곳은 보드 밖입니다',
    apart: '두 칸이 붙어 있지 않습니다',
    endsElsewhere: (way, state) => `${toward(way)} 움직이면 ${state}에서 멈춥니다`,
    noMove: '한 번에 그곳으로 가는 이동은 없습니다',
  },
  gate: (line) => `${line}번째 줄의 조건에서 걸러졌습니다.`,
  linesRun: (lines) => `이 상태에서 실행된 줄: ${lines.join(', ')}`,
  crash: (state, source) =>
    `${state} 상태를 처리하다가 에러가 났습니다. ${source ? `${source.line}번째 줄이 ${source.state}에서 넣은 상태입니다` : '탐색의 첫 상태입니다'}.`,
  neverBegan: (line) => `큐에서 아무것도 꺼내기 전에 ${line}번째 줄에서 반환했습니다.`,
  neverStops: (goal) =>
    `${goal}에 도달할 수 없으면 끝나지 않습니다. 큐가 빈 뒤에도 계속 실행됩니다.`,
  roles: {
    row: '행',
    col: '열',
    row2: '다른 칸의 행',
    col2: '다른 칸의 열',
    cell: '칸 번호',
    cell2: '다른 칸 번호',
    orientation: '방향',
    count: '거리',
    other: '기타',
  },
  reading: (roles, origin) => `큐의 원소: ${roles} (${origin}부터)`,
  doubtful: '확실하지 않아서 틀린 곳은 짚지 않습니다.',
  unread: '이 코드의 탐색은 읽어 내지 못했습니다.',
  unfit:
    '그렇게는 읽을 수 없습니다. 행과 열(또는 칸 번호)을 하나씩 고르고, 두 칸짜리 로봇은 다른 칸이나 방향도 골라 주세요.',
  queued: (states) =>
    `큐에 상태 ${states}개를 넣었습니다. -o 파일.html을 붙이면 탐색 과정을 볼 수 있습니다.`,
  correct: '고치기',
  number: (place) => `${place}번째 값`,
  countsFrom: '좌표 시작',
  watch: '내 코드 탐색 보기',
  watching: '보드에 내 코드의 탐색이 나옵니다. 보드를 고치면 다시 실행합니다.',
  linked: '링크에 담긴 탐색을 보여 줍니다. 링크에 코드는 들어 있지 않습니다.',
  ourSearch: '정답 탐색 보기',
  toNote: '처음 틀린 곳으로',
  copyLink: '이 탐색의 링크 복사',
  notJudged: '문제의 제한 사항을 벗어난 보드라서 맞는 코드도 틀릴 수 있습니다.',
  ownMarks:
    '채점용 보드에는 시작과 목표 위치를 적을 수 없습니다. 원래 모서리로 돌려놓고 실행해 주세요.',
  distances: {
    title: '거리 비교',
    theirs: '내 코드',
    right: '정답',
    differs: '다름',
    help: '표시된 상태의 거리가 다릅니다. 방향 순서와는 상관없습니다.',
  },
  title: (puzzle) => `${puzzle} 탐색 다시 보기`,
  source: '코드',
};

export const replayWords = { en, ko };
export type ReplayWords = typeof en;

// What is said around a solution's own search: whose it is, and how it was read.
import type { Role } from '../generated/types.ts';
import { count } from './search.ts';

const en = {
  numbers: {
    counts: 'The numbers are its own counts.',
    depths: 'The numbers are depths: its entries hold no count.',
  },
  linesRun: (lines: readonly number[]) => `Lines that ran for that state: ${lines.join(', ')}.`,
  neverBegan: (line: number) => `Line ${line} returned before anything was taken from the queue.`,
  neverStops: (goal: string) =>
    `It never stops when ${goal} cannot be reached: it had taken every state, and went on.`,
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
  doubtful: 'That is only a guess, so nothing is concluded from it.',
  unread: 'The search of this code could not be read.',
  unfit:
    'Entries cannot be read that way. Name one row and one column, or a packed cell, and for a long robot its other cell or its orientation.',
  queued: (states: number) =>
    `It queued ${count(states, 'state')}. Add -o FILE.html to watch the search.`,
  correct: 'Correct it',
  number: (place: number) => `Number ${place}`,
  countsFrom: 'Counts from',
  watch: 'Watch my code',
  yours: 'Your code’s search.',
  earlier: 'The search of your code before you changed it.',
  editToRun: 'Edit the board to run it again.',
  linked: 'A search that came with the link, which holds no code.',
  ours: 'The board shows the right search, and not your code’s.',
  ourSearch: 'Show the right search',
  toNote: 'Go to the first wrong step',
  copyLink: 'Copy link to this replay',
  notJudged: 'This board is outside the judge’s limits, so your code may rightly fail on it.',
  ownMarks:
    'The judge’s boards cannot say where the start and the goal are. Put them back in their corners to run your code.',
  distances: {
    title: 'Distances',
    theirs: 'This code',
    depths: 'This code’s depths',
    right: 'Right',
    differs: 'differs',
    countsHelp: 'Its numbers are the counts that the code put in its entries.',
    depthsHelp:
      'The code’s entries hold no count, so these are not its numbers but depths: how far along its own routes each state lies.',
    help: 'Marked states differ. The order of the moves plays no part.',
  },
  title: (puzzle: string) => `Replay: ${puzzle}`,
};

const ko: typeof en = {
  numbers: {
    counts: '숫자는 코드가 직접 센 거리입니다.',
    depths: '큐의 원소에 거리가 없어서 숫자는 깊이입니다.',
  },
  linesRun: (lines) => `이 상태에서 실행된 줄: ${lines.join(', ')}`,
  neverBegan: (line) => `큐에서 아무것도 꺼내기 전에 ${line}번째 줄에서 반환했습니다.`,
  neverStops: (goal) =>
    `${goal}에 도달할 수 없는 이 보드에서, 모든 상태를 꺼낸 뒤에도 끝나지 않았습니다.`,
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
  doubtful: '추측일 뿐이라 이를 근거로는 아무것도 판단하지 않습니다.',
  unread: '이 코드의 탐색은 읽어 내지 못했습니다.',
  unfit:
    '그렇게는 읽을 수 없습니다. 행과 열(또는 칸 번호)을 하나씩 고르고, 두 칸짜리 로봇은 다른 칸이나 방향도 골라 주세요.',
  queued: (states) =>
    `큐에 상태 ${states}개를 넣었습니다. -o 파일.html을 붙이면 탐색 과정을 볼 수 있습니다.`,
  correct: '고치기',
  number: (place) => `${place}번째 값`,
  countsFrom: '좌표 시작',
  watch: '내 코드 탐색 보기',
  yours: '내 코드의 탐색입니다.',
  earlier: '고치기 전 코드의 탐색입니다.',
  editToRun: '보드를 고치면 다시 실행합니다.',
  linked: '링크에 담긴 탐색입니다. 코드는 들어 있지 않습니다.',
  ours: '지금 보드에는 내 코드가 아니라 정답 풀이의 탐색이 나옵니다.',
  ourSearch: '정답 탐색 보기',
  toNote: '처음 틀린 곳으로',
  copyLink: '이 탐색의 링크 복사',
  notJudged: '문제의 제한 사항을 벗어난 보드라서 맞는 코드도 틀릴 수 있습니다.',
  ownMarks:
    '채점용 보드에는 시작과 목표 위치를 적을 수 없습니다. 원래 모서리로 돌려놓고 실행해 주세요.',
  distances: {
    title: '거리 비교',
    theirs: '이 코드',
    depths: '이 코드의 깊이',
    right: '정답',
    differs: '다름',
    countsHelp: '표의 숫자는 코드가 큐의 원소에 적은 거리입니다.',
    depthsHelp:
      '큐의 원소에 거리가 없어서, 코드가 센 값 대신 코드가 지나온 경로의 깊이를 보여 줍니다.',
    help: '표시된 상태의 거리가 다릅니다. 방향 순서와는 상관없습니다.',
  },
  title: (puzzle) => `${puzzle} 탐색 다시 보기`,
};

export const replayWords = { en, ko };
export type ReplayWords = typeof en;

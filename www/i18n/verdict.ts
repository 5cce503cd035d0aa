// What the checker says when it cannot give a pass, or when the code is for another puzzle.
import { count } from './search.ts';

const square = (side: number) => `${side}×${side}`;

const en = {
  unsure: 'Not a pass yet',
  noneFailed: (boards: number) => `${count(boards, 'board')} agreed and none failed.`,
  leftOut: {
    work: (boards: number) =>
      `Left out ${count(boards, 'large board')}: the code’s work grows faster than the board, and would likely pass the time limit there. This judge may accept that. To have them checked, raise the limit, or keep visited states in a set or a table if they are in a list.`,
    time: (boards: number) =>
      `Left out ${count(boards, 'board')} that could not be finished in the time there was. Check again with more time, or on a faster machine, to include them.`,
    stack: (boards: number) =>
      `Left out ${count(boards, 'board')}: the recursion went deeper than the stack that we have here. Run “bfs-puzzle check” on your file, which has a larger one, or use a loop in its place.`,
  },
  deepRecursion: (size: string) =>
    `On a ${size} board the recursion overflows the language’s default stack, and is right only on a larger one. The judge’s stack is not published, so use a loop with a queue in its place.`,
  slow: (small: number, large: number, times: number) =>
    `Its work grows faster than the board: an open ${square(large)} board has 4 times the cells of a ${square(small)} one, and took ${times} times the work. This judge tests speed. Look for a list that is searched for each state, or for states that are taken again.`,
  newer: (line: number, feature: string, since: string, judge: string) =>
    `Line ${line} uses ${feature}, which came with ${since}. The judge may have ${judge}, so write it the older way.`,
  nothingToSearch: (line: number, right: string) =>
    `There is nothing to search on this board, and ${line ? `line ${line} did not return` : 'the code ended without returning'} ${right}.`,
  neededLargeStack:
    'The recursion overflows the language’s default stack on this board, so it was run on a larger one.',
  tooDeepToWatch:
    'The recursion went deeper than the stack that we have here, so the answer on this board is not known. Try a smaller board.',
  looksLike: (puzzles: string[]) => `This looks like ${puzzles.join(' or ')}`,
  because: {
    name: (puzzle: string) =>
      `It was checked as ${puzzle}, but it has the other problem’s function.`,
    letters: (puzzle: string) =>
      `It was checked as ${puzzle}, but it looks for another board’s letters.`,
    signature: (puzzle: string) =>
      `It was checked as ${puzzle}, but it reads another type of board.`,
    answers: (puzzle: string) =>
      `It was checked as ${puzzle}, but its answers follow the other problem’s samples.`,
    moves: (puzzle: string) =>
      `It was checked as ${puzzle}, but it moves by the other problem’s rules.`,
  },
  recognised: (puzzle: string) => `Recognised as ${puzzle}.`,
  unclear: 'It is not clear which problem this solves.',
  checkAs: (puzzle: string) => `Check it as ${puzzle}`,
  stayWith: (puzzle: string) => `No, it is ${puzzle}`,
  useOption: (names: string[]) =>
    `Check it with ${names.map((it) => `--puzzle ${it}`).join(' or ')}.`,
};

const ko: typeof en = {
  unsure: '아직 통과라고 할 수 없습니다',
  noneFailed: (boards) =>
    `보드 ${boards.toLocaleString('ko')}개에서 답이 같았고, 틀린 보드는 없습니다.`,
  leftOut: {
    work: (boards) =>
      `연산량이 보드보다 빠르게 늘어 제한 시간을 넘길 것 같은 큰 보드 ${boards}개는 건너뛰었습니다. 채점에서는 통과할 수도 있습니다. 모두 검사하려면 제한 시간을 늘리거나, 방문 기록이 리스트라면 집합이나 배열로 바꿔 주세요.`,
    time: (boards) =>
      `주어진 시간 안에 끝내지 못한 보드 ${boards}개는 건너뛰었습니다. 시간을 늘리거나 더 빠른 컴퓨터에서 다시 검사해 주세요.`,
    stack: (boards) =>
      `재귀가 이곳의 스택보다 깊어져서 보드 ${boards}개는 건너뛰었습니다. 스택이 더 큰 “bfs-puzzle check”로 파일을 검사하거나, 재귀를 반복문으로 바꿔 주세요.`,
  },
  deepRecursion: (size) =>
    `${size} 보드에서 재귀가 언어의 기본 스택을 넘고, 스택을 키워야만 정답이 나옵니다. 채점 서버의 스택 크기는 알려져 있지 않으니 큐와 반복문으로 바꿔 주세요.`,
  slow: (small, large, times) =>
    `연산량이 보드보다 빠르게 늘어납니다. 벽이 없는 ${square(large)} 보드는 ${square(small)} 보드보다 칸이 4배인데 연산은 ${times}배였습니다. 이 문제에는 효율성 테스트가 있습니다. 상태마다 리스트를 뒤지거나 같은 상태를 다시 꺼내는 곳이 없는지 살펴보세요.`,
  newer: (line, feature, since, judge) =>
    `${line}번째 줄의 ${feature}: ${since}부터 쓸 수 있습니다. 채점 서버는 ${judge}일 수 있으니 이전 방식으로 바꿔 주세요.`,
  nothingToSearch: (line, right) =>
    `이 보드에는 탐색할 것이 없는데, ${line ? `${line}번째 줄의 반환값이 정답(${right})과 다릅니다` : `정답(${right})을 반환하지 않고 끝났습니다`}.`,
  neededLargeStack: '이 보드에서는 재귀가 언어의 기본 스택을 넘어서, 스택을 키워 실행했습니다.',
  tooDeepToWatch:
    '재귀가 이곳의 스택보다 깊어져서 이 보드의 답은 알 수 없습니다. 더 작은 보드로 해 보세요.',
  looksLike: (puzzles) => `${puzzles.join(' 또는 ')} 풀이 같습니다`,
  because: {
    name: (puzzle) => `${puzzle} 풀이로 검사했지만, 코드에는 다른 문제의 함수가 있습니다.`,
    letters: (puzzle) =>
      `${puzzle} 풀이로 검사했지만, 코드는 다른 문제의 보드 문자를 찾고 있습니다.`,
    signature: (puzzle) => `${puzzle} 풀이로 검사했지만, 코드가 읽는 보드의 타입이 다릅니다.`,
    answers: (puzzle) => `${puzzle} 풀이로 검사했지만, 코드의 답은 다른 문제의 예제에 가깝습니다.`,
    moves: (puzzle) => `${puzzle} 풀이로 검사했지만, 코드는 다른 문제의 규칙대로 움직입니다.`,
  },
  recognised: (puzzle) => `${puzzle} 풀이로 알아보았습니다.`,
  unclear: '어느 문제의 풀이인지 분명하지 않습니다.',
  checkAs: (puzzle) => `${puzzle} 풀이로 검사하기`,
  stayWith: (puzzle) => `${puzzle} 풀이가 맞습니다`,
  useOption: (names) =>
    `${names.map((it) => `--puzzle ${it}`).join(' 또는 ')} 옵션으로 검사해 주세요.`,
};

export const verdictWords = { en, ko };

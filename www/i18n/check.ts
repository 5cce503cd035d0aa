// What the checker says, on the page and from the command.
import type { SharedMistake } from '../generated/types.ts';
import { compiledWords } from './compiled.ts';
import type { Lang } from './lang.ts';
import { sourceWords } from './source.ts';
import { verdictWords } from './verdict.ts';

const plural = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The mistakes that any puzzle can have. Each completes "Your answers match a solver that …". */
const enMistakes = {
  depth_first: 'searches depth first, by recursion or with a stack where a queue was meant',
  ambiguous_key: 'joins coordinates into an ambiguous key, so that (1, 11) and (11, 1) collide',
};

const koMistakes: typeof enMistakes = {
  depth_first: '큐 대신 스택이나 재귀로 깊이 우선 탐색을 하는',
  ambiguous_key: '좌표를 구분자 없이 이어 붙여 (1, 11)과 (11, 1)이 같은 키가 되는',
};

/** These are known only by which boards failed, so they say that, and what is usual. */
const enPatterns: Record<Exclude<SharedMistake, keyof typeof enMistakes>, string> = {
  swapped_sides:
    'It failed only on boards that are not square. Often that means that rows and columns are swapped.',
  unreachable_value: 'It failed only on boards where the answer is -1.',
  depth_cap:
    'It failed only on routes longer than any that it got right. Often that means a cap on the depth, or too small an “infinity”.',
  small_arrays: 'It failed only on boards 100 a side. Often that means that an array is too small.',
};

const koPatterns: typeof enPatterns = {
  swapped_sides: '정사각형이 아닌 보드에서만 틀렸습니다. 행과 열을 바꿔 쓴 경우가 많습니다.',
  unreachable_value: '정답이 -1인 보드에서만 틀렸습니다.',
  depth_cap:
    '맞힌 경로보다 긴 경로에서만 틀렸습니다. 깊이에 상한이 있거나 INF가 작은 경우가 많습니다.',
  small_arrays: '한 변이 100인 보드에서만 틀렸습니다. 배열이 작은 경우가 많습니다.',
};

const en = {
  ...sourceWords.en,
  ...compiledWords.en,
  ...verdictWords.en,
  lang: 'en' as Lang,
  intro:
    'Paste your solution, in any language, to look for a small board on which it is wrong. It stays in this browser.',
  editor: 'Your solution',
  checkKey: 'Ctrl+Enter checks.',
  editorHint: 'Esc and then Tab leaves the editor.',
  language: 'Language',
  timeLimit: 'Seconds per board',
  badTimeLimit: (max: number) => `The time limit must be above 0 and at most ${max} seconds.`,
  run: 'Find a counterexample',
  cancel: 'Cancel',
  cancelled: 'Cancelled.',
  isOld: 'This result is for an earlier version of the code. Check again.',
  otherCode: (lines: number) => `Swap with my other code (${plural(lines, 'line')})`,
  cannotRun: 'This language cannot be run here.',
  noCode: 'Paste a solution first.',
  progress: {
    downloading: 'Downloading Python…',
    starting: 'Starting…',
    compiling: 'Compiling…',
    searching: (done: number, total: number, size: string) =>
      `Trying board ${done + 1} of ${total} (${size})…`,
    shrinking: (size: string) => `Found a failing board. Shrinking it (${size})…`,
    scouting: 'Trying boards built on the slips of its search…',
    sanitizing: 'Looking for reads and writes outside an array…',
    diagnosing: 'Looking for the cause…',
  },
  verdict: {
    agreed: 'No counterexample found',
    right: 'Right answer',
    wrong: 'Wrong answer',
    wrongType: 'Wrong type of result',
    threw: 'Runtime error',
    timedOut: 'Too slow',
    outOfMemory: 'Out of memory',
  },
  onBoard: (verdict: string, size: string) => `${verdict} on this ${size} board`,
  agreed: (count: number) => `${plural(count, 'board')} agreed. That is evidence, not a proof.`,
  slowest: (time: string, size: string) => `The slowest took ${time} (${size}).`,
  answers: (yours: string, right: string) => `yours ${yours}, right ${right}`,
  noAnswer: (right: string) => `no answer, right ${right}`,
  wrongType: (type: string) => `It has to return a whole number, not ${type}.`,
  notAList: 'It has to return a list of whole numbers.',
  types: { named: (name: string) => `a value of type ${name}`, fraction: 'a fraction' },
  timedOut: (time: string) =>
    `It was stopped after ${time}: an endless loop, or far too much work. The judge’s own limit may differ.`,
  outOfMemory:
    'It used up the memory that we give it, which usually means that the queue grows without end.',
  atLine: (line: number, text: string) => `Line ${line}: ${text}`,
  mistakes: enMistakes,
  patterns: enPatterns,
  solver: (mistake: string) => `A solver that ${mistake}`,
  likely: (mistake: string) => `Your answers match a solver that ${mistake}.`,
  mayShrinkFurther: 'A smaller board may fail too.',
  watching: (path: string) => `Waiting for ${path} to be saved again. Press Ctrl+C to stop.`,
  noPython:
    'Python is not installed with this copy of the page. Run “npm install pyodide” where bfs-puzzle is installed (with -g if that is global), then start it again. Or run “bfs-puzzle check” on your file.',
  noDownload: 'A part of the checker could not be downloaded. Check the connection and try again.',
  output: 'What it printed',
  testCase: 'For the judge’s “add a test case” form',
  asTestCase: (board: string) => `As a test case: ${board}`,
  nothingToWrite: (path: string) => `There is no failing search, so ${path} was not written.`,
  copyBoard: 'Copy board',
  copyAnswer: 'Copy answer',
  goToLine: (line: number) => `Go to line ${line}`,
  showAgain: 'Show on the board',
};

const ko: typeof en = {
  ...sourceWords.ko,
  ...compiledWords.ko,
  ...verdictWords.ko,
  lang: 'ko',
  intro:
    '풀이를 붙여 넣으면 내 코드가 틀리는 작은 반례를 찾아 드립니다. 코드는 이 브라우저 밖으로 나가지 않습니다.',
  editor: '내 풀이',
  checkKey: 'Ctrl+Enter로 검사합니다.',
  editorHint: 'Esc를 누른 뒤 Tab을 누르면 편집기에서 나갑니다.',
  language: '언어',
  timeLimit: '보드당 제한 시간(초)',
  badTimeLimit: (max) => `제한 시간은 0초보다 길고 ${max}초 이하여야 합니다.`,
  run: '반례 찾기',
  cancel: '취소',
  cancelled: '취소했습니다.',
  isOld: '코드를 고치기 전의 결과입니다. 다시 검사해 주세요.',
  otherCode: (lines) => `따로 둔 내 코드(${lines}줄)와 바꾸기`,
  cannotRun: '이 언어는 여기서 실행할 수 없습니다.',
  noCode: '먼저 풀이를 붙여 넣어 주세요.',
  progress: {
    downloading: 'Python을 내려받는 중…',
    starting: '시작하는 중…',
    compiling: '컴파일하는 중…',
    searching: (done, total, size) => `보드 ${total}개 중 ${done + 1}번째 검사 중 (${size})…`,
    shrinking: (size) => `반례를 찾았습니다. 더 작게 줄이는 중 (${size})…`,
    scouting: '탐색에서 어긋난 곳을 노린 보드로 검사 중…',
    sanitizing: '배열 범위를 벗어난 접근을 찾는 중…',
    diagnosing: '원인을 찾는 중…',
  },
  verdict: {
    agreed: '반례를 찾지 못했습니다',
    right: '정답',
    wrong: '오답',
    wrongType: '타입이 틀린 반환값',
    threw: '런타임 에러',
    timedOut: '시간 초과',
    outOfMemory: '메모리 초과',
  },
  onBoard: (verdict, size) => `${size} 보드에서 ${verdict}`,
  agreed: (count) =>
    `보드 ${count.toLocaleString('ko')}개에서 답이 모두 같았습니다. 정답이라는 증명은 아닙니다.`,
  slowest: (time, size) => `가장 오래 걸린 보드(${size})는 ${time} 걸렸습니다.`,
  answers: (yours, right) => `내 답 ${yours}, 정답 ${right}`,
  noAnswer: (right) => `내 답 없음, 정답 ${right}`,
  wrongType: (type) => `${type} 말고 정수를 반환해야 합니다.`,
  notAList: '정수 배열을 반환해야 합니다.',
  types: { named: (name) => `${name} 타입`, fraction: '소수' },
  timedOut: (time) =>
    `${time} 뒤에 중단했습니다. 무한 루프이거나 연산이 너무 많습니다. 채점 서버의 제한 시간은 다를 수 있습니다.`,
  outOfMemory: '주어진 메모리를 모두 썼습니다. 대개 큐가 끝없이 커질 때 생깁니다.',
  atLine: (line, text) => `${line}번째 줄: ${text}`,
  mistakes: koMistakes,
  patterns: koPatterns,
  solver: (mistake) => `${mistake} 풀이`,
  likely: (mistake) => `${mistake} 풀이와 결과가 같습니다.`,
  mayShrinkFurther: '더 작은 반례가 있을 수 있습니다.',
  watching: (path) => `${path} 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl+C를 누르세요.`,
  noPython:
    '이 페이지에는 Python이 설치되어 있지 않습니다. bfs-puzzle을 설치한 곳에서 “npm install pyodide”를 실행하고(전역 설치라면 -g) 다시 시작해 주세요. “bfs-puzzle check”로 파일을 검사할 수도 있습니다.',
  noDownload: '검사에 필요한 파일을 내려받지 못했습니다. 연결을 확인하고 다시 시도해 주세요.',
  output: '출력 내용',
  testCase: '채점 사이트의 “테스트 케이스 추가하기”에 넣을 값',
  asTestCase: (board) => `테스트 케이스: ${board}`,
  nothingToWrite: (path) => `틀린 탐색이 없어서 ${path} 파일은 만들지 않았습니다.`,
  copyBoard: '보드 복사',
  copyAnswer: '정답 복사',
  goToLine: (line) => `${line}번째 줄로 이동`,
  showAgain: '보드에서 보기',
};

export const checkWords = { en, ko };
export type CheckWords = typeof en;

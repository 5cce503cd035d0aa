// The words of the page around the element.

const en = {
  title: (puzzle: string) => `bfs-puzzle: watch breadth-first search solve ${puzzle}`,
  picker: {
    label: (problem: string) => `Problem: ${problem}`,
    find: 'Find by name or number',
    none: 'We do not have the rules of that one, but can still show its search:',
  },
  guide: 'Guide',
  sites: { programmers: 'Programmers', leetcode: 'LeetCode' },
  otherLang: '한국어',
  themes: { light: 'Light theme', dark: 'Dark theme' },
  share: 'Share',
  reasons: { watch: 'Draw and watch', play: 'Solve it yourself', check: 'Check my code' },
  pitch:
    'Watch breadth-first search solve a grid problem, and find the line where your own code goes wrong.',
  invitation:
    'Does the judge only say “failed”? Paste your code anywhere on this page, and get a small board that breaks it and the line to change.',
  tryWrong: 'Try a wrong solution',
  drawingHint: 'Press a cell to draw on the board.',
  folds: {
    tools: 'Drawing tools',
    examples: 'Other boards',
    more: 'Views and text',
    solution: 'Our solution (a spoiler)',
  },
  licences: 'Licences of the bundled software',
  linkFaults: {
    damaged:
      'This link is damaged or cut off, so its board cannot be shown. Ask for the whole link.',
    newer: 'This link was made by a newer version of bfs-puzzle, and this page cannot read it.',
    too_large: 'The board in this link is larger than the limit of 1,024 cells a side.',
  },
  storage: {
    unsaved:
      'This browser is not saving your work: its storage is full or blocked. Copy what you want to keep before you leave.',
    damaged: 'Some saved work could not be read, and was set aside.',
  },
  kept: {
    previous: 'My previous board',
    title: 'My earlier boards',
    board: (index: number) => `Earlier board ${index}:`,
  },
  drawers: { text: 'Board as text', distances: 'Distances', settings: 'Match my code' },
  view: 'View',
  views: {
    search: 'the search',
    path: 'the shortest path',
    moves: 'one state’s moves',
    distances: 'the dist tables',
    compare: 'wrong beside right',
  },
  apart: 'Side by side',
  quiz: 'Quiz me',
  loading: 'Loading…',
  notLoaded: 'This part could not be loaded. Check your connection and reload the page.',
  copy: 'Copy',
  copied: 'Copied',
  notCopied: 'Failed',
  examples: 'Examples',
  text: {
    title: 'The board’s rows',
    open: 'Open a file',
    dismiss: 'Close',
    help: 'Paste anywhere on the page: from the problem, your code or a blog.',
    tooLong: 'This board is too large to show here. Use “Copy as”, or paste a new one.',
    readAs: (puzzle: string, free: string, wall: string) =>
      `Read as ${puzzle}: ${free} is free and ${wall} is a wall.`,
    openAs: (puzzle: string) => `Open it as ${puzzle}`,
    several: (count: number) => `${count} boards found`,
    tooMany: (most: number) => `There are too many boards to choose from. Paste at most ${most}.`,
    line: (line: number) => `Line ${line}:`,
  },
  copyAs: 'Copy as',
  outsideJudge: (problems: string) => `Outside the judge’s limits: ${problems}.`,
  judge: {
    too_small: (least: number, _most: number) => `a side is below ${least}`,
    too_large: (_least: number, most: number) => `a side is above ${most}`,
    not_square: () => 'it is not square',
    own_marks: () => 'its start or goal has been moved',
    unsolvable: () => 'the goal cannot be reached',
  },
  generator: {
    title: 'Make a puzzle',
    size: 'Size',
    difficulty: 'Level',
    levels: { easy: 'easy', medium: 'medium', hard: 'hard' },
    make: 'New puzzle',
    working: 'Looking for a board',
  },
  code: {
    language: 'Language',
    byLine: 'Follow line by line',
    order: 'Direction order',
    goalTest: 'Goal test',
    goalTests: { dequeue: 'on leaving the queue', discovery: 'on being found' },
    origin: 'Coordinates',
    origins: { 0: 'count from 0', 1: 'count from 1' },
    copyOrder: 'Copy the visit order',
    orderHelp:
      'One state a line, as the print line in the code writes them. Those still in the queue at the end come last.',
    fixedEnds:
      'This code has the problem’s own start and goal. On this board they have been moved.',
  },
  distances: {
    unvisited: 'An empty entry is unvisited.',
    point: 'Point at a number to see its path on the board.',
    onPath: 'Only the states on the shortest path are filled in.',
    windowed: 'Only the part around the current state is shown.',
  },
};

const ko: typeof en = {
  title: (puzzle) => `bfs-puzzle: ${puzzle} 문제로 보는 너비 우선 탐색`,
  picker: {
    label: (problem) => `문제: ${problem}`,
    find: '이름이나 번호로 찾기',
    none: '규칙을 모르는 문제지만 탐색은 보여 드릴 수 있습니다.',
  },
  guide: '해설',
  sites: { programmers: '프로그래머스', leetcode: '리트코드' },
  otherLang: 'English',
  themes: { light: '밝은 테마', dark: '어두운 테마' },
  share: '공유',
  reasons: { watch: '그리기와 탐색', play: '직접 풀기', check: '내 코드 검사' },
  pitch: '격자 문제를 푸는 BFS를 눈으로 보고, 내 코드가 틀리는 줄을 찾아 보세요.',
  invitation:
    '채점 결과가 “실패”뿐인가요? 이 페이지 아무 데나 코드를 붙여 넣으면 작은 반례와 고칠 줄을 찾아 드립니다.',
  tryWrong: '틀린 풀이로 체험하기',
  drawingHint: '칸을 누르면 바로 그려집니다.',
  folds: {
    tools: '그리기 도구',
    examples: '다른 보드',
    more: '보기 방식과 텍스트',
    solution: '정답 코드 (스포일러)',
  },
  licences: '포함된 소프트웨어의 라이선스',
  linkFaults: {
    damaged:
      '링크가 손상되었거나 중간에 잘려서 보드를 열 수 없습니다. 전체 링크를 다시 받아 주세요.',
    newer: '더 새로운 버전의 bfs-puzzle에서 만든 링크라서 이 페이지에서는 열 수 없습니다.',
    too_large: '링크에 담긴 보드가 한도(한 변 1,024칸)보다 큽니다.',
  },
  storage: {
    unsaved:
      '브라우저 저장 공간이 가득 찼거나 막혀 있어 작업이 저장되지 않습니다. 필요한 내용은 나가기 전에 복사해 두세요.',
    damaged: '저장된 작업 중 읽을 수 없는 부분이 있어 따로 보관했습니다.',
  },
  kept: {
    previous: '내 이전 보드',
    title: '내가 쓰던 보드',
    board: (index) => `쓰던 보드 ${index}:`,
  },
  drawers: { text: '텍스트로 보기', distances: '거리 배열', settings: '내 코드에 맞추기' },
  view: '보기 방식',
  views: {
    search: '탐색 과정',
    path: '최단 경로',
    moves: '한 상태의 이동',
    distances: 'dist 배열',
    compare: '오답과 정답 비교',
  },
  apart: '나란히 보기',
  quiz: '퀴즈',
  loading: '불러오는 중…',
  notLoaded: '불러오지 못했습니다. 연결을 확인하고 새로 고침해 주세요.',
  copy: '복사',
  copied: '복사됨',
  notCopied: '실패',
  examples: '예제',
  text: {
    title: '보드의 행',
    open: '파일 열기',
    dismiss: '닫기',
    help: '문제 페이지, 내 코드, 블로그에서 복사한 보드를 아무 데나 붙여 넣으세요.',
    tooLong:
      '보드가 너무 커서 여기에는 표시하지 않습니다. 아래에서 복사하거나 새 보드를 붙여 넣으세요.',
    readAs: (puzzle, free, wall) => `${puzzle} 보드로 읽었습니다(길 ${free}, 벽 ${wall}).`,
    openAs: (puzzle) => `${puzzle} 보드로 열기`,
    several: (count) => `보드 ${count}개 중 선택`,
    tooMany: (most) => `보드가 너무 많아 고를 수 없습니다. ${most}개 이하로 붙여 넣어 주세요.`,
    line: (line) => `${line}번째 줄:`,
  },
  copyAs: '복사 형식',
  outsideJudge: (problems) => `문제의 제한 사항을 벗어납니다: ${problems}.`,
  judge: {
    too_small: (least) => `한 변이 ${least}칸 미만`,
    too_large: (_least, most) => `한 변이 ${most}칸 초과`,
    not_square: () => '정사각형이 아님',
    own_marks: () => '시작이나 목표 위치를 옮김',
    unsolvable: () => '목표에 도달할 수 없음',
  },
  generator: {
    title: '퍼즐 만들기',
    size: '크기',
    difficulty: '난이도',
    levels: { easy: '쉬움', medium: '보통', hard: '어려움' },
    make: '새 퍼즐',
    working: '보드를 찾는 중',
  },
  code: {
    language: '언어',
    byLine: '한 줄씩 따라가기',
    order: '방향 순서',
    goalTest: '목표 확인 시점',
    goalTests: { dequeue: '큐에서 꺼낼 때', discovery: '처음 발견할 때' },
    origin: '좌표',
    origins: { 0: '0부터 시작', 1: '1부터 시작' },
    copyOrder: '방문 순서 복사',
    orderHelp:
      '코드의 출력문과 같은 형식으로 한 줄에 상태 하나씩 복사합니다. 끝까지 큐에 남은 상태는 맨 뒤에 나옵니다.',
    fixedEnds:
      '이 코드는 문제에서 정한 시작과 목표를 씁니다. 지금 보드에서는 그 위치가 바뀌었습니다.',
  },
  distances: {
    unvisited: '빈칸은 아직 방문하지 않은 상태입니다.',
    point: '숫자를 가리키면 보드에 경로가 나타납니다.',
    onPath: '최단 경로 위의 상태만 채웠습니다.',
    windowed: '현재 상태 주변만 표시합니다.',
  },
};

export const pageWords = { en, ko };

// What the page says about code that has to be run somewhere else.

const en = {
  copy: 'Copy the test program',
  save: (file: string) => `Save as ${file}`,
  steps: [
    'Copy the test program: your code, with our boards.',
    'Paste it into the judge’s editor and press 코드 실행 or Run, or run it in an IDE. Do not submit it.',
    'Paste what it printed into the box below.',
  ],
  output: 'Its output',
  faults: {
    none: 'There is no output of the test program in this text. Copy the line that begins with [[bfs-puzzle.',
    program: 'This is the test program itself. Run it, and paste what it prints.',
    compiler:
      'This looks like an error, perhaps from the compiler. Your code’s lines keep their numbers in the test program. If your code compiles by itself, try the program that does not record the search.',
    cut: 'The output is cut off or changed. Copy all of it, from [[ to ]].',
    other_code:
      'This output belongs to other code, or to another puzzle. Copy the test program again.',
    other_trip:
      'This output is from another test program than the one that is waiting. Copy that one, and run it.',
    other_release:
      'This output is from a test program of another release. Copy the test program again.',
    no_repeat: 'The failure did not happen again in this trip, so it shows no cause.',
    no_smaller: 'This trip found no smaller board. The board that failed before still counts.',
  },
  copyPlain: 'Copy it without the recording',
  mayShrink: 'One more trip may find a smaller board.',
  mayFinish: 'One more trip goes on with the boards that are left.',
  copyNext: 'Copy the next test program',
  mayExplain: 'One more trip records the values, to find the line to change.',
  copyCloseUp: 'Copy the program that finds the cause',
  other: 'Another language',
  byHand: {
    intro: 'Add these boards as test cases, and type in what your code returns.',
    caption: (size: string, answer: string) => `${size}, answer ${answer}`,
    catches: (mistake: string) => `It can catch a solver that ${mistake}.`,
    show: 'Show',
    yours: 'Your answer',
    notWhole: 'An answer has to be a whole number, or a list of them where the problem wants one.',
    allRight: (count: number, of: number) =>
      `Right on ${count} of the ${of} boards so far, and wrong on none.`,
    several: 'Your answers match each of these. More answers may tell them apart.',
    unknown:
      'These answers do not point to one of the usual mistakes. Show a board that it gets wrong, and follow the search.',
  },
};

const ko: typeof en = {
  copy: '테스트 프로그램 복사',
  save: (file) => `${file}로 저장`,
  steps: [
    '내 코드에 검사용 보드를 붙인 테스트 프로그램을 복사합니다.',
    '채점 사이트의 편집기에 붙여 넣고 “코드 실행”(Run)을 누르거나 IDE에서 실행합니다. 제출은 하지 마세요.',
    '출력된 내용을 아래 칸에 붙여 넣습니다.',
  ],
  output: '실행 결과',
  faults: {
    none: '테스트 프로그램의 출력이 없습니다. [[bfs-puzzle로 시작하는 줄을 복사해 주세요.',
    program: '테스트 프로그램을 그대로 붙여 넣었습니다. 실행한 뒤 출력된 내용을 붙여 넣어 주세요.',
    compiler:
      '컴파일 오류 같은 오류 메시지로 보입니다. 테스트 프로그램에서도 내 코드의 줄 번호는 그대로입니다. 내 코드만으로는 컴파일이 된다면 탐색을 기록하지 않는 프로그램으로 해 보세요.',
    cut: '출력이 잘렸거나 바뀌었습니다. [[부터 ]]까지 모두 복사해 주세요.',
    other_code: '다른 코드나 다른 문제의 출력입니다. 테스트 프로그램을 다시 복사해 주세요.',
    other_trip:
      '지금 기다리는 테스트 프로그램의 출력이 아닙니다. 프로그램을 다시 복사해 실행해 주세요.',
    other_release:
      '다른 버전에서 만든 프로그램의 출력입니다. 테스트 프로그램을 다시 복사해 주세요.',
    no_repeat: '이번 실행에서는 같은 실패가 다시 나타나지 않아 원인을 찾지 못했습니다.',
    no_smaller:
      '이번 실행에서는 더 작은 반례를 찾지 못했습니다. 앞서 찾은 반례는 그대로 유효합니다.',
  },
  copyPlain: '기록 없이 복사',
  mayShrink: '한 번 더 실행하면 더 작은 반례가 나올 수 있습니다.',
  mayFinish: '한 번 더 실행하면 남은 보드를 이어서 검사합니다.',
  copyNext: '다음 테스트 프로그램 복사',
  mayExplain: '한 번 더 실행하면 변수 값을 기록해서 고칠 줄을 찾습니다.',
  copyCloseUp: '원인 찾는 프로그램 복사',
  other: '그 밖의 언어',
  byHand: {
    intro: '아래 보드를 테스트 케이스로 추가하고, 내 코드가 낸 답을 적어 보세요.',
    caption: (size, answer) => `${size}, 정답 ${answer}`,
    catches: (mistake) => `${mistake} 풀이를 잡아낼 수 있습니다.`,
    show: '보기',
    yours: '내 답',
    notWhole: '답은 정수로, 배열을 구하는 문제라면 정수 배열로 적어 주세요.',
    allRight: (count, of) => `보드 ${of}개 중 ${count}개를 적었고, 모두 맞았습니다.`,
    several: '아래 풀이들과 결과가 같습니다. 답을 더 적으면 좁혀질 수 있습니다.',
    unknown: '이 답만으로는 어떤 실수인지 알 수 없습니다. 틀린 보드를 열어 탐색을 따라가 보세요.',
  },
};

export const elsewhereWords = { en, ko };

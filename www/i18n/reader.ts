// The words round a replay that someone has shared.

const en = {
  about: 'The recorded search of someone’s solution. No code runs on this page.',
  ours: 'The right search, on the same board.',
  theirSearch: 'Show the recorded search',
  openBoard: 'Draw on a copy of this board',
  takeCode: 'Take this code to the checker',
};

const ko: typeof en = {
  about: '어떤 풀이의 탐색을 기록한 것입니다. 이 페이지에서는 코드가 실행되지 않습니다.',
  ours: '같은 보드에서의 정답 탐색입니다.',
  theirSearch: '기록된 탐색 보기',
  openBoard: '이 보드를 가져가서 그려 보기',
  takeCode: '이 코드를 검사기로 가져가기',
};

export const readerWords = { en, ko };

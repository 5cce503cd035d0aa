// The words of the list of checked versions.

const en = {
  title: (count: number) => `My attempts (${count})`,
  show: 'Show its result',
  goBack: 'Go back to this',
  changes: 'What changed',
  delete: 'Delete',
  deleteAll: 'Delete all',
  undelete: 'Bring back what was deleted',
  writePost: 'Make a post of this fix, with my code',
};

const ko: typeof en = {
  title: (count) => `내 시도 (${count})`,
  show: '결과 보기',
  goBack: '이 코드로 돌아가기',
  changes: '바뀐 곳',
  delete: '삭제',
  deleteAll: '모두 삭제',
  undelete: '삭제 취소',
  writePost: '고친 과정을 내 코드와 함께 글로 만들기',
};

export const attemptWords = { en, ko };

// The words in pictures and in their alternative text.

const en = {
  step: (step: number, steps: number) => `Breadth-first search at step ${step} of ${steps}.`,
  move: (move: number, moves: number, way: string) =>
    `Move ${move} of ${moves}${way && `: ${way}`}`,
  views: {
    path: 'The shortest path, move by move.',
    moves: 'Every move from one state, legal or refused.',
    distances: 'The table of distances that the search fills in.',
    compare: 'A wrong search beside the right one.',
  },
  animation: 'Animation of a breadth-first search.',
  filmstrip: 'A breadth-first search in panels, one distance after another.',
};

const ko: typeof en = {
  step: (step, steps) => `너비 우선 탐색 ${steps}단계 중 ${step}단계.`,
  move: (move, moves, way) => `이동 ${move}/${moves}${way && `: ${way}`}`,
  views: {
    path: '최단 경로의 이동 순서.',
    moves: '한 상태에서 할 수 있는 이동과 막히는 이동.',
    distances: '탐색하면서 채워지는 거리 배열.',
    compare: '틀린 탐색과 맞는 탐색의 비교.',
  },
  animation: '너비 우선 탐색 애니메이션.',
  filmstrip: '너비 우선 탐색을 거리별로 나눈 그림.',
};

export const pictureWords = { en, ko };

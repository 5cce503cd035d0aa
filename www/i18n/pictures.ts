// The words in pictures and in their alternative text.

const en = {
  depth: (depth: number) => `Distance ${depth}`,
  step: (step: number, steps: number) => `Breadth-first search at step ${step} of ${steps}.`,
  animation: 'Animation of a breadth-first search.',
  filmstrip: 'A breadth-first search in panels, one distance after another.',
};

const ko: typeof en = {
  depth: (depth) => `거리 ${depth}`,
  step: (step, steps) => `너비 우선 탐색 ${steps}단계 중 ${step}단계.`,
  animation: '너비 우선 탐색 애니메이션.',
  filmstrip: '너비 우선 탐색을 거리별로 나눈 그림.',
};

export const pictureWords = { en, ko };

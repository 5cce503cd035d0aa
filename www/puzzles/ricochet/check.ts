import type { Check } from '../parts.ts';

export const check: Check<'ricochet'> = {
  mistakes: {
    en: {
      passing_goal: 'counts sliding over G as arriving. The robot has to stop there',
      goal_as_wall: 'never reaches G, as happens when G is treated as an obstacle',
      start_as_wall: 'treats the start cell as an obstacle. R is a free cell',
      marks_passed_cells: 'marks the cells that it slides over as visited. Only stops are visited',
      stops_at_visited: 'stops sliding at visited cells. Only obstacles and edges stop the robot',
      negative_index: 'lets index -1 wrap round at the top or left edge',
      short_slide: 'ends a slide across the whole board one step short',
    },
    ko: {
      passing_goal: 'G를 지나치기만 해도 도착으로 처리하는',
      goal_as_wall: 'G를 장애물로 취급하거나 해서 G에 전혀 도달하지 못하는',
      start_as_wall: '시작 칸 R을 장애물로 취급하는',
      marks_passed_cells: '미끄러지며 지나간 칸까지 방문 처리하는',
      stops_at_visited: '방문한 칸을 만나면 멈춰 버리는',
      negative_index: '위쪽이나 왼쪽 끝에서 인덱스 -1이 반대편으로 넘어가는',
      short_slide: '끝에서 끝까지 미끄러질 때 한 칸 덜 가는',
    },
  },
  illegalMove: ({ from, attempt }, place) =>
    `the slide ${attempt.move} from ${place(from.cell)} passes G and stops at ${place(attempt.to.cell)}`,
};

// The comments in www/puzzles/*/solutions/, by their English text in those files.
import type { Translated } from './lang.ts';

const ko = {
  'Search order: RDLU': '탐색 순서: RDLU',
  '-1 means not visited yet': '-1이면 아직 방문하지 않음',
  'Nearest first, so the first arrival is the shortest':
    '가까운 곳부터 탐색하므로 처음 도착이 최단 거리',
  'Mark when queued, so nothing is queued twice': '큐에 넣을 때 방문 처리해 중복 방지',
  'The answer counts cells, the start included': '시작 칸도 세므로 1부터 시작',
  'Only where the slide ends counts as a visit': '지나친 칸은 빼고 멈춘 칸만 방문',
  'A state is a cell and whether the lever is pulled': '상태 = 위치 + 레버를 당겼는지 여부',
  'Until the lever is pulled, the exit is plain floor': '레버를 당기기 전에는 출구도 그냥 통로',
  'TURNS[vertical]: pivot end, row step, column step':
    'TURNS[vertical]: 축이 되는 칸, 행 변화량, 열 변화량',
  'A state is the top or left cell and the orientation': '상태 = 왼쪽(위쪽) 칸 + 가로/세로 방향',
  'The swept corner must be free too': '대각선 칸도 비어 있어야 회전 가능',
};

const en = Object.fromEntries(Object.keys(ko).map((text) => [text, text]));

export const LISTING_COMMENTS: Translated<Record<string, string>> = { en, ko };

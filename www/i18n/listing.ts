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
  'A cell has a cost for each axis it is entered on':
    '칸마다 들어온 방향(가로, 세로)별 비용을 저장',
  'The first step is no turn, whichever way it goes': '첫 이동은 어느 방향이든 코너가 아님',
  'Cheapest first, and of equals the earliest': '싼 것부터, 같으면 먼저 넣은 것부터',
  'All the floods share one table of marks': '모든 섬이 방문 배열 하나를 함께 사용',
  'Land that no flood has reached is another island': '아직 방문하지 않은 땅이면 새 섬',
  'Mark when queued, or it counts twice': '넣을 때 표시해야 두 번 세지 않음',
  'Every start is queued before any is taken': '시작점을 모두 넣은 뒤에 꺼내기 시작',
  'Nearest first, so the last is the latest': '가까운 곳부터 꺼내므로 마지막이 가장 늦음',
  'To rot is to be marked': '썩게 하는 것이 곧 방문 처리',
  'Then the four diagonals': '이어서 대각선 네 방향',
  'The start may be a wall': '시작 칸이 벽일 수도 있음',
};

const en = Object.fromEntries(Object.keys(ko).map((text) => [text, text]));

export const LISTING_COMMENTS: Translated<Record<string, string>> = { en, ko };

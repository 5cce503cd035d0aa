// Why a solution fails, and what to change. A state arrives in words, and any other number that is
// not named as a count is a line. `src/replay/cause/finding.rs` says what each finding proves.
import type { Finding, Footprint, Repeat } from '../generated/types.ts';

type InWords<T> = T extends Footprint ? string : T extends Repeat ? Repeated : T;
export interface Repeated {
  readonly state: string;
  readonly times: string;
}

/** Which state a right search of the puzzle takes first. The advice depends on it. */
type Order = 'nearest' | 'cheapest' | 'any';

type Said = Exclude<Finding, { type: 'traced' }>;
export type FindingWords = {
  [F in Said as F['type']]: (
    facts: { [Field in keyof F]: InWords<F[Field]> },
    order: Order,
  ) => string;
};

const again = ({ state, times }: Repeated) => `the search went on from ${state} ${times} times`;
const againKo = ({ state, times }: Repeated) => `${state} 상태에서만 ${times}번 탐색했습니다`;
const REWRITE: Record<Order, string> = {
  nearest: 'This needs a rewrite with a queue, which takes the nearest state first.',
  cheapest: 'Keep a cost for each way into a cell, and take the cheapest state first, from a heap.',
  any: 'Keep the cells in a queue or a stack of your own, or allow deeper calls.',
};
const REWRITE_KO: Record<Order, string> = {
  nearest: '가까운 상태부터 꺼내는 큐(BFS)로 다시 작성해야 합니다.',
  cheapest: '칸에 들어온 방향마다 비용을 두고, 힙에서 싼 상태부터 꺼내세요.',
  any: '칸을 큐나 스택에 직접 담거나, 재귀 한도를 높이세요.',
};

const enFindings: FindingWords = {
  late_marking: ({ mark, put, repeat }, order) =>
    `Line ${mark} marks a state only once it has left the queue. By then ${repeat.state} had been queued ${repeat.times} times. ${order === 'cheapest' ? REWRITE[order] : `Mark it on line ${put}, where it goes in.`}`,
  no_marks: ({ put, repeat }, order) =>
    `Nothing marks a state as visited, so ${again(repeat)}. ${order === 'cheapest' ? REWRITE[order] : `Mark each state on line ${put}, where it is reached, and skip those that are marked.`}`,
  untested_marks: ({ mark, put, repeat }) =>
    `Line ${mark} marks states, but nothing tests the marks, so ${again(repeat)}. Test them before line ${put}.`,
  idle_mark: ({ mark, value, repeat }) =>
    `Line ${mark} writes ${value}, which the table held already, so nothing is marked and ${again(repeat)}.`,
  unmarking: ({ unmark, repeat, isRecursive }, order) =>
    `Line ${unmark} takes marks off again, so other routes walk over the same states: ${again(repeat)}. ${isRecursive && order !== 'any' ? REWRITE[order] : 'Leave the marks on.'}`,
  fresh_marks: ({ made, table, repeat }, order) =>
    `Line ${made} gives each state its own “${table}”, so no route knows where the others have been: ${again(repeat)}. ${order === 'cheapest' ? REWRITE[order] : 'Keep one table for the whole search, and take the nearest state first.'}`,
  marks_ignored: ({ mark, test, repeat }) =>
    `Line ${mark} had marked ${repeat.state}, but the test on line ${test} let it through again, and the search went on from it ${repeat.times} times. The mark and the test have to agree.`,
  deepening: ({ put, repeat }, order) =>
    `The search goes deep first, and line ${put} goes back to a state whenever it finds a way there that is no longer: ${again(repeat)}. ${order === 'cheapest' ? REWRITE[order] : 'Take the nearest state first, from the front of a queue, and each is dealt with once.'}`,
  depth_first: ({ put }, order) =>
    `Line ${put} follows one route to its end before it tries the next, so the first arrival at a state need not be the shortest. ${REWRITE[order]}`,
  too_deep: ({ put }, order) =>
    `Line ${put} makes a call for each step of a route, and a long route needs more of those than the stack holds. ${REWRITE[order]}`,
  searches_again: ({ begun, repeat }) =>
    `Line ${begun} begins one search after another over the same cells: ${repeat.times} of them went on from ${repeat.state}. Search each cell once: put every start in one queue, or keep what a search has found for the next.`,
  negative_index: ({ line, lookup, reached }) =>
    `Line ${line} looked up ${lookup}. Python counts a negative index from the end, so that is ${reached}, on the far side of the grid. Test that the index is at least 0 first.`,
  slow_lookup: ({ lookup, table, work }) =>
    `Line ${lookup} goes through the list “${table}” for each state, and that list grows: late in this run it took ${work} steps a state. Keep the states in a set or a table, where a test takes one step.`,
  slow_line: ({ line, work }) =>
    `Line ${line} does more for each state as the search goes on: late in this run, ${work} steps a state. A right search does the same small amount for each.`,
  endless_loop: ({ head, turns }) =>
    `The loop on line ${head} never ends: it had turned ${turns} times when the recording stopped, and the search had not moved on.`,
  ambiguous_key: ({ test, keyed, key, state, other }) =>
    `Line ${test} turned ${state} away, because ${keyed === test ? 'it has' : `line ${keyed} gave it`} the key ${key}, which ${other} already had. Two different states need two different keys.`,
  one_for_a_cell: ({ test, table, state }) =>
    `“${table}” has one entry for a cell, so line ${test} dropped the arrival at ${state} for another that was no dearer. The one that it dropped would have saved a turn. Keep a cost for each way into a cell.`,
  kept_dearer: ({ test, state }) =>
    `The test on line ${test} turned away ${state}, which had been reached before, but only for more. Take a state again whenever it gets cheaper.`,
  idle_round: ({ line }) =>
    `Line ${line} also counts the last round, which reaches no new cell. Count a round only if it reaches one.`,
  unmarked_start: ({ put, state }) =>
    `Line ${put} queues ${state} without marking it, so a neighbour queues it again and it counts twice. Mark it there.`,
  one_start_at_a_time: ({ begun }) =>
    `Line ${begun} gives each start a search of its own, so one runs on where another would have come first. Put every start in one queue before the loop.`,
  unsorted: ({ sort }) =>
    `The list has the right numbers in the wrong order. ${sort ? `Line ${sort} does not leave them in rising order, as numbers.` : 'Sort it before it is returned.'}`,
  kept_visited: ({ test, mark, table, state }) =>
    `Line ${test} turned away ${state}, for a mark that line ${mark} had made in an earlier search. Empty “${table}” before each search.`,
  marked_early: ({ test, mark, state, other }) =>
    `Line ${test} turned away ${state} as visited, but it had never been queued: line ${mark} marked it while the search was dealing with ${other}.`,
  wrong_increment: ({ line, state, count, before, right }) =>
    `Line ${line} gave ${state} the count ${count}. The state before it has ${before}, so that should be ${right}.`,
  small_infinity: ({ made, variable, value, answer }) =>
    `Line ${made} starts “${variable}” at ${value}, as if no route could be that long, but the answer here is ${answer}. Start it above the number of states.`,
  no_return: ({ function: name, end }) =>
    `The function ${name && `“${name}” `}runs off its end, at line ${end}, and returns nothing. Return a value there too.`,
  computed: ({ computed, put, state }) =>
    `Line ${computed} computed ${state}${computed === put ? ' and' : `, and line ${put}`} queued it. No move leads there.`,
  let_through: ({ test, state }) =>
    `The test on line ${test} let the move to ${state} through, which the rules refuse.`,
  untested: ({ put, state }) =>
    `Line ${put} queued ${state} without a test, and the rules refuse that move.`,
  turned_away: ({ test, state }) =>
    `The test on line ${test} turned away ${state}, which is one legal move on and had not been queued.`,
  dropped: ({ test, state }) =>
    `The test on line ${test} gave up on ${state}, and no move was tried from it.`,
  left_loop: ({ jump, state }) =>
    `Line ${jump} left the loop over the moves, and the move to ${state} had not been queued.`,
  never_tried: ({ moves, state }) =>
    `Line ${moves} goes through the moves, and none of them queued ${state}, which is one legal move on.`,
};

const koFindings: FindingWords = {
  late_marking: ({ mark, put, repeat }, order) =>
    `${mark}번째 줄은 큐에서 꺼낸 뒤에야 방문 표시를 합니다. 그사이 ${repeat.state} 상태가 큐에 ${repeat.times}번 들어갔습니다. ${order === 'cheapest' ? REWRITE_KO[order] : `큐에 넣는 ${put}번째 줄에서 표시하세요.`}`,
  no_marks: ({ put, repeat }, order) =>
    `방문 표시를 하는 곳이 없어서 ${againKo(repeat)}. ${order === 'cheapest' ? REWRITE_KO[order] : `${put}번째 줄에서 방문 표시를 하고, 표시된 상태는 건너뛰세요.`}`,
  untested_marks: ({ mark, put, repeat }) =>
    `${mark}번째 줄이 방문 표시를 하지만 확인하는 곳이 없어서 ${againKo(repeat)}. ${put}번째 줄 앞에서 확인하세요.`,
  idle_mark: ({ mark, value, repeat }) =>
    `${mark}번째 줄이 적는 값(${value})은 원래 들어 있던 값이라 방문 표시가 되지 않습니다. ${againKo(repeat)}.`,
  unmarking: ({ unmark, repeat, isRecursive }, order) =>
    `${unmark}번째 줄이 방문 표시를 지워서 다른 경로가 같은 상태를 또 지나갑니다. ${againKo(repeat)}. ${isRecursive && order !== 'any' ? REWRITE_KO[order] : '표시를 지우지 마세요.'}`,
  fresh_marks: ({ made, table, repeat }, order) =>
    `${made}번째 줄이 상태마다 방문 기록(${table})을 따로 만들어서, 다른 경로가 지나간 곳을 알지 못합니다. ${againKo(repeat)}. ${order === 'cheapest' ? REWRITE_KO[order] : '방문 기록은 하나만 두고 가까운 상태부터 꺼내세요.'}`,
  marks_ignored: ({ mark, test, repeat }) =>
    `${mark}번째 줄이 ${repeat.state} 상태에 방문 표시를 했는데도 ${test}번째 줄의 조건을 또 통과해서, 이 상태에서 ${repeat.times}번 탐색했습니다. 표시하는 곳과 확인하는 곳이 서로 맞아야 합니다.`,
  deepening: ({ put, repeat }, order) =>
    `깊이 우선으로 가면서, 더 길지 않은 길을 찾을 때마다 ${put}번째 줄이 같은 상태로 다시 갑니다. ${againKo(repeat)}. ${order === 'cheapest' ? REWRITE_KO[order] : '큐의 앞에서 가까운 상태부터 꺼내면 한 번씩만 탐색합니다.'}`,
  depth_first: ({ put }, order) =>
    `${put}번째 줄이 한 경로를 끝까지 간 뒤에야 다음 경로를 살피므로, 처음 도착한 길이 최단 경로가 아닐 수 있습니다. ${REWRITE_KO[order]}`,
  too_deep: ({ put }, order) =>
    `${put}번째 줄이 한 칸 갈 때마다 재귀 호출을 해서, 경로가 길면 스택이 넘칩니다. ${REWRITE_KO[order]}`,
  searches_again: ({ begun, repeat }) =>
    `${begun}번째 줄이 같은 칸들을 탐색마다 처음부터 다시 돕니다. ${repeat.state} 칸은 탐색 ${repeat.times}번이 거쳐 갔습니다. 시작점을 모두 한 큐에 넣거나 앞선 탐색의 결과를 저장해서, 칸마다 한 번만 탐색하세요.`,
  negative_index: ({ line, lookup, reached }) =>
    `${line}번째 줄이 ${lookup} 값을 읽었습니다. 파이썬은 음수 인덱스를 끝에서부터 세므로 격자 반대편의 ${reached} 칸이 됩니다. 인덱스가 0 이상인지 먼저 확인하세요.`,
  slow_lookup: ({ lookup, table, work }) =>
    `${lookup}번째 줄이 상태마다 리스트(${table})를 처음부터 훑는데, 이 리스트는 계속 길어집니다. 탐색 후반에는 상태 하나에 연산이 ${work}번 들었습니다. 집합이나 배열에 담으면 한 번에 확인합니다.`,
  slow_line: ({ line, work }) =>
    `${line}번째 줄의 연산이 탐색이 진행될수록 늘어납니다. 탐색 후반에는 상태 하나에 ${work}번이었습니다. 상태 하나에 드는 연산은 일정해야 합니다.`,
  endless_loop: ({ head, turns }) =>
    `${head}번째 줄의 반복문이 끝나지 않습니다. 기록을 멈출 때까지 ${turns}번 도는 동안 탐색은 한 걸음도 나아가지 못했습니다.`,
  ambiguous_key: ({ test, keyed, key, state, other }) =>
    `${test}번째 줄이 ${state} 상태를 걸러 냈습니다. ${keyed === test ? '이 상태의' : `${keyed}번째 줄이 만든`} 키(${key})를 ${other} 상태가 이미 쓰고 있기 때문입니다. 서로 다른 상태는 키도 달라야 합니다.`,
  one_for_a_cell: ({ test, table, state }) =>
    `${table}에는 칸마다 값이 하나뿐이라, ${test}번째 줄이 ${state} 상태를 그 칸의 다른 길에 밀려 버렸습니다. 버린 쪽이 코너 하나를 아끼는 길입니다. 칸에 들어온 방향마다 비용을 따로 두세요.`,
  kept_dearer: ({ test, state }) =>
    `${state} 상태에 전보다 싸게 닿았는데 ${test}번째 줄의 조건에서 걸러졌습니다. 비용이 줄면 같은 상태도 다시 탐색하세요.`,
  idle_round: ({ line }) =>
    `${line}번째 줄이 새로 닿는 칸이 없는 마지막 차례까지 셉니다. 새 칸에 닿은 차례만 세세요.`,
  unmarked_start: ({ put, state }) =>
    `${put}번째 줄이 ${state} 칸을 방문 표시 없이 큐에 넣어서, 옆 칸이 다시 넣는 바람에 두 번 셉니다. 넣을 때 표시하세요.`,
  one_start_at_a_time: ({ begun }) =>
    `${begun}번째 줄이 시작점마다 따로 탐색해서, 다른 시작점이 먼저 닿을 칸까지 가 버립니다. 반복문 전에 시작점을 모두 한 큐에 넣으세요.`,
  unsorted: ({ sort }) =>
    `값은 맞는데 순서가 틀립니다. ${sort ? `${sort}번째 줄을 거쳐도 숫자의 오름차순이 되지 않습니다.` : '반환하기 전에 정렬하세요.'}`,
  kept_visited: ({ test, mark, table, state }) =>
    `앞선 탐색에서 ${mark}번째 줄이 남긴 방문 표시 때문에 ${test}번째 줄이 ${state} 상태를 걸러 냈습니다. 탐색을 새로 시작할 때는 방문 기록(${table})을 비우세요.`,
  marked_early: ({ test, mark, state, other }) =>
    `${test}번째 줄이 ${state} 상태를 이미 방문했다고 걸러 냈지만, 큐에 들어간 적이 없는 상태입니다. ${other} 상태를 처리할 때 ${mark}번째 줄이 표시했습니다.`,
  wrong_increment: ({ line, state, count, before, right }) =>
    `${line}번째 줄이 ${state} 상태에 적은 값은 ${count}입니다. 바로 앞 상태의 값이 ${before}이니 맞는 값은 ${right}입니다.`,
  small_infinity: ({ made, variable, value, answer }) =>
    `${made}번째 줄에서 ${variable}의 초깃값(${value})을 무한대 대신 쓰는데, 이 보드의 정답은 ${answer}입니다. 상태의 개수보다 큰 값으로 시작하세요.`,
  no_return: ({ function: name, end }) =>
    `${name ? `${name} ` : ''}함수가 아무것도 반환하지 않고 ${end}번째 줄에서 끝납니다. 그곳에서도 값을 반환하세요.`,
  computed: ({ computed, put, state }) =>
    `${computed}번째 줄이 ${state} 상태를 계산해${computed === put ? '' : `서 ${put}번째 줄이`} 큐에 넣었습니다. 한 번에 그곳으로 가는 이동은 없습니다.`,
  let_through: ({ test, state }) =>
    `${state} 상태로 가는 이동은 규칙에 어긋나는데 ${test}번째 줄의 조건을 통과했습니다.`,
  untested: ({ put, state }) =>
    `${put}번째 줄이 아무 확인 없이 ${state} 상태를 큐에 넣었는데, 규칙에 어긋나는 이동입니다.`,
  turned_away: ({ test, state }) =>
    `${state} 상태는 한 번에 갈 수 있고 아직 큐에 넣은 적도 없는데, ${test}번째 줄의 조건에서 걸러졌습니다.`,
  dropped: ({ test, state }) =>
    `${state} 상태에서 움직여 보기도 전에 ${test}번째 줄의 조건에서 버려졌습니다.`,
  left_loop: ({ jump, state }) =>
    `${state} 상태를 큐에 넣기 전에 ${jump}번째 줄이 이동을 살피는 반복문을 빠져나갔습니다.`,
  never_tried: ({ moves, state }) =>
    `${moves}번째 줄이 이동을 하나씩 살피지만, 한 번에 갈 수 있는 ${state} 상태를 넣는 이동은 없었습니다.`,
};

const en = {
  findings: enFindings,
  lookAt: 'Look first at',
  lookAtLines: 'Look first at line',
  line: (line: number) => `line ${line}`,
  test: 'The test, with its values:',
  guide: 'The guide shows the way',
  timesQueued: 'Those on red say how often a state has been queued.',
  cellsRead: 'The test read the cells in dashed frames.',
  chart: {
    title: 'Work on an open board',
    theirs: 'yours',
    right: 'a right search',
  },
};

const ko: typeof en = {
  findings: koFindings,
  lookAt: '먼저 볼 곳:',
  lookAtLines: '먼저 볼 줄',
  line: (line) => `${line}번째 줄`,
  test: '값을 넣어 본 조건:',
  guide: '가이드에서 고치는 법 보기',
  timesQueued: '빨간 바탕의 숫자는 큐에 들어간 횟수입니다.',
  cellsRead: '점선 테두리는 조건이 읽은 칸입니다.',
  chart: {
    title: '벽이 없는 보드에서의 연산량',
    theirs: '내 코드',
    right: '정답 풀이',
  },
};

export const causeWords = { en, ko };
export type CauseWords = typeof en;

// The steps of a solution's own search. A state arrives in words, with its coordinates.
import { capitalised, count, toward } from './search.ts';

/** A modelled mistake has no lines. */
const by = (line: number): string => (line ? `Line ${line}` : 'This solver');
const byKo = (line: number): string => (line ? `${line}번째 줄이` : '이 풀이는');

const en = {
  /** Who made a run. Its reader may not be its author. */
  code: 'the code',
  solver: 'this solver',
  goal: 'goal',
  /** An entry's number: the solution's own, or ours where it keeps none. */
  count: (own: number) => `count ${own}`,
  depth: (depth: number) => `depth ${depth}`,
  begins: (line: number, state: string) => `${by(line)} begins the search at ${state}.`,
  takes: (line: number, state: string, number: string, queued?: number) =>
    `${by(line)} takes ${state}, at ${number}${
      queued === undefined
        ? ''
        : `, and ${queued ? `queues ${count(queued, 'state')}` : 'queues nothing'}`
    }.`,
  queues: (line: number, state: string, number: string) =>
    `${by(line)} queues ${state}, at ${number}.`,
  endings: {
    returned: (who: string, answer: string, right: string) =>
      `${capitalised(who)} returns ${answer}${answer === right ? ', which is right' : `; the right answer is ${right}`}.`,
    returned_other: 'The code returns a value of the wrong type.',
    threw: 'The code crashes here.',
    threw_later: 'After that, the code crashes.',
    timed_out: 'The recording ends here, and the code goes on.',
    cut: 'The recording ends here, at its limit.',
  },
  divergences: {
    wrong_start: (line: number, state: string, start?: string) =>
      start
        ? `${by(line)} begins the search at ${state}, but the start is ${start}.`
        : `${by(line)} begins another search at ${state}, which is not where the route goes on from.`,
    illegal_move: (line: number, from: string, to: string, objection: string) =>
      `From ${from}, ${by(line).toLowerCase()} put ${to} in the queue, but ${objection}.`,
    missed_move: (who: string, from: string, to: string, way: string, isTurn: boolean) =>
      `From ${from} ${who} never queued ${to}, one ${isTurn ? 'turn' : 'move'} ${way}.`,
    out_of_order: (line: number, far: string, farMoves: number, near: string, nearMoves: number) =>
      `${by(line)} took ${far}, which it had reached in ${count(farMoves, 'move')}, ahead of ${near}, which is ${count(nearMoves, 'move')} away. The nearest state has to come first.`,
    dearer_first: (line: number, far: string, dear: number, near: string, cheap: number) =>
      `${by(line)} took ${far}, which had cost ${dear}, ahead of ${near}, which costs ${cheap}. The cheapest state has to come first.`,
    dropped_arrival: (from: string, to: string, cost: number) =>
      `From ${from} it reached ${to} for ${cost}, and dropped that arrival. No cheaper than another there, it would have saved a turn.`,
    missed_start: (state: string, isFirst: boolean) =>
      `${state} was not in the queue ${isFirst ? 'when the search began. Every start has to be' : 'at any time, though no flood had reached it'}.`,
    barred_start: (line: number, state: string, objection?: string) =>
      `${by(line)} begins a search at ${state}, ${objection ? `but ${objection}` : 'where none begins'}.`,
    repeated_state: (line: number, state: string, times: number) =>
      `${by(line)} took ${state} again${times > 1 ? `. It was reached ${times.toLocaleString('en')} times before the recording ended` : ', and keeps taking it'}.`,
    passed_goal: (line: number, mark: string, state: string) =>
      `${by(line)} took the ${mark}, ${state}, and the search went on.`,
    wrong_increment: (
      line: number,
      to: string,
      given: number,
      from: string,
      before: number,
      right: number,
    ) =>
      `${by(line)} queued ${to} with the count ${given}. It is one move from ${from}, whose count is ${before}, so that should be ${right}.`,
  },
  stopped: {
    at: (state: string, where: string) => `The search stopped early, at ${state}, ${where}.`,
    away: (mark: string) => `without reaching the ${mark}`,
    beside: (mark: string) => `one move before the ${mark}`,
    waiting: (mark: string) => `with the ${mark} still waiting in the queue`,
    unfinished: 'with cells still to visit',
    returned: (line: number) => `Line ${line} returned.`,
  },
  wrongReturn: {
    right: 'The search is right on this board',
    foundGoal: (isPriced: boolean) =>
      `It found the goal by a ${isPriced ? 'cheapest' : 'shortest'} route`,
    triedAll: 'It found that the goal cannot be reached',
    flooded: 'It visited the right cells',
    said: (seen: string, who: string, line: number, right: string) =>
      `${seen}, but ${line ? `line ${line} did not return` : `${who} ended without returning`} ${right}.`,
    offByOne: (answer: number, isMore: boolean) =>
      `It returned ${answer}, one too ${isMore ? 'many' : 'few'}.`,
    firstCount: (line: number, first: number, right: number) =>
      `${by(line)} begins the count at ${first}, and this problem counts from ${right}.`,
    unseen: 'Its entries hold no count, so the slip may be wherever the count is kept.',
  },
  objections: {
    swept: (cell: string) => `that turn sweeps the wall at ${cell}`,
    offBoard: 'that is off the board',
    apart: 'those two cells are not side by side',
    endsElsewhere: (way: string, state: string) => `the move ${way} ends at ${state}`,
    noMove: 'no move leads there',
  },
  gate: (line: number) => `The test on line ${line} turned it away.`,
  crash: (state: string, source?: { line: number; state: string }) =>
    `It crashed while dealing with ${state}${source ? `, which ${by(source.line).toLowerCase()} had queued from ${source.state}` : ', where the search begins'}.`,
  source: 'The code',
};

const ko: typeof en = {
  code: '코드',
  solver: '이 풀이',
  goal: '목표 지점',
  count: (own) => `거리 ${own}`,
  depth: (depth) => `깊이 ${depth}`,
  begins: (line, state) => `${byKo(line)} ${state}에서 탐색을 시작합니다.`,
  takes: (line, state, number, queued) =>
    `${byKo(line)} ${state} 상태(${number})를 ${
      queued === undefined
        ? '꺼냅니다'
        : queued
          ? `꺼내고 ${queued}개를 큐에 넣습니다`
          : '꺼냈지만 큐에 넣은 것이 없습니다'
    }.`,
  queues: (line, state, number) => `${byKo(line)} ${state} 상태를 큐에 넣습니다(${number}).`,
  endings: {
    returned: (who, answer, right) =>
      `${who}의 답은 ${answer}${answer === right ? ', 정답입니다' : `, 정답은 ${right}입니다`}.`,
    returned_other: '코드가 타입이 맞지 않는 값을 반환합니다.',
    threw: '여기서 런타임 에러가 납니다.',
    threw_later: '이 뒤에 런타임 에러가 납니다.',
    timed_out: '기록은 여기까지이고, 코드는 계속 실행됩니다.',
    cut: '기록 한도에 닿아 여기까지만 보여 줍니다.',
  },
  divergences: {
    wrong_start: (line, state, start) =>
      start
        ? `${byKo(line)} ${state}에서 탐색을 시작하지만, 시작 위치는 ${start}입니다.`
        : `${byKo(line)} 다음 탐색을 ${state}에서 시작하는데, 경로가 이어지는 곳이 아닙니다.`,
    illegal_move: (line, from, to, objection) =>
      `${byKo(line)} ${from}에서 ${to} 상태를 큐에 넣었지만, ${objection}.`,
    missed_move: (_, from, to, way, isTurn) =>
      `${from}에서 ${toward(way)} ${isTurn ? '회전하면' : '움직이면'} ${to}인데, 이 상태를 큐에 넣지 않았습니다.`,
    out_of_order: (line, far, farMoves, near, nearMoves) =>
      `${byKo(line)} ${nearMoves}번이면 가는 ${near}보다 ${farMoves}번 만에 닿은 ${far} 상태를 먼저 꺼냈습니다. 가까운 상태부터 꺼내야 합니다.`,
    dearer_first: (line, far, dear, near, cheap) =>
      `${byKo(line)} 비용이 ${cheap}인 ${near}보다 ${dear}인 ${far} 상태를 먼저 꺼냈습니다. 싼 상태부터 꺼내야 합니다.`,
    dropped_arrival: (from, to, cost) =>
      `${from}에서 비용 ${cost}에 ${to} 상태에 닿았지만 버렸습니다. 그 칸의 다른 길보다 싸지 않아도 코너 하나를 아끼는 길입니다.`,
    missed_start: (state, isFirst) =>
      isFirst
        ? `탐색을 시작할 때 ${state} 칸이 큐에 없었습니다. 시작점은 모두 넣어야 합니다.`
        : `어느 탐색도 닿지 않은 ${state} 칸에서 새 탐색을 시작하지 않았습니다.`,
    barred_start: (line, state, objection) =>
      `${byKo(line)} ${state}에서 탐색을 시작하지만, ${objection ?? '시작점이 아닙니다'}.`,
    repeated_state: (line, state, times) =>
      `${byKo(line)} ${state} 상태를 ${times > 1 ? `또 꺼냈습니다. 기록하는 동안에만 ${times.toLocaleString('ko')}번 도달했습니다` : '계속 다시 꺼냅니다'}.`,
    passed_goal: (line, mark, state) =>
      `${byKo(line)} ${mark}인 ${state} 상태를 꺼내고도 탐색을 계속했습니다.`,
    wrong_increment: (line, to, given, from, before, right) =>
      `${byKo(line)} ${to} 상태를 큐에 넣으며 적은 값은 ${given}입니다. 값이 ${before}인 ${from}에서 한 번 움직였으니 맞는 값은 ${right}입니다.`,
  },
  stopped: {
    at: (state, where) => `${where} ${state}에서 탐색이 끝났습니다.`,
    away: (mark) => `${mark}에 닿지 않았는데`,
    beside: (mark) => `${mark}까지 한 번을 남기고`,
    waiting: (mark) => `${mark} 상태가 아직 큐에 있는데`,
    unfinished: '방문할 칸이 남았는데',
    returned: (line) => `반환한 곳은 ${line}번째 줄입니다.`,
  },
  wrongReturn: {
    right: '이 보드에서 탐색은 맞았지만',
    foundGoal: (isPriced) => `${isPriced ? '최소 비용' : '최단'} 경로로 목표를 찾았지만`,
    triedAll: '목표에 갈 수 없다는 것은 알아냈지만',
    flooded: '방문한 칸은 맞지만',
    said: (seen, _, line, right) =>
      `${seen} ${line ? `${line}번째 줄의 반환값이 정답(${right})과 다릅니다` : `정답(${right})을 반환하지 않고 끝났습니다`}.`,
    offByOne: (answer, isMore) => `반환값(${answer})이 하나 ${isMore ? '큽니다' : '작습니다'}.`,
    firstCount: (line, first, right) =>
      `${byKo(line)} 거리를 ${first}부터 세는데, 이 문제는 ${right}부터 셉니다.`,
    unseen: '큐의 원소에 거리가 없으니, 거리를 따로 세는 곳도 살펴보세요.',
  },
  objections: {
    swept: (cell) => `회전할 때 대각선 칸 ${cell}의 벽에 걸립니다`,
    offBoard: '그곳은 보드 밖입니다',
    apart: '두 칸이 붙어 있지 않습니다',
    endsElsewhere: (way, state) => `${toward(way)} 움직이면 ${state}에서 멈춥니다`,
    noMove: '한 번에 그곳으로 가는 이동은 없습니다',
  },
  gate: (line) => `${line}번째 줄의 조건에서 걸러졌습니다.`,
  crash: (state, source) =>
    `${state} 상태를 처리하다가 에러가 났습니다. ${source ? `${source.line ? `${byKo(source.line)} ` : ''}${source.state}에서 넣은 상태입니다` : '탐색의 첫 상태입니다'}.`,
  source: '코드',
};

export const runWords = { en, ko };
export type RunWords = typeof en;

// Holds each sentence that the command prints of a failure against the referee's rules and the run.
import { keyOf } from '../tests/support/referee.ts';
import { ADVICE, CAUSES } from './cause-sentences.ts';
import { type Evidence, Facts, isFlat, PLACE, type Test } from './facts.ts';

/** `@` stands for a place and `#` for a number. A sentence that none of these matches is false. */
const SENTENCES: [pattern: string, Test][] = [
  [
    'Line # begins the search at @, but the start is @',
    (it, line, place, start) =>
      it.at(place).some((root) => !root.parent && root.line === +line) &&
      it.same(start, it.referee.start) &&
      !it.same(place, it.referee.start),
  ],
  [
    'Line # begins another search at @, which is not where the route goes on from',
    (it, line, place) =>
      it.at(place).some((root) => !root.parent && root !== it.items[0] && root.line === +line) &&
      !it.same(place, it.referee.placeOf('lever')),
  ],
  [
    'From @, line # put @ in the queue, but (.*)',
    (it, from, line, to, why) =>
      it.at(to).some((item) => item.line === +line && it.isAt(item.parent, from)) &&
      !it.referee.isLegal(it.cells(from), it.cells(to)) &&
      it.objects(from, to, why),
  ],
  [
    'From @ the code never queued @, one (move|turn) .*',
    (it, from, to, how) =>
      it.referee.isLegal(it.cells(from), it.cells(to)) &&
      it.at(from).some(({ turn }) => turn !== undefined) &&
      it.same(to, it.divergence?.to) &&
      (how === 'turn') === (isFlat(it.cells(from)) !== isFlat(it.cells(to))),
  ],
  ['The test on line # turned it away', (it, line) => it.lineHas(line, /if|while|\?|&&|filter/)],
  [
    'Line # took @, which it had reached in # moves?, ahead of @, which is # moves? away',
    (it, line, far, farMoves, near, nearMoves) =>
      +nearMoves < +farMoves &&
      it.taken(far, line).some(({ depth }) => depth === +farMoves) &&
      it.distancesTo(it.cells(near)).includes(+nearMoves),
  ],
  [
    'Line # took @, which had cost #, ahead of @, which costs #',
    (it, line, far, dear, near, cheap) =>
      +cheap < +dear &&
      it.taken(far, line).some((item) => it.priceOf(item) === +dear) &&
      it.at(near).some((item) => it.priceOf(item) === +cheap && item.turn === undefined),
  ],
  [
    'The (?:nearest|cheapest) state has to come first',
    (it) => it.divergence?.kind === 'out_of_order',
  ],
  [
    'From @ it reached @ for #, and dropped that arrival',
    (it, from, to, price) => it.same(from, it.divergence?.from) && it.wasDropped(to, +price),
  ],
  [
    'No cheaper than another there, it would have saved a turn',
    (it) => it.divergence?.kind === 'dropped_arrival',
  ],
  [
    '@ was not in the queue when the search began',
    (it, place) =>
      it.at(place).every(({ parent }) => parent) &&
      it.referee.starts.some(
        (start) => it.same(place, start) || it.referee.isLegal(start, it.cells(place)),
      ),
  ],
  ['Every start has to be', (it) => it.divergence?.kind === 'missed_start'],
  [
    '@ was not in the queue at any time, though no flood had reached it',
    (it, place) => it.at(place).length === 0 && it.toFlood().includes(keyOf(it.cells(place))),
  ],
  [
    'Line # begins a search at @, but @ is (?:a wall|sea|empty)',
    (it, line, place) =>
      it.at(place).some((root) => !root.parent && root.line === +line) &&
      it.referee.isWall(it.cells(place)[0] ?? []),
  ],
  [
    'The search stopped early, at @, with cells still to visit',
    (it, place) => it.stoppedAt(place).length > 0 && !it.hasFlooded(),
  ],
  ['It visited the right cells, but (.*)', (it, end) => it.hasFlooded() && it.ends(end)],
  [
    'There is nothing to search on this board, and (.*)',
    (it, end) => it.toFlood().length === 0 && it.ends(end),
  ],
  [
    'It found the goal by a cheapest route, but (.*)',
    (it, end) =>
      it.ends(end) &&
      it.items.some((item) => it.covers(item.cells, 'goal') && it.priceOf(item) === it.expected),
  ],
  [
    'Line # took @ again(, and keeps taking it)?',
    (it, line, place, keeps) => it.taken(place, line).length > (keeps ? 0 : 1),
  ],
  [
    'It was reached ([\\d,]+) times before the recording ended',
    (it, times) =>
      it.items.filter(({ cells }) => keyOf(cells) === keyOf(it.divergence?.to ?? null)).length >=
      Number(times.replaceAll(',', '')),
  ],
  [
    'Line # took the (\\w+), @, and the search went on',
    (it, line, mark, place) =>
      it.covers(it.cells(place), mark) &&
      it.taken(place, line).some((goal) => goal !== it.last || it.childrenOf(goal).length > 0),
  ],
  [
    'Line # queued @ with the count #',
    (it, line, place, count) =>
      it.at(place).some((item) => item.line === +line && item.count === +count),
  ],
  [
    'It is one move from @, whose count is #, so that should be #',
    (it, place, before, after) =>
      it.isStep(+after - +before) &&
      it.referee.isLegal(it.cells(place), it.divergence?.to ?? null) &&
      it.at(place).some((parent) => parent.count === +before),
  ],
  [
    'The search stopped early, at @, without reaching the (\\w+)',
    (it, place, mark) => it.stoppedAt(place).some((last) => it.arrivals(last, mark).length === 0),
  ],
  [
    'The search stopped early, at @, one move before the (\\w+)',
    (it, place, mark) =>
      it.stoppedAt(place).length > 0 &&
      it.referee.moves(it.cells(place)).some((next) => it.covers(next, mark)),
  ],
  [
    'The search stopped early, at @, with the (\\w+) still waiting in the queue',
    (it, place, mark) =>
      it.stoppedAt(place).some((last) => it.arrivals(last, mark).some((to) => !to.turn)),
  ],
  ['Line # returned', (it, line) => it.lineHas(line, /return/)],
  [
    'Line # returned before anything was taken from the queue',
    (it, line) => it.lineHas(line, /return/) && !it.last,
  ],
  ['The search is right on this board, but (.*)', (it, end) => it.isRight() && it.ends(end)],
  [
    'It found the goal by a shortest route, but (.*)',
    (it, end) => it.expected >= 0 && it.foundWay() && it.ends(end),
  ],
  [
    'It found that the goal cannot be reached, but (.*)',
    (it, end) => it.expected < 0 && it.triedAll() && it.ends(end),
  ],
  [
    'It returned #, one too (many|few)',
    (it, answer, way) =>
      it.actual === +answer && +answer === it.expected + (way === 'many' ? 1 : -1),
  ],
  [
    'Line # begins the count at #, and this problem counts from #',
    (it, line, first, right) =>
      it.items[0]?.line === +line &&
      it.items[0].count === +first &&
      +right === it.referee.firstCount,
  ],
  [
    'Its entries hold no count, so the slip may be wherever the count is kept',
    (it) => new Set(it.items.map(({ count }) => count)).size === 1,
  ],
  [
    'It crashed while dealing with @, which line # had queued from @',
    (it, place, line, from) =>
      it.isAt(it.last, place) && it.last?.line === +line && it.isAt(it.last.parent, from),
  ],
  [
    'It crashed while dealing with @, where the search begins',
    (it, place) => it.isAt(it.last, place) && !it.last?.parent,
  ],
  [
    'It never stops when .* cannot be reached: it had taken every state, and went on',
    (it) => it.expected < 0 && it.triedAll(),
  ],
];

/** These quote the run, or speak of other boards than the one that is shown. */
const NOT_ABOUT_THE_SEARCH =
  /^(Line \d+: |Lines that ran|Left out as test code|Your answers match|It failed only|It was stopped after|It used up|It has to return|The search of this code could not|The recursion overflows|A smaller board|This looks like|Counting from 0|It printed|\w*(Error|Exception)\b|SIG[A-Z]+|[a-z]+(-[a-z]+)+ \()/;

const PATTERNS = [...SENTENCES, ...CAUSES].map(
  ([pattern, test]) =>
    [
      new RegExp(`^${pattern.replaceAll('@', PLACE).replaceAll('#', String.raw`(-?\d+)`)}$`),
      test,
    ] as const,
);

/** Each sentence about the search, with whether it is true. */
export function judgeSentences(printed: string, evidence: Evidence): [string, boolean][] {
  const facts = new Facts(evidence);
  return printed
    .split('\n')
    .filter((line) => line && !NOT_ABOUT_THE_SEARCH.test(line))
    .flatMap((line) => line.replace(/\.$/, '').split('. '))
    .filter((sentence) => !ADVICE.test(sentence))
    .map((sentence) => [
      sentence,
      PATTERNS.some(([pattern, test]) => {
        const parts = pattern.exec(sentence)?.slice(1);
        return parts && test(facts, ...parts);
      }),
    ]);
}

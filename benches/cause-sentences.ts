// The sentences of a cause, written as in sentences.ts. The referee sees the queue and the source but
// no values, so it confirms what a sentence says of states and counts, and the kind of each line.
import { keyOf } from '../tests/support/referee.ts';
import type { Facts, Test } from './facts.ts';

const TIMES = String.raw`([\d,]+) times`;
const AGAIN = `the search went on from @ ${TIMES}`;
const TEST = /if|while|for|\?|&&|\|\||\band\b|\bor\b|filter|return/;
const MARK = /[^=!<>]=[^=]|add|append|push|put|set|insert/;

const isMissed = (it: Facts, line: string, place: string): boolean =>
  it.lineHas(line, TEST) && it.isNext(place);

export const CAUSES: [pattern: string, Test][] = [
  ['Line # marks a state only once it has left the queue', (it, line) => it.lineHas(line, MARK)],
  [`By then @ had been queued ${TIMES}`, (it, place, times) => it.repeats(place, times)],
  [`Nothing marks a state as visited, so ${AGAIN}`, (it, place, times) => it.repeats(place, times)],
  ...[
    'Line # marks states, but nothing tests the marks, so',
    'Line # writes \\w+, which the table held already, so nothing is marked and',
    'Line # takes marks off again, so other routes walk over the same states:',
    'Line # gives each state its own “\\w+”, so no route knows where the others have been:',
    'The search goes deep first, and line # goes back to a state whenever it finds a way there that is no longer:',
  ].map((start): [string, Test] => [
    `${start} ${AGAIN}`,
    (it, _, place, times) => it.repeats(place, times),
  ]),
  [
    `Line # had marked @, but the test on line # let it through again, and the search went on from it ${TIMES}`,
    (it, mark, place, test, times) =>
      it.lineHas(mark, MARK) && it.lineHas(test, TEST) && it.repeats(place, times),
  ],
  [
    'Line # follows one route to its end before it tries the next, so the first arrival at a state need not be the shortest',
    (it) => it.divergence?.kind === 'out_of_order',
  ],
  [
    'Line # makes a call for each step of a route, and a long route needs more of those than the stack holds',
    (it, line) => it.actual === undefined && it.lineHas(line, /\w\(/),
  ],
  [
    'Line # (?:goes through the list|does more for each state) .* steps a state',
    (it) => it.actual === undefined,
  ],
  [
    'The loop on line # never ends: it had turned # times when the recording stopped, and the search had not moved on',
    (it, line) => it.actual === undefined && it.lineHas(line, /while|for|do/),
  ],
  [
    'Line # turned @ away, because (?:it has|line \\d+ gave it) the key .*, which @ already had',
    (it, line, place, other) =>
      isMissed(it, line, place) && it.at(other).length > 0 && other !== place,
  ],
  [
    '“[\\w.]+” has one entry for a cell, so line # dropped the arrival at @ for another that was no dearer',
    (it, line, place) => it.lineHas(line, TEST) && it.wasDropped(place),
  ],
  [
    'The one that it dropped would have saved a turn',
    (it) => it.divergence?.kind === 'dropped_arrival',
  ],
  [
    'The test on line # turned away @, which had been reached before, but only for more',
    (it, line, place) =>
      isMissed(it, line, place) &&
      it.items.some(
        (from) =>
          keyOf(from.cells) === keyOf(it.divergence?.from ?? null) &&
          it.at(place).some((own) => it.priceOf(own) > it.priceOf(from, own.cells)),
      ),
  ],
  [
    'Line # queues @ without marking it, so a neighbour queues it again and it counts twice',
    (it, line, place) =>
      it.at(place).some((own) => !own.parent && own.line === +line) &&
      it.at(place).some(({ parent }) => parent),
  ],
  [
    'Line # gives each start a search of its own, so one runs on where another would have come first',
    (it) =>
      it.divergence?.kind === 'out_of_order' && it.items.filter(({ parent }) => !parent).length > 1,
  ],
  [
    'Line # also counts the last round, which reaches no new cell',
    (it, line) => it.lineHas(line, /\+/) && it.actual === it.expected + 1 && it.hasFlooded(),
  ],
  ['The list has the right numbers in the wrong order', (it) => it.hasRightItems()],
  [
    'Line # does not leave them in rising order, as numbers',
    (it, line) => it.lineHas(line, /sort/i) && it.hasRightItems(),
  ],
  [
    'Line # turned away @, for a mark that line # had made in an earlier search',
    (it, line, place) =>
      isMissed(it, line, place) && it.items.filter(({ parent }) => !parent).length > 1,
  ],
  [
    'Line # turned away @ as visited, but it had never been queued: line # marked it while the search was dealing with @',
    (it, line, place, mark, other) =>
      isMissed(it, line, place) && it.lineHas(mark, MARK) && it.at(other).length > 0,
  ],
  ['Line # gave @ the count #', (it, _, place, count) => it.hasCount(place, +count)],
  [
    'The state before it has #, so that should be #',
    (it, before, after) => it.isStep(+after - +before),
  ],
  [
    'Line # starts “[\\w.]+” at #, as if no route could be that long, but the answer here is #',
    (it, _, value, answer) => +answer === it.expected && +value <= +answer + 1,
  ],
  [
    'The function (?:“\\w+” )?runs off its end, at line #, and returns nothing',
    (it) => typeof it.actual !== 'number',
  ],
  ['Line # computed @(?: and|, and line \\d+) queued it', (it, _, place) => it.isAstray(place)],
  ['No move leads there', (it) => it.divergence?.kind === 'illegal_move'],
  [
    'The test on line # let the move to @ through, which the rules refuse',
    (it, line, place) => it.lineHas(line, TEST) && it.isAstray(place),
  ],
  [
    'Line # queued @ without a test, and the rules refuse that move',
    (it, _, place) => it.isAstray(place),
  ],
  [
    'The test on line # turned away @, which is one legal move on and had not been queued',
    isMissed,
  ],
  [
    'The test on line # gave up on @, and no move was tried from it',
    (it, line, place) =>
      it.lineHas(line, TEST) && it.at(place).some((own) => it.childrenOf(own).length === 0),
  ],
  [
    'Line # left the loop over the moves, and the move to @ had not been queued',
    (it, line, place) => it.lineHas(line, /break|return/) && it.isNext(place),
  ],
  [
    'Line # goes through the moves, and none of them queued @, which is one legal move on',
    (it, line, place) => it.lineHas(line, /for|while|repeat|map/) && it.isNext(place),
  ],
];

/** What to do about it claims nothing. */
export const ADVICE =
  /^(Mark (it|each)|Test them|Leave the marks|Keep |This needs a rewrite|The mark and the test|Take the nearest|A right search|Two different states|Empty “|Start it above|Return a value|Take a state again|Put every start|Count a round|Sort it)/;

// One plain sentence for each thing that happens.

import { isNothingFound } from '../engine/answer.ts';
import { countBelow } from '../engine/entries.ts';
import type { Board } from '../engine/lettered.ts';
import {
  addsUp,
  allMarks,
  cellsOf,
  hasGoal,
  isStacked,
  judgeCount,
  markWords,
  sameCell,
  specOf,
  wordsFor,
} from '../engine/spec.ts';
import { countOf, type Moment, type Timeline, type TriedMove } from '../engine/timeline.ts';
import type { Answer, Attempt, Cell, Piece, Refusal, Spec } from '../generated/types.ts';
import { WORDS } from '../generated/words.ts';
import type { Lang } from '../i18n/lang.ts';
import { letteredWords } from '../i18n/lettered.ts';
import { capitalised, type SearchWords } from '../i18n/search.ts';
import type { Named, Words } from '../puzzles/parts.ts';
import type { Grain } from './place.ts';

type Direction = keyof SearchWords['moves'];

/** A longer list is cut short in a sentence. */
const MOST_LISTED = 12;

function direction(from: Cell, to: Cell): Direction {
  if (from.row === to.row) return to.col < from.col ? 'left' : 'right';
  return to.row < from.row ? 'up' : 'down';
}

export class Narrator {
  readonly spec: Spec;
  readonly words: SearchWords;
  readonly puzzleWords: Words;

  constructor(
    readonly setup: Board,
    readonly lang: Lang,
    /** What the first row and column are called: 0 or 1. */
    readonly origin: number,
  ) {
    this.spec = specOf(setup);
    this.words = wordsFor(this.spec, lang);
    // A grid without rules has no moves or answers to tell of.
    const lettered = { ...letteredWords[lang], layers: [''] } as unknown as Words;
    this.puzzleWords = setup.puzzle === 'any' ? lettered : WORDS[setup.puzzle][lang];
  }

  cell({ row, col }: Cell): string {
    return `(${row + this.origin}, ${col + this.origin})`;
  }

  state({ cell, layer }: Piece): string {
    return `${this.cell(cell)} ${this.puzzleWords.layers[layer]}`.trim();
  }

  /** A depth as the judge counts it. */
  count(depth: number): number {
    return judgeCount(this.spec, depth);
  }

  /** The number that an entry carries, with what it is. */
  numberOn(timeline: Timeline, entry: number): string {
    if (addsUp(this.spec)) return this.contents(timeline.entries.piece(entry).cell);
    return this.words.distance(countOf(timeline, entry));
  }

  /** How far the search has got with an entry, as a picture's title. */
  stage(timeline: Timeline, entry: number): string {
    const count = addsUp(this.spec) ? countOf(timeline, entry) : this.count(timeline.depth(entry));
    return capitalised(this.words.distance(count));
  }

  entry(timeline: Timeline, entry: number): string {
    return `${this.state(timeline.entries.piece(entry))}, ${this.numberOn(timeline, entry)}`;
  }

  /** What is on a cell. */
  contents(cell: Cell): string {
    if (this.setup.puzzle === 'any')
      return this.setup.letters[cell.row * this.setup.cols + cell.col] ?? '';
    const { free, wall, other } = this.words.cells;
    const tile = this.setup.tiles[cell.row * this.setup.cols + cell.col] as number;
    if (addsUp(this.spec) && tile !== 1) return `${other} ${this.spec.tiles[tile]}`;
    const mark = this.#marks().find(({ cells }) => cells.some((own) => sameCell(own, cell)));
    return [mark?.thing, ['', wall, other][tile]].filter(Boolean).join(', ') || free;
  }

  /** The board in a sentence, for those who cannot see it. */
  board(): string {
    const { setup, words } = this;
    const marks = this.#marks().map(({ thing, cells }) => {
      const places = cells.map((cell) => this.cell(cell)).join(', ');
      return ` ${capitalised(thing)}: ${places || words.none}.`;
    });
    return words.board(this.puzzleWords.name, setup.rows, setup.cols) + marks.join('');
  }

  /** A judge's answer. */
  answer(answer: Answer): string {
    return isNothingFound(answer)
      ? this.words.unreachable(this.puzzleWords.goal)
      : this.words.shortest(this.#length(answer));
  }

  moment(timeline: Timeline, moment: Moment, grain: Grain): string {
    const { words } = this;
    const { entries, arrival } = timeline;
    const { current, tried } = moment;
    if (timeline.path) return this.onPath(timeline, timeline.path, moment.step);
    if (moment.ended) {
      if (arrival)
        return words.ended(this.#length(arrival.answer), arrival.noticedOn === 'discovery');
      const end = entries.length
        ? words.exhausted(entries.length, this.puzzleWords.goal)
        : words.unbegun;
      return hasGoal(this.spec) ? end : `${end} ${this.answer(timeline.answer as Answer)}.`;
    }
    if (current < 0)
      return words.start(this.state(entries.piece(0)), this.count(0), moment.visited);
    const from = entries.piece(current);
    const count = countOf(timeline, current);
    // A question or a link may stop within a step, whatever the grain.
    const isByMove = grain === 'move' || moment.tick > timeline.tickOf(moment.step);
    const stops = timeline.depthSteps;
    if (
      !isByMove &&
      grain === 'depth' &&
      stops[countBelow(stops, stops.length, moment.step)] === moment.step
    ) {
      return words.depthDone(count, moment.queue.length);
    }
    const isUndercut = timeline.entryOf(from, moment.visited) !== current;
    const beginsFlood = addsUp(this.spec) && current > 0 && entries.parent(current) < 0;
    if (isUndercut || (beginsFlood && (!isByMove || !tried[0])))
      return words.apart(this.state(from), count);
    if (!isByMove) {
      return words.expanded(this.state(from), count, tried.filter((move) => move.is_new).length);
    }
    const last = tried.at(-1);
    if (!last) return words.dequeued(this.state(from), count);
    const move = this.move({ from, attempt: last.attempt });
    if (last.entry === undefined) return `${move}.`;
    return words.tried(move, this.#verdict(timeline, last.attempt, last.entry, last.is_new));
  }

  /** One move of a path, or before the first its length. */
  onPath(timeline: Timeline, path: readonly number[], step: number): string {
    const attempt = step > 0 && timeline.attemptTo(path[step] as number);
    if (!attempt) return `${this.answer(timeline.answer as Answer)}.`;
    const from = timeline.entries.piece(path[step - 1] as number);
    return `${step}/${path.length - 1}. ${this.move({ from, attempt })}.`;
  }

  /** A move by its direction alone, as on a button. */
  moveName({ move, turn, to }: Attempt): string {
    const { moves, about } = this.words;
    if (!turn) return moves[move as Direction];
    const { pivot, swept } = turn;
    const landing = cellsOf(this.spec, to).find((cell) => !sameCell(cell, pivot)) ?? pivot;
    // The swept corner is beside the landing cell as the moving end is beside the pivot.
    return about(moves[direction(pivot, landing)], direction(swept, landing));
  }

  refusal(refusal: Refusal, blocker: Cell): string {
    const isPlain = refusal === 'landing_wall' && !hasGoal(this.spec);
    return (isPlain ? this.words.isWall : this.words.refusals[refusal])(this.cell(blocker));
  }

  /** Where a move leads or why it is refused, without a full stop. */
  move({ from, attempt }: TriedMove): string {
    const { words } = this;
    const { refusal, blocker = from.cell, turn, to } = attempt;
    const state = this.state(from);
    const way = this.moveName(attempt);
    if (!refusal) return this.puzzleWords.move(this.#named(from), way, this.#named(to), attempt);
    const why = this.refusal(refusal, blocker);
    return `${(turn ? words.cannotTurn : words.cannotGo)(state, way)}: ${why}`;
  }

  #length(answer: Answer): string {
    if (typeof answer === 'number') return this.puzzleWords.length(answer);
    return `[${answer.slice(0, MOST_LISTED).join(', ')}${answer.length > MOST_LISTED ? ', …' : ''}]`;
  }

  #named(piece: Piece): Named {
    return { state: this.state(piece), cell: this.cell(piece.cell), layer: piece.layer };
  }

  #verdict(timeline: Timeline, { to }: Attempt, entry: number, isNew: boolean): string {
    const { words, spec } = this;
    const count = countOf(timeline, entry);
    if (!isNew) return words.wasVisited(count);
    const twin = isStacked(spec) ? timeline.entryOf({ ...to, layer: 1 - to.layer }, entry) : -1;
    return (twin >= 0 ? words.isNewHere : words.isNew)(count);
  }

  #marks(): { thing: string; cells: Cell[] }[] {
    const { spec, setup, lang } = this;
    const start = setup.start ? cellsOf(spec, setup.start) : [];
    const cells = [start, ...setup.marks.map((cell) => (cell ? [cell] : []))];
    return allMarks(spec).map((mark, index) => ({
      thing: markWords(spec, mark, lang).thing,
      cells: cells[index] ?? [],
    }));
  }
}

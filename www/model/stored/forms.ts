// Boards and code as text: see docs/formats.md. What can be read of a damaged one is kept.
import { leastMoves } from '../../engine/edit.ts';
import { isWalk } from '../../engine/verify.ts';
import type { Piece, PuzzleName, Setup } from '../../generated/types.ts';
import { type BoardHistory, isOwn, SOURCES, type Work } from '../board-history.ts';
import { encodeBoard } from '../link.ts';
import type { Code, Solution } from '../page-workspace.ts';
import { HELPS, mergedPlays, newPlay, type Play } from '../plays.ts';
import { decodeBoard } from '../read-link.ts';

/** How one kind of value is stored. `read` calls `onDamage` if it has to leave anything out. */
export interface Form<T> {
  write(value: T): string;
  read(text: string, onDamage: () => void): T | undefined;
}

/** Redo and undo are stored, the nearest first, until the history's text would be longer than this. */
const DESK_CHARACTERS = 300_000;
/** Version 2 has no `version`, and holds each game in its board. */
const DESK_VERSION = 3;

export function historyForm(puzzle: PuzzleName): Form<BoardHistory> {
  const boards = new WeakMap<Setup, string>();
  const boardOf = (setup: Setup): string => {
    const text = boards.get(setup) ?? encodeBoard(setup);
    boards.set(setup, text);
    return text;
  };
  const textOf = ({ setup, source }: Work): string =>
    JSON.stringify({ board: boardOf(setup), source });
  const gameOf = ({ setup, trail, isWon, help, round, stamp }: Play): object => {
    const moves = trail.map(({ cell, layer }) => [cell.row, cell.col, layer]);
    return { board: boardOf(setup), moves, won: isWon, help: help ?? null, round, stamp };
  };
  return {
    write({ present, kept, undo, redo, plays }) {
      const own = [present, ...kept].map(textOf);
      let room = DESK_CHARACTERS - own.join().length;
      const [past, future]: [string[], string[]] = [[], []];
      for (let i = 0; room > 0 && i < Math.max(undo.length, redo.length); i++) {
        for (const [work, texts] of [[undo[i], past] as const, [redo[i], future] as const]) {
          room -= work ? textOf(work).length : 0;
          if (work && room > 0) texts.push(textOf(work));
        }
      }
      const games = JSON.stringify(plays.map(gameOf));
      return `{"version":${DESK_VERSION},"present":${own[0]},"kept":[${own.slice(1)}],"undo":[${past}],"redo":[${future}],"games":${games}}`;
    },
    read(text, onDamage) {
      const fields = fieldsOf(parse(text));
      const isOld = fields.version === undefined && fields.games === undefined;
      if (!isOld && fields.version !== DESK_VERSION) onDamage();
      const oldPlays: Play[] = [];
      const readItem = (item: unknown): Work | undefined => {
        const work = readWork(item, puzzle, onDamage);
        if (work && isOld) oldPlays.push(...readOldPlay(item, work.setup, onDamage));
        return work;
      };
      const list = (stored: unknown): Work[] => readList(stored, readItem, onDamage);
      const first = list([fields.present]);
      const kept = list(fields.kept).filter(isOwn);
      const [present = kept.shift(), ...undo] = [...first, ...list(fields.undo)];
      const redo = list(fields.redo);
      if (!present) return undefined;
      const plays = isOld
        ? mergedPlays(oldPlays, [], present.setup)
        : readList(fields.games, (item) => readPlay(item, puzzle), onDamage);
      return { present, kept, undo, redo, plays };
    },
  };
}

/** It also reads version 1, which had no `others`. */
export const codeForm: Form<Code> = {
  write: (code) => JSON.stringify(code),
  read(text, onDamage) {
    const fields = fieldsOf(parse(text));
    const stored = [fields, fields.others ?? []].flat();
    const [own, ...others] = readList(stored, readSolution, onDamage);
    return own && { ...own, others };
  },
};

export function parse(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function readList<T>(
  stored: unknown,
  readItem: (item: unknown) => T | undefined,
  onDamage: () => void,
): T[] {
  const items = (Array.isArray(stored) ? stored : [undefined]).map((item) => readItem(item));
  if (items.includes(undefined)) onDamage();
  return items.filter((item) => item !== undefined);
}

function readBoard(stored: unknown, puzzle: PuzzleName): Setup | undefined {
  const setup = typeof stored === 'string' && decodeBoard(stored);
  return typeof setup === 'object' && setup.puzzle === puzzle ? setup : undefined;
}

function readWork(stored: unknown, puzzle: PuzzleName, onDamage: () => void): Work | undefined {
  const fields = fieldsOf(stored);
  const setup = readBoard(fields.board, puzzle);
  const source = SOURCES.find((known) => known === fields.source);
  if (!source) onDamage();
  return setup && { setup, source: source ?? 'brought' };
}

function readPlay(stored: unknown, puzzle: PuzzleName): Play | undefined {
  const { board, moves, won, help: named, round, stamp } = fieldsOf(stored);
  const isCount = (value: unknown): value is number => Number.isSafeInteger(value);
  const setup = readBoard(board, puzzle);
  const trail = setup && readTrail(moves, setup);
  const help = HELPS.find((known) => known === named);
  if (!setup || !trail || typeof won !== 'boolean' || (!help && named !== null)) return undefined;
  return isCount(round) && isCount(stamp)
    ? { setup, trail, isWon: won, help, round, stamp }
    : undefined;
}

/** The game in a board of version 2, if it has one. */
function readOldPlay(stored: unknown, setup: Setup, onDamage: () => void): Play[] {
  const trail = readTrail(fieldsOf(stored).moves, setup);
  if (!trail) onDamage();
  if (!trail?.length) return [];
  const isWon = leastMoves({ ...setup, start: trail.at(-1) }) === 0;
  return [{ ...newPlay(setup), trail, isWon, stamp: 1 }];
}

function readTrail(moves: unknown, setup: Setup): Piece[] | undefined {
  const isPiece = (move: unknown): move is [number, number, number] =>
    Array.isArray(move) && move.length === 3 && move.every((at) => at === (at & 0xffff));
  if (!Array.isArray(moves) || !moves.every(isPiece)) return undefined;
  const trail = moves.map(([row, col, layer]) => ({ cell: { row, col }, layer }));
  return trail.length === 0 || isWalk(setup, trail) ? trail : undefined;
}

export function readSolution(stored: unknown): Solution | undefined {
  const { source, language } = fieldsOf(stored);
  if (typeof source !== 'string') return undefined;
  return { source, language: typeof language === 'string' ? language : 'python' };
}

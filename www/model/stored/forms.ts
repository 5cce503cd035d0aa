// Desks and code as text: version 2 in docs/formats.md. What can be read of a damaged one is kept.
import { isWalk } from '../../engine/verify.ts';
import type { Piece, PuzzleName, Setup } from '../../generated/types.ts';
import { type Desk, SOURCES, type Work } from '../desk.ts';
import { encodeBoard } from '../link.ts';
import { decodeBoard } from '../read-link.ts';
import type { Code, Solution } from '../workspace.ts';

/** How one kind of value is stored. `read` calls `onDamage` if it has to leave anything out. */
export interface Form<T> {
  write(value: T): string;
  read(text: string, onDamage: () => void): T | undefined;
}

/** Redo and undo are stored, the nearest first, until a desk's text would be longer than this. */
const DESK_CHARACTERS = 300_000;

export function deskForm(puzzle: PuzzleName): Form<Desk> {
  const written = new WeakMap<Work, string>();
  const textOf = (work: Work): string => {
    const { setup, source, trail } = work;
    const moves = trail.map(({ cell, pose }) => [cell.row, cell.col, pose]);
    const text = written.get(work) ?? JSON.stringify({ board: encodeBoard(setup), source, moves });
    written.set(work, text);
    return text;
  };
  return {
    write({ present, kept, undo, redo }) {
      const own = [present, ...kept].map(textOf);
      let room = DESK_CHARACTERS - own.join().length;
      const [past, future]: [string[], string[]] = [[], []];
      for (let i = 0; room > 0 && i < Math.max(undo.length, redo.length); i++) {
        for (const [work, texts] of [[undo[i], past] as const, [redo[i], future] as const]) {
          room -= work ? textOf(work).length : 0;
          if (work && room > 0) texts.push(textOf(work));
        }
      }
      return `{"present":${own[0]},"kept":[${own.slice(1)}],"undo":[${past}],"redo":[${future}]}`;
    },
    read(text, onDamage) {
      const fields = fieldsOf(parse(text));
      const list = (stored: unknown): Work[] =>
        readList(stored, (item) => readWork(item, puzzle, onDamage), onDamage);
      const [kept, redo] = [list(fields.kept), list(fields.redo)];
      const [present = kept.shift(), ...undo] = [...list([fields.present]), ...list(fields.undo)];
      return present && { present, kept, undo, redo };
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

function readWork(stored: unknown, puzzle: PuzzleName, onDamage: () => void): Work | undefined {
  const fields = fieldsOf(stored);
  const setup = typeof fields.board === 'string' && decodeBoard(fields.board);
  if (typeof setup !== 'object' || setup.puzzle !== puzzle) return undefined;
  const source = SOURCES.find((known) => known === fields.source);
  const trail = readTrail(fields.moves, setup);
  if (!source || !trail) onDamage();
  return { setup, source: source ?? 'brought', trail: trail ?? [] };
}

function readTrail(moves: unknown, setup: Setup): Piece[] | undefined {
  const isPiece = (move: unknown): move is [number, number, number] =>
    Array.isArray(move) && move.length === 3 && move.every((at) => at === (at & 0xffff));
  if (!Array.isArray(moves) || !moves.every(isPiece)) return undefined;
  const trail = moves.map(([row, col, pose]) => ({ cell: { row, col }, pose }));
  return trail.length === 0 || isWalk(setup, trail) ? trail : undefined;
}

function readSolution(stored: unknown): Solution | undefined {
  const { source, language } = fieldsOf(stored);
  if (typeof source !== 'string') return undefined;
  return { source, language: typeof language === 'string' ? language : 'python' };
}

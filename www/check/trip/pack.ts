// Boards and their answers as the text that a test program carries.
import { allMarks } from '../../engine/spec.ts';
import type { Job, Spec } from '../../generated/types.ts';
import { answerCode } from '../../languages/shared/trip-numbers.ts';
import { asDigits, cellsPerDigit } from '../../model/digits.ts';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Visual Studio refuses a much longer literal. */
const LINE = /.{1,2000}/g;

/** How many tiles there are, and how many cells a digit holds. */
export function radixOf({ tiles }: Spec): { KINDS: number; PER_DIGIT: number } {
  const KINDS = tiles.length;
  return { KINDS, PER_DIGIT: cellsPerDigit(KINDS, DIGITS.length) };
}

export function packBoards(boards: Job[], spec: Spec): { letters: string; boards: string[] } {
  const cells = (it: Job) => it.rows.join('');
  const [first] = boards;
  // A mark that is at its home is not written.
  const marks = allMarks(spec)
    .map(({ letter }) => letter)
    .filter((it) => first && cells(first).includes(it));
  const packed = boards.map((board) => {
    const { rows, cols, tiles } = board.setup;
    const answer = 2 * (answerCode(board.expected) + 1) + Number(board.purpose === 'probe');
    const digits = asDigits(tiles, spec.tiles.length, DIGITS.length);
    const places = marks.map((mark) => spelled(cells(board).indexOf(mark)));
    return [
      ...[rows, cols, answer].map(spelled),
      ...Array.from(digits, (it) => DIGITS[it]),
      ...places,
    ].join('');
  });
  return { letters: [spec.tiles, ...marks].join(''), boards: packed.join('').match(LINE) ?? [] };
}

/** Five bits to a digit, the lowest first. A sixth says that more follow. */
function spelled(number: number): string {
  return number < 32 ? `${DIGITS[number]}` : `${DIGITS[32 + (number % 32)]}${spelled(number >> 5)}`;
}

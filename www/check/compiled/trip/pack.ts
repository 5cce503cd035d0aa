// Boards and their answers as the text that a test program carries.
import type { Case } from '../../../generated/types.ts';

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Visual Studio refuses a much longer literal. */
const LINE = /.{1,2000}/g;

/** `probes` are the boards whose runs are recorded as well. The first has a wall and every mark. */
export function packBoards(boards: Case[], probes: Case[]): { letters: string; boards: string[] } {
  const cells = (it: Case | undefined) => it?.rows.join('') ?? '';
  const sample = [...cells(probes[0])];
  const wall = sample[probes[0]?.setup.walls.indexOf(1) ?? 0];
  const marks = sample.filter((it) => it !== wall && sample.indexOf(it) === sample.lastIndexOf(it));
  const free = sample.find((it) => it !== wall && !marks.includes(it));
  const probed = new Set(probes.map(({ rows }) => `${rows}`));
  const packed = boards.map((board) => {
    const { rows, cols, walls } = board.setup;
    const answer = 2 * (board.expected + 1) + Number(probed.has(`${board.rows}`));
    const sixes = Array.from({ length: Math.ceil(walls.length / 6) }, (_, at) =>
      walls.subarray(6 * at, 6 * at + 6).reduceRight((bits, bit) => 2 * bits + bit, 0),
    );
    const places = marks.map((mark) => spelled(cells(board).indexOf(mark)));
    return [...[rows, cols, answer].map(spelled), ...sixes.map((it) => DIGITS[it]), ...places].join(
      '',
    );
  });
  return { letters: [free, wall, ...marks].join(''), boards: packed.join('').match(LINE) ?? [] };
}

/** Five bits to a digit, the lowest first. A sixth says that more follow. */
function spelled(number: number): string {
  return number < 32 ? `${DIGITS[number]}` : `${DIGITS[32 + (number % 32)]}${spelled(number >> 5)}`;
}

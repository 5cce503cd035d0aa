// Why the board reader refuses a text.
import type { BoardErrorCode, Fault, Reason } from '../generated/types.ts';

/** A fault of the reader's, or a file that never reached it. */
export interface Refused extends Omit<Fault, 'reason'> {
  reason?: Reason | 'not_text';
}

/** A refusal, with what it names put into words. */
export interface Facts extends Refused {
  /** The place, with its preposition, or empty. */
  at: string;
  excerpt?: string | undefined;
  /** What the boards of each puzzle are made of. */
  anyCells: string[];
  /** These are of the puzzle that the cells belong to. */
  name: string;
  cells: string;
  alphabet: string;
  startNeeds?: string;
  wantedName: string;
  /** The mark that is missing or repeated. */
  place: string;
  letter: string;
}

export type Cause =
  | Exclude<BoardErrorCode, `missing_${string}` | `multiple_${string}`>
  | 'missing'
  | 'multiple'
  | NonNullable<Refused['reason']>;
type Wording = string | ((facts: Facts) => string);

const en = {
  cell: (row: number, col: number) => ` at row ${row}, column ${col}`,
  line: (line: number) => ` on line ${line}`,
  board: (board: number) => `Board ${board}: `,
  errors: {
    empty: ({ anyCells }) =>
      `No board was found. A board is rows of ${anyCells.join(', or rows of ')}.`,
    unknown_character: ({ excerpt, alphabet, at }) =>
      `${excerpt ? `Unknown character "${excerpt}"` : 'Empty cell'}${at}. A cell is one of ${alphabet}.`,
    ragged_rows: ({ row, found, width }) =>
      row === undefined
        ? 'The rows have different lengths.'
        : `The rows have different lengths: row ${row + 1} has length ${found}, but most have ${width}.`,
    missing: ({ place, letter }) => `The board has no ${place} (${letter}).`,
    multiple: ({ place, letter, at }) =>
      `The board has more than one ${place}: there is an extra ${letter}${at}.`,
    bad_start: ({ at, startNeeds = '' }) => `The robot cannot start${at}. ${startNeeds}`,
    wrong_puzzle: ({ name, cells, wantedName }) =>
      `This is a ${name} board (${cells}), not a ${wantedName} board.`,
    several_boards: ({ found, at }) =>
      `There are ${found ?? 'several'} boards where one is wanted. The second begins${at}.`,
    ambiguous: 'Part of the board may be lost.',
    too_large: 'The board is too large: the limit is 1,024 cells a side.',
    ellipsis: ({ at }) =>
      `An editor turned dots into an ellipsis (…)${at}, and their number is lost. Type the dots again.`,
    cut_off: ({ at }) => `The array is cut off: the bracket${at} has no partner. Copy all of it.`,
    left_out: ({ excerpt, at }) =>
      `Part of the array is not written out: "${excerpt}"${at} stands for cells or rows. Write or print every row in full.`,
    size_line: ({ excerpt, found, width, at }) =>
      `The size line "${excerpt}"${at} disagrees with the ${found}×${width} board under it.`,
    partial_board: ({ at }) =>
      `The rows that begin${at} are not a whole board, though the others are. They may be cut off.`,
    stray_line: ({ excerpt, at, row }) =>
      row === undefined
        ? `"${excerpt}"${at} stands between rows that may be one board. Correct it or remove it.`
        : `"${excerpt}"${at} may hold a row of the board. Put that row on a line of its own, or remove the line.`,
    not_text:
      'This is not a text file. Copy the cells and paste them, or save them as UTF-8 text or CSV.',
    text: 'The text is too large: the limit is 16 MiB.',
    depth: ({ at }) => `Brackets are nested too deeply${at}: the limit is 8.`,
  } satisfies Record<Cause, Wording> as Record<Cause, Wording>,
};

const ko: typeof en = {
  cell: (row, col) => ` (${row}행 ${col}열)`,
  line: (line) => ` (${line}번째 줄)`,
  board: (board) => `${board}번째 보드: `,
  errors: {
    empty: ({ anyCells }) =>
      `보드를 찾지 못했습니다. 보드는 ${anyCells.join(' 또는 ')}로 된 행으로 적습니다.`,
    unknown_character: ({ excerpt, alphabet, at }) =>
      `${excerpt ? `알 수 없는 문자 "${excerpt}"` : '값이 빠진 칸'}${at}. 칸에는 ${alphabet} 중 하나만 쓸 수 있습니다.`,
    ragged_rows: ({ row, found, width }) =>
      row === undefined
        ? '행의 길이가 서로 다릅니다.'
        : `행의 길이가 서로 다릅니다. 다른 행은 ${width}칸인데 ${row + 1}행은 ${found}칸입니다.`,
    missing: ({ place, letter }) => `보드에 ${place}(${letter}) 표시가 없습니다.`,
    multiple: ({ place, letter, at }) => `${place}(${letter}) 표시가 너무 많습니다${at}.`,
    bad_start: ({ at, startNeeds = '' }) => `로봇이 출발할 수 없는 위치입니다${at}. ${startNeeds}`,
    wrong_puzzle: ({ name, cells, wantedName }) =>
      `${wantedName} 보드가 아니라 ${name} 보드(${cells})입니다.`,
    several_boards: ({ found, at }) =>
      `보드가 ${found ?? '여러 '}개 있습니다${at}. 하나만 남겨 주세요.`,
    ambiguous: '보드의 일부가 빠졌을 수 있습니다.',
    too_large: '보드가 너무 큽니다. 한 변은 1,024칸까지입니다.',
    ellipsis: ({ at }) =>
      `편집기가 점을 말줄임표(…)로 바꿔서 점의 개수를 알 수 없습니다${at}. 점을 다시 입력해 주세요.`,
    cut_off: ({ at }) => `배열이 잘려서 괄호의 짝이 맞지 않습니다${at}. 전체를 복사해 주세요.`,
    left_out: ({ excerpt, at }) =>
      `배열의 일부가 "${excerpt}" 부분에서 줄여 쓰여 있습니다${at}. 모든 행을 빠짐없이 적어 주세요.`,
    size_line: ({ excerpt, found, width, at }) =>
      `크기를 적은 줄 "${excerpt}"의 값이 아래의 ${found}×${width} 보드와 맞지 않습니다${at}.`,
    partial_board: ({ at }) => `온전한 보드 옆에 잘린 것으로 보이는 보드가 있습니다${at}.`,
    stray_line: ({ excerpt, at, row }) =>
      row === undefined
        ? `한 보드로 보이는 행 사이에 "${excerpt}" 줄이 있습니다${at}. 고치거나 지워 주세요.`
        : `"${excerpt}" 줄에 보드의 행이 섞여 있는 것 같습니다${at}. 행만 따로 한 줄에 적거나 이 줄을 지워 주세요.`,
    not_text:
      '텍스트 파일이 아닙니다. 셀을 복사해서 붙여 넣거나 UTF-8 텍스트 또는 CSV로 저장해 주세요.',
    text: '텍스트가 너무 깁니다. 16 MiB까지 읽을 수 있습니다.',
    depth: ({ at }) => `괄호가 너무 깊이 중첩되어 있습니다${at}. 8겹까지 읽을 수 있습니다.`,
  },
};

export const readingWords = { en, ko };

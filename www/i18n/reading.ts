// What the board reader has to say.
import type { BoardErrorCode, Problem, Reason } from '../engine/error.ts';
import type { Note } from '../engine/types.ts';
import type { Lang } from './lang.ts';

/** `at` is the place in words, with its preposition, or empty. */
type Wording = string | ((problem: Problem, at: string) => string);
type NoteWording = string | ((note: Note) => string);

const cellsOf = ({ puzzle }: Problem): string => (puzzle === 'block' ? '0 1 R G' : '. D R G');

const en = {
  cell: (row: number, col: number) => ` at row ${row}, column ${col}`,
  line: (line: number) => ` on line ${line}`,
  board: (board: number) => `Board ${board}: `,
  errors: {
    empty: 'No board was found. A board is rows of . D R G, or rows of 0 and 1.',
    unknown_character: (p, at) =>
      `${p.excerpt ? `Unknown character "${p.excerpt}"` : 'Empty cell'}${at}. A cell is one of ${cellsOf(p)}.`,
    ragged_rows: ({ row, found, width }) =>
      row === undefined
        ? 'The rows have different lengths.'
        : `The rows have different lengths: row ${row + 1} has length ${found}, but most have ${width}.`,
    missing_start: 'The board has no start (R).',
    missing_goal: 'The board has no goal (G).',
    multiple_starts: (_, at) => `The board has more than one start: there is an extra R${at}.`,
    multiple_goals: (_, at) => `The board has more than one goal: there is an extra G${at}.`,
    bad_start: (_, at) =>
      `The robot cannot start${at}. It needs two neighbouring cells on the board, with no wall.`,
    wrong_puzzle: ({ puzzle }) =>
      puzzle === 'block'
        ? 'This is a Moving Block board (0 and 1), not a Ricochet Robot board.'
        : 'This is a Ricochet Robot board (. and D), not a Moving Block board.',
    several_boards: ({ found }, at) =>
      `There are ${found ?? 'several'} boards where one is wanted. The second begins${at}.`,
    ambiguous: 'Part of the board may be lost.',
    too_large: 'The board is too large: the limit is 1,024 cells a side.',
    ellipsis: (_, at) =>
      `An editor turned dots into an ellipsis (…)${at}, and their number is lost. Type the dots again.`,
    cut_off: (_, at) => `The array is cut off: the bracket${at} has no partner. Copy all of it.`,
    left_out: (_, at) =>
      `Part of the array was left out ("..."${at}) when it was printed. Print it in full.`,
    size_line: ({ excerpt, found, width }, at) =>
      `The size line "${excerpt}"${at} disagrees with the ${found}×${width} board under it.`,
    partial_board: (_, at) =>
      `The rows that begin${at} are not a whole board, though the others are. They may be cut off.`,
    stray_line: ({ excerpt }, at) =>
      `"${excerpt}"${at} stands between rows that may be one board. Correct it or remove it.`,
    text: 'The text is too large: the limit is 16 MiB.',
    depth: (_, at) => `Brackets are nested too deeply${at}: the limit is 8.`,
  } satisfies Record<BoardErrorCode | Reason, Wording> as Record<BoardErrorCode | Reason, Wording>,
  notes: {
    dropped: ({ excerpt }) => `Ignored "${excerpt}".`,
    dropped_more: ({ count }) => `Ignored ${count} more.`,
    skipped: ({ excerpt }) => `Did not take "${excerpt}" for a board.`,
    size_line: ({ excerpt }) => `Read "${excerpt}" as the size line.`,
    row_numbers: 'Ignored the number before each row.',
    padding: 'Ignored empty cells at the ends of the rows.',
    joined: 'Joined the rows around blank lines into one board.',
    split: ({ count }) => `Split one line into ${count} rows.`,
    single_row: ({ count }) => `Read the line as a single row of ${count} cells.`,
    commented: 'Read the board from a comment.',
    ellipsis: 'Read each ellipsis (…) as three dots.',
    lower_case: 'Read lower-case letters as capitals.',
    full_width: 'Read full-width characters as ordinary ones.',
  } satisfies Record<Note['kind'], NoteWording> as Record<Note['kind'], NoteWording>,
};

const ko: typeof en = {
  cell: (row, col) => ` (${row}행 ${col}열)`,
  line: (line) => ` (${line}번째 줄)`,
  board: (board) => `${board}번째 보드: `,
  errors: {
    empty: '보드를 찾지 못했습니다. 보드는 . D R G 또는 0과 1로 된 행으로 적습니다.',
    unknown_character: (p, at) =>
      `${p.excerpt ? `알 수 없는 문자 "${p.excerpt}"` : '값이 빠진 칸'}${at}. 칸에는 ${cellsOf(p)} 중 하나만 쓸 수 있습니다.`,
    ragged_rows: ({ row, found, width }) =>
      row === undefined
        ? '행의 길이가 서로 다릅니다.'
        : `행의 길이가 서로 다릅니다. 다른 행은 ${width}칸인데 ${row + 1}행은 ${found}칸입니다.`,
    missing_start: '보드에 시작 위치(R)가 없습니다.',
    missing_goal: '보드에 목표 지점(G)이 없습니다.',
    multiple_starts: (_, at) => `시작 위치 R이 너무 많습니다${at}.`,
    multiple_goals: (_, at) => `목표 지점 G가 둘 이상입니다${at}.`,
    bad_start: (_, at) =>
      `로봇이 출발할 수 없는 위치입니다${at}. 보드 안에 벽이 아닌 이웃한 두 칸이 필요합니다.`,
    wrong_puzzle: ({ puzzle }) =>
      puzzle === 'block'
        ? '리코쳇 로봇이 아니라 블록 이동하기(0과 1)의 보드입니다.'
        : '블록 이동하기가 아니라 리코쳇 로봇(.과 D)의 보드입니다.',
    several_boards: ({ found }, at) =>
      `보드가 ${found ?? '여러 '}개 있습니다${at}. 하나만 남겨 주세요.`,
    ambiguous: '보드의 일부가 빠졌을 수 있습니다.',
    too_large: '보드가 너무 큽니다. 한 변은 1,024칸까지입니다.',
    ellipsis: (_, at) =>
      `편집기가 점을 말줄임표(…)로 바꿔서 점의 개수를 알 수 없습니다${at}. 점을 다시 입력해 주세요.`,
    cut_off: (_, at) => `배열이 잘려서 괄호의 짝이 맞지 않습니다${at}. 전체를 복사해 주세요.`,
    left_out: (_, at) => `배열의 일부가 "..."로 생략되어 있습니다${at}. 전체를 출력해 주세요.`,
    size_line: ({ excerpt, found, width }, at) =>
      `크기를 적은 줄 "${excerpt}"의 값이 아래의 ${found}×${width} 보드와 맞지 않습니다${at}.`,
    partial_board: (_, at) => `온전한 보드 옆에 잘린 것으로 보이는 보드가 있습니다${at}.`,
    stray_line: ({ excerpt }, at) =>
      `한 보드로 보이는 행 사이에 "${excerpt}" 줄이 있습니다${at}. 고치거나 지워 주세요.`,
    text: '텍스트가 너무 깁니다. 16 MiB까지 읽을 수 있습니다.',
    depth: (_, at) => `괄호가 너무 깊이 중첩되어 있습니다${at}. 8겹까지 읽을 수 있습니다.`,
  },
  notes: {
    dropped: ({ excerpt }) => `"${excerpt}" 부분은 무시했습니다.`,
    dropped_more: ({ count }) => `그 밖에 ${count}곳을 더 무시했습니다.`,
    skipped: ({ excerpt }) => `"${excerpt}" 부분은 보드로 읽지 않았습니다.`,
    size_line: ({ excerpt }) => `"${excerpt}" 줄은 보드의 크기로 읽었습니다.`,
    row_numbers: '각 행 앞의 번호는 무시했습니다.',
    padding: '행 양 끝의 빈 값은 무시했습니다.',
    joined: '빈 줄로 나뉜 행을 하나의 보드로 합쳤습니다.',
    split: ({ count }) => `한 줄을 ${count}개의 행으로 나눴습니다.`,
    single_row: ({ count }) => `${count}칸짜리 한 행으로 읽었습니다.`,
    commented: '주석 안의 보드를 읽었습니다.',
    ellipsis: '말줄임표(…)를 점 세 개로 읽었습니다.',
    lower_case: '소문자를 대문자로 읽었습니다.',
    full_width: '전각 문자를 반각 문자로 읽었습니다.',
  },
};

export const readingWords = { en, ko };

/** The cause and the place of a refusal. Rows, columns and lines count from 1. */
export function describeError(problem: Problem, lang: Lang): string {
  const words = readingWords[lang];
  const { code, reason, row, col, line, board } = problem;
  let at = line === undefined ? '' : words.line(line + 1);
  if (row !== undefined && col !== undefined) at = words.cell(row + 1, col + 1);
  const wording = words.errors[reason ?? code];
  const message = typeof wording === 'string' ? wording : wording(problem, at);
  return board === undefined ? message : words.board(board + 1) + message;
}

export function describeNote(note: Note, lang: Lang): string {
  const wording = readingWords[lang].notes[note.kind];
  return typeof wording === 'string' ? wording : wording(note);
}

// What the board reader did to a text. They stand apart from its refusals, which alone a post's script needs.
import type { NoteKind } from '../generated/types.ts';

type NoteWording = string | ((note: { count: number; excerpt: string }) => string);

const en: Record<NoteKind, NoteWording> = {
  dropped: ({ excerpt }) => `Ignored "${excerpt}".`,
  dropped_more: ({ count }) => `Ignored ${count} more.`,
  skipped: ({ excerpt }) => `Did not take "${excerpt}" for a board.`,
  size_line: ({ excerpt }) => `Read "${excerpt}" as the size line.`,
  row_numbers: 'Ignored the number before each row.',
  counting_column:
    'The first column counts up, and was read as cells. If those are row numbers, remove them.',
  padding: 'Ignored empty cells at the ends of the rows.',
  empty_row: 'Ignored a row of empty cells.',
  joined: 'Joined the rows around blank lines into one board.',
  divided: 'Took the blank line above this board for the end of the one before.',
  split: ({ count }) => `Split one line into ${count} rows.`,
  single_row: ({ count }) => `Read the line as a single row of ${count} cells.`,
  commented: 'Read the board from a comment.',
  unwrapped: ({ excerpt }) => `Read cells such as "${excerpt}" as the value in parentheses.`,
  ellipsis: 'Read each ellipsis (…) as three dots.',
  lower_case: 'Read lower-case letters as capitals.',
  full_width: 'Read full-width characters as ordinary ones.',
};

const ko: typeof en = {
  dropped: ({ excerpt }) => `"${excerpt}" 부분은 무시했습니다.`,
  dropped_more: ({ count }) => `그 밖에 ${count}곳을 더 무시했습니다.`,
  skipped: ({ excerpt }) => `"${excerpt}" 부분은 보드로 읽지 않았습니다.`,
  size_line: ({ excerpt }) => `"${excerpt}" 줄은 보드의 크기로 읽었습니다.`,
  row_numbers: '각 행 앞의 번호는 무시했습니다.',
  counting_column: '1씩 커지는 첫 열을 칸으로 읽었습니다. 행 번호라면 지워 주세요.',
  padding: '행 양 끝의 빈 값은 무시했습니다.',
  empty_row: '값이 모두 비어 있는 행은 무시했습니다.',
  joined: '빈 줄로 나뉜 행을 하나의 보드로 합쳤습니다.',
  divided: '빈 줄을 기준으로 앞의 보드와 나눠서 읽었습니다.',
  split: ({ count }) => `한 줄을 ${count}개의 행으로 나눴습니다.`,
  single_row: ({ count }) => `${count}칸짜리 한 행으로 읽었습니다.`,
  commented: '주석 안의 보드를 읽었습니다.',
  unwrapped: ({ excerpt }) => `"${excerpt}" 같은 칸은 괄호 안의 값으로 읽었습니다.`,
  ellipsis: '말줄임표(…)를 점 세 개로 읽었습니다.',
  lower_case: '소문자를 대문자로 읽었습니다.',
  full_width: '전각 문자를 반각 문자로 읽었습니다.',
};

export const readingNotes = { en, ko };

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { LITERAL_LANGUAGES, writeLiteral } from '../../www/code/literal.ts';
import { decodeFile, MAX_FILE_BYTES } from '../../www/engine/decode.ts';
import { describeNote } from '../../www/engine/error.ts';
import { judgeProblems } from '../../www/engine/print.ts';
import { readBoard, readBoards, readSetup, readWithNotes } from '../../www/engine/read.ts';
import { describeError } from '../../www/engine/refusal.ts';
import { MAX_TEXT_BYTES } from '../../www/generated/types.ts';
import {
  BoardError,
  init,
  parse_board,
  parse_boards,
  shortest_path,
  solve_block,
  trace,
} from '../../www/index.ts';

const cases = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, 'utf8'));
const pastes = cases('pastes');

function refusal(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(BoardError);
    return error;
  }
  throw new Error('it was not refused');
}

beforeAll(init);

describe('the shared pastes', () => {
  test('hold both boards and errors, and nothing that the tests below would pass over', () => {
    const kinds = pastes.map(({ boards, error }) => (boards ? 'boards' : error && 'error'));
    expect(new Set(kinds)).toEqual(new Set(['boards', 'error']));
  });

  test.each(pastes.filter((paste) => paste.boards))('$name', ({ text, boards, note }) => {
    const parsed = parse_boards(text);
    expect(parsed).toMatchObject(boards);
    if (note) expect(parsed[0].notes).not.toEqual([]);
    if (boards.length === 1) expect(parse_board(text)).toEqual(parsed[0]);
    else expect(refusal(() => parse_board(text)).code).toBe('several_boards');
  });

  test.each(pastes.filter((paste) => paste.error))('$name', ({ text, error }) => {
    expect(refusal(() => parse_boards(text))).toMatchObject(error);
    const problem = refusal(() => parse_board(text));
    expect(problem).toMatchObject(error);
    expect(describeError(problem, 'ko')).toMatch(/[가-힣]/);
    expect(problem.message + describeError(problem, 'ko')).not.toMatch(/undefined|NaN/);
  });
});

test.each(cases('rough-pastes'))('$name', ({ text, puzzle, boards, or_refusal_naming: naming }) => {
  if (boards && !naming) return expect(parse_boards(text, { puzzle })).toMatchObject(boards);
  let parsed = [];
  try {
    parsed = parse_boards(text, { puzzle });
  } catch (error) {
    expect(error).toBeInstanceOf(BoardError);
    expect(describeError(error, 'ko')).toMatch(/[가-힣]/);
    return expect(error.message).toMatch(new RegExp(naming));
  }
  expect(parsed).toMatchObject(boards ?? 'a refusal');
});

test.each(cases('boards'))('$name reads back from every literal, without notes', (board) => {
  const { puzzle, rows } = board;
  const literals = LITERAL_LANGUAGES.map((language) => writeLiteral(readBoard(rows), language));
  for (const input of [rows, rows.join('\n'), rows.join('/'), ...literals]) {
    expect(parse_board(input), String(input)).toEqual({ puzzle, rows, notes: [] });
  }
});

test.each([
  ['RG', ['too_small']],
  ['R../.G./...', []],
  ['00000/00000/00000/00000/00000', []],
  ['000000/000000/000000/000000/000001', ['not_square', 'unsolvable']],
  ['00000/00000/00G00/00000/00000', ['own_marks']],
  [`R${'.'.repeat(100)}/${'.'.repeat(101)}/${'.'.repeat(100)}G`, ['too_large']],
])('the judge would object to board %#', (text, problems) => {
  expect(judgeProblems(readBoard(text))).toEqual(problems);
});

describe('cells inside the name of their type', () => {
  const rows = ['10111', '10101', '11101'];
  const lists = (write) => rows.map((row) => `[${[...row].map(write).join(', ')}]`);

  test.each([
    'np.int64(#)',
    'np.float64(#.0)',
    "np.str_('#')",
    'tensor(#)',
    'tensor(#.)',
    "tensor(#, device='cuda:0', dtype=torch.int32)",
    'Optional(#)',
    'Optional(Optional(#))',
    'Integer.valueOf(#)',
  ])('are read: %s', (form) => {
    const written = lists((cell) => form.replace('#', cell));
    const whole = `[${written.join(', ')}]`;
    for (const text of [whole, whole.replaceAll('), ', '),\n  '), written.join('\n')]) {
      const { rows: read, notes } = parse_board(text, { puzzle: 'maze' });
      expect(read, text).toEqual(rows);
      expect(notes.join(), text).toContain(`Read cells such as "${form.slice(0, 6)}`);
    }
  });

  test('are pointed at where they are wrong', () => {
    const text = '[[np.int64(0), np.int64(0)], [np.int64(0), np.int64(10)]]';
    const { code, row, col, span } = refusal(() => parse_board(text));
    expect([code, row, col]).toEqual(['unknown_character', 1, 1]);
    expect(text.slice(span.start, span.end)).toBe('10');
  });

  test('never make a column, in a form that is not understood', () => {
    const text = `[${lists((cell) => `new Integer(${cell})`).join(', ')}]`;
    expect(refusal(() => parse_boards(text, { puzzle: 'maze' })).code).toBe('empty');
  });

  test('are not the rows of one column', () => {
    const text = 'arrayOf(intArrayOf(1), intArrayOf(1), intArrayOf(1))';
    expect(parse_board(text, { puzzle: 'maze' })).toMatchObject({
      rows: ['1', '1', '1'],
      notes: [],
    });
  });
});

describe('Game Maps, which need not be square', () => {
  const read = (text) => parse_boards(text, { puzzle: 'maze' });
  const maps = (text) => read(text).map(({ rows }) => rows.join('/'));

  test.each([
    ['1111\n0001\n\n1000\n1111', ['1111/0001', '1000/1111']],
    ['1111\n0001\n\n1000\n1000\n1111', ['1111/0001', '1000/1000/1111']],
    ['111\n001\n001\n\n1000\n1111', ['111/001/001', '1000/1111']],
    ['1111/0001\n1000/1111', ['1111/0001', '1000/1111']],
    ['1111\n0001\n\nSecond map\n1000\n1111', ['1111/0001', '1000/1111']],
    ['[[1, 0, 0], [1, 1, 1]]\n\nSecond map\n\n111\n001\n001', ['100/111', '111/001/001']],
    ['# maps = [[1, 0, 0], [1, 0, 0], [1, 1, 1]]\nm = [[1, 1], [0, 1]]', ['11/01']],
  ])('are told apart in %j', (text, expected) => {
    expect(maps(text)).toEqual(expected);
  });

  test('are told apart where one is only in hand', () => {
    const heights = readBoards(
      '1111\n0001\n\n1000\n1111',
      { inHand: 'maze' },
      (it) => it.setup.rows,
    );
    expect(heights).toEqual([2, 2]);
  });

  test('get a note where a blank line could be read the other way', () => {
    expect(read('1111\n0001\n\n1000\n1111')[1].notes).toEqual([
      expect.stringMatching(/blank line/),
    ]);
    expect(read('111\n\n001\n\n001')).toMatchObject([
      { rows: ['111', '001', '001'], notes: [expect.stringMatching(/^Joined/)] },
    ]);
  });

  test('are named where the API took one for a Moving Block board', () => {
    const rows = ['10111', '10101', '11101'];
    const advice = "Read as Moving Block. For Game Map, pass { puzzle: 'maze' }.";
    for (const call of [parse_board, shortest_path, trace]) {
      expect(refusal(() => call(rows)).message).toContain(advice);
      expect(refusal(() => call(rows.join('\n'))).message).toContain(advice);
      expect(refusal(() => call(rows, { puzzle: 'block' })).message).not.toContain('Game Map');
    }
  });
});

test.each([
  ['[&#034;R..&#034;, &#X22;..G&#34]', ['R..', '..G']],
  ['[&ldquo;R..&rdquo;,&ensp;&lsquo;..G&rsquo;]', ['R..', '..G']],
  ['R&hellip;<br>&#8230;G<br>&#133;D', ['R...', '...G', '...D']],
  ['&lbrack;&lsqb;0&comma;0&rsqb;,[0,&#x31;]]', ['00', '01']],
  ['R&period;&ZeroWidthSpace;.&#13;&#10;..G', ['R..', '..G']],
])('entities are what a browser shows: %s', (text, rows) => {
  expect(parse_board(text).rows).toEqual(rows);
});

test.each(['&eacute;', '&amp;', '&#0;', '&#xD800;', '&#99999999999999;'])(
  'the entity %s is one wrong cell',
  (entity) => {
    const text = `R...\n.${entity}..\n...G`;
    const { code, row, col, span } = refusal(() => parse_board(text));
    expect([code, row, col]).toEqual(['unknown_character', 1, 1]);
    expect(text.slice(span.start, span.end)).toBe(entity);
  },
);

describe.each([
  ['CSV', (rows) => rows.map((row) => row.join(',')).join('\n')],
  ['quoted CSV', (rows) => rows.map((row) => `"${row.join('";"')}"`).join('\r\n')],
  ['copied cells', (rows) => rows.map((row) => row.join('\t')).join('\n')],
  ['Markdown', (rows) => rows.map((row) => `| ${row.join(' | ')} |`).join('\n')],
  ['HTML', (rows) => rows.map((row) => `<tr><td>${row.join('</td> <td>')}</td></tr>`).join('\n')],
])('a table in %s', (_, write) => {
  const rows = ['R..', '.D.', '..G'];
  const cells = rows.map((row) => [...row]);
  const read = (table) => parse_board(write(table));

  test('gets a note for an empty row, and only for that', () => {
    expect(read(cells)).toMatchObject({ rows, notes: [] });
    for (const at of [0, 1, 3]) {
      const table = cells.toSpliced(at, 0, ['', '', '']);
      expect(read(table)).toMatchObject({ rows, notes: ['Ignored a row of empty cells.'] });
    }
  });

  test('gets a note for an empty outer column', () => {
    const notes = ['Ignored empty cells at the ends of the rows.'];
    expect(read(cells.map((row) => [...row, '']))).toMatchObject({ rows, notes });
    expect(read(cells.map((row) => ['', ...row]))).toMatchObject({ rows, notes });
  });
});

test('an HTML table may leave out its closing tags', () => {
  const text = '<table><tr><td>R<td>.<td>.<tr><td>.<td>.<td>G</table>';
  expect(parse_board(text).rows).toEqual(['R..', '..G']);
});

describe('messages', () => {
  test.each([
    [
      '😀 제목\r\n\u200bR..\r\n.\u200b😀.\r\n..G',
      '😀',
      'Unknown character "😀" at row 2, column 2',
    ],
    ['[[0, 0, 0], [0, 10, 0]]', '10', 'Unknown character "10" at row 2, column 2'],
    ['R..\n..\n..G', '..', 'row 2 has length 2, but most have 3'],
    ['title\n3 3\nR..\n..G', '3 3', '"3 3" on line 2 disagrees with the 2×3 board'],
    ['["RG"]\n["R.", "GG"]', 'G', 'Board 2: The board has more than one goal'],
    ['010\n000', '1', 'cannot start at row 1, column 2'],
    ['R..\n.\u001b.\n..G', '\u001b', '"<U+001B>"'],
  ])('mark the place in %j', (text, marked, words) => {
    const { span, message } = refusal(() => parse_boards(text));
    expect(text.slice(span.start, span.end)).toBe(marked);
    expect(message).toContain(words);
  });

  test('list what was dropped or reinterpreted, in both languages', () => {
    const { notes } = readWithNotes('My board\n2 4\nr…\n．..G');
    expect(notes.map((note) => describeNote(note, 'en'))).toEqual([
      'Ignored "My board".',
      'Read "2 4" as the size line.',
      'Read each ellipsis (…) as three dots.',
      'Read lower-case letters as capitals.',
      'Read full-width characters as ordinary ones.',
    ]);
    for (const note of notes) expect(describeNote(note, 'ko')).toMatch(/[가-힣]/);
  });

  test('count the dropped lines that are too many to list', () => {
    const { notes } = parse_board(`${'some words\n'.repeat(500)}R..\n..G`);
    expect(notes.slice(19)).toEqual(['Ignored "some words".', 'Ignored 480 more.']);
  });

  test('name the puzzle that a board belongs to', () => {
    const error = refusal(() => parse_board('00/00', { puzzle: 'ricochet' }));
    expect(error).toMatchObject({ code: 'wrong_puzzle', puzzle: 'block' });
    expect(error.message).toContain('is a Moving Block board');
  });
});

test('a setup may lack its start and its goal', () => {
  expect(readSetup('.D/..')).toMatchObject({
    rows: 2,
    cols: 2,
    start: undefined,
    marks: [undefined],
  });
});

describe('arrays', () => {
  test('may have strings, characters, numbers or typed arrays for rows', () => {
    const rows = ['00', ['0', '1'], [-0, 1], Uint8Array.of(1, 0), BigInt64Array.of(0n, 1n)];
    expect(parse_board(rows).rows).toEqual(['00', '01', '01', '10', '01']);
  });

  test.each([10, -1, 0.5, Number.NaN, '', ' ', '\n', '00', '…', null, undefined, true, [0], {}])(
    'refuse the cell %j',
    (cell) => {
      const error = refusal(() => parse_board(['000', [0, cell, 0], '000']));
      expect(error).toMatchObject({ code: 'unknown_character', row: 1, col: 1 });
      expect(error.span).toBeUndefined();
    },
  );

  test.each([
    [['title', 'R...G'], { code: 'unknown_character', row: 0, col: 0 }],
    [['R.\n.G'], { code: 'unknown_character', row: 0, col: 2 }],
    [['R.', '', '.G'], { code: 'ragged_rows', row: 1 }],
    [[[0, 0, 10]], { message: expect.stringContaining('"10" at row 1, column 3') }],
    [[], { code: 'empty' }],
    [[[], []], { code: 'empty' }],
  ])('are no paste: %j', (rows, expected) => {
    expect(refusal(() => parse_board(rows))).toMatchObject(expected);
  });

  test.each([
    [null, /not null/],
    [7, /not 7/],
    [{ length: 1 }, /not an object/],
    [[0, 0], /board\[0\] .* not 0/],
    [new Array(3), /board\[0\] .* not undefined/],
  ])('of the wrong type are named: %j', (input, message) => {
    expect(() => parse_board(input)).toThrow(TypeError);
    expect(() => parse_board(input)).toThrow(message);
  });
});

describe('limits', () => {
  const square = (side) => Array.from({ length: side }, () => Array(side).fill(0));

  test('the largest board is read in each form, and one more row or column is not', () => {
    const lines = (rows) => rows.map((row) => row.join(' ')).join('\n');
    const slashes = (rows) => rows.map((row) => row.join('')).join('/');
    for (const write of [(rows) => rows, JSON.stringify, lines, slashes]) {
      expect(readBoard(write(square(1024)))).toMatchObject({ rows: 1024, cols: 1024 });
      for (const rows of [Array(1025).fill([0, 0]), Array(2).fill(Array(1025).fill(0))]) {
        expect(refusal(() => readBoard(write(rows))).code).toBe('too_large');
      }
    }
  });

  test('a list may hold more boards than a board has rows', () => {
    const boards = Array(2000).fill(['R.', '.G']);
    const digits = JSON.stringify(
      Array(2000).fill([
        [0, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
      ]),
    );
    const bare = `[${Array(2000).fill('[R.., ..., ..G]')}]`;
    for (const text of [
      JSON.stringify(boards),
      digits,
      bare,
      'R./.G\n'.repeat(2000),
      'RG\n\n'.repeat(2000),
    ]) {
      expect(parse_boards(text)).toHaveLength(2000);
    }
  });

  test('text is measured in UTF-8 bytes', () => {
    const title = '가'.repeat((MAX_TEXT_BYTES - 4) / 3);
    expect(parse_board(`${title}\nRG\n`).rows).toEqual(['RG']);
    expect(refusal(() => parse_board(`${title}\nR.G\n`)).code).toBe('too_large');
  });

  test('a sparse array is refused by its length', () => {
    for (const rows of [new Array(2 ** 32 - 1), [new Array(2 ** 32 - 1)]]) {
      expect(refusal(() => solve_block(rows)).code).toBe('too_large');
    }
  });
});

describe('files', () => {
  const text = '예제\r\nR.G';
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16],
    ['UTF-16BE', Buffer.from(utf16).swap16()],
    ['CP949', Buffer.concat([Buffer.from('bfb9c1a6', 'hex'), Buffer.from('\r\nR.G')])],
  ])('in %s', async (_, bytes) => {
    expect(await decodeFile(bytes)).toBe(text);
  });

  test.each([
    ['[“RG”]', '5ba1b05247a1b15d'],
    ['[‘R…’]', '5ba1ae52a1a6a1af5d'],
    ['표\nＲG', 'c7a50aa3d247'],
    ['똠\nRG', '8c630a5247'],
  ])('in CP949 with little to go by: %j', async (expected, hex) => {
    expect(await decodeFile(Buffer.from(hex, 'hex'))).toBe(expected);
  });

  test.each([
    ['a picture', readFileSync('www/static/preview.png')],
    ['a workbook', Buffer.from('504b030414000600080000002100', 'hex')],
  ])('that are %s', async (_, bytes) => {
    await expect(decodeFile(bytes)).rejects.toThrow('This is not a text file. Copy the cells');
  });

  test('past the limit', async () => {
    for (const size of [MAX_TEXT_BYTES + 1, MAX_FILE_BYTES + 1]) {
      await expect(decodeFile(Buffer.alloc(size, '.'))).rejects.toMatchObject({
        code: 'too_large',
      });
    }
  });
});

// Solutions for the checker to judge. Each wrong one is a right one with a small edit.

export const RICOCHET_JS = `function solution(board) {
  const n = board.length, m = board[0].length;
  const row = board.findIndex((line) => line.includes('R')), col = board[row].indexOf('R');
  const free = (r, c) => r >= 0 && c >= 0 && r < n && c < m && board[r][c] !== 'D';
  const seen = new Set([row + ',' + col]);
  const queue = [[row, col, 0]];
  while (queue.length > 0) {
    const [r, c, depth] = queue.shift();
    if (board[r][c] === 'G') return depth;
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let y = r, x = c;
      while (free(y + dr, x + dc)) { y += dr; x += dc; }
      if (seen.has(y + ',' + x)) continue;
      seen.add(y + ',' + x);
      queue.push([y, x, depth + 1]);
    }
  }
  return -1;
}`;

export const BLOCK_JS = `function solution(board) {
  const n = board.length;
  const free = (r, c) => r >= 0 && c >= 0 && r < n && c < n && board[r][c] === 0;
  const key = (r, c, v) => r + ',' + c + ',' + v;
  const seen = new Set([key(0, 0, 0)]);
  const queue = [[0, 0, 0, 0]];
  while (queue.length > 0) {
    const [r, c, v, depth] = queue.shift();
    if (r + v === n - 1 && c + 1 - v === n - 1) return depth;
    const next = [];
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      if (free(r + dr, c + dc) && free(r + v + dr, c + 1 - v + dc)) next.push([r + dr, c + dc, v]);
    }
    for (const end of [0, 1]) for (const side of [-1, 1]) {
      const at = (k) => v ? free(r + k, c + side) : free(r + side, c + k);
      const back = Math.min(side, 0);
      if (at(end) && at(1 - end)) next.push(v ? [r + end, c + back, 0] : [r + back, c + end, 1]);
    }
    for (const [y, x, w] of next) {
      if (seen.has(key(y, x, w))) continue;
      seen.add(key(y, x, w));
      queue.push([y, x, w, depth + 1]);
    }
  }
  return 0;
}`;

export const MAZE_JS = `function solution(maps) {
  const n = maps.length, m = maps[0].length;
  const seen = maps.map((row) => row.map(() => false));
  const queue = [[0, 0, 1]];
  seen[0][0] = true;
  while (queue.length > 0) {
    const [r, c, count] = queue.shift();
    if (r === n - 1 && c === m - 1) return count;
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const y = r + dr, x = c + dc;
      if (y < 0 || x < 0 || y >= n || x >= m || maps[y][x] === 0 || seen[y][x]) continue;
      seen[y][x] = true;
      queue.push([y, x, count + 1]);
    }
  }
  return -1;
}`;

export const LEVER_JS = `function solution(maps) {
  const n = maps.length, m = maps[0].length;
  const find = (letter) => {
    const row = maps.findIndex((line) => line.includes(letter));
    return [row, maps[row].indexOf(letter)];
  };
  const key = (r, c) => r + ',' + c;
  const walk = (from, to) => {
    const seen = new Set();
    const queue = [[...find(from), 0]];
    seen.add(key(...find(from)));
    while (queue.length > 0) {
      const [r, c, depth] = queue.shift();
      if (maps[r][c] === to) return depth;
      for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
        const y = r + dr, x = c + dc;
        if (y < 0 || x < 0 || y >= n || x >= m || maps[y][x] === 'X' || seen.has(key(y, x))) continue;
        seen.add(key(y, x));
        queue.push([y, x, depth + 1]);
      }
    }
    return -1;
  };
  const there = walk('S', 'L'), back = walk('L', 'E');
  return there < 0 || back < 0 ? -1 : there + back;
}`;

const LEVER_LAYERS_JS = `function solution(maps) {
  const m = maps[0].length, start = maps.join('').indexOf('S');
  const queue = [[Math.floor(start / m), start % m, false, 0]];
  const seen = new Set([queue[0].slice(0, 3).join()]);
  for (const [r, c, was, depth] of queue) {
    const pulled = was || maps[r][c] === 'L';
    if (pulled && maps[r][c] === 'E') return depth;
    for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if ((maps[y]?.[x] ?? 'X') === 'X' || seen.has([y, x, pulled].join())) continue;
      seen.add([y, x, pulled].join());
      queue.push([y, x, pulled, depth + 1]);
    }
  }
  return -1;
}`;

/** Goes on from a cell unless it was reached more cheaply before. */
const MAZE_RECURSION_JS = `function solution(maps) {
  const best = maps.map((row) => row.map(() => Infinity));
  const go = (r, c, count) => {
    if (!maps[r]?.[c] || count > best[r][c]) return;
    best[r][c] = count;
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) go(r + dr, c + dc, count + 1);
  };
  go(0, 0, 1);
  return best.at(-1).at(-1) === Infinity ? -1 : best.at(-1).at(-1);
}`;

export const RICOCHET_PY = `from collections import deque

def solution(board):
    n, m = len(board), len(board[0])
    start = next((r, c) for r in range(n) for c in range(m) if board[r][c] == 'R')
    seen = {start}
    queue = deque([(*start, 0)])
    while queue:
        r, c, depth = queue.popleft()
        if board[r][c] == 'G':
            return depth
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            y, x = r, c
            while 0 <= y + dr < n and 0 <= x + dc < m and board[y + dr][x + dc] != 'D':
                y, x = y + dr, x + dc
            if (y, x) not in seen:
                seen.add((y, x))
                queue.append((y, x, depth + 1))
    return -1
`;

/** The replacements come in pairs, and each must apply. */
export function edit(source: string, ...replacements: string[]): string {
  let edited = source;
  for (let index = 0; index < replacements.length; index += 2) {
    const [from = '', to = ''] = replacements.slice(index);
    if (!edited.includes(from)) throw new Error(`No ${from}`);
    edited = edited.replaceAll(from, to);
  }
  return edited;
}

const ricochet = (...edits: string[]) => ({
  puzzle: 'ricochet',
  source: edit(RICOCHET_JS, ...edits),
});
const block = (...edits: string[]) => ({ puzzle: 'block', source: edit(BLOCK_JS, ...edits) });
const maze = (...edits: string[]) => ({ puzzle: 'maze', source: edit(MAZE_JS, ...edits) });
const lever = (...edits: string[]) => ({ puzzle: 'lever', source: edit(LEVER_JS, ...edits) });

const SLIDE = 'while (free(y + dr, x + dc)) { y += dr; x += dc; }';
const TURN = 'if (at(end) && at(1 - end))';
const SHIFT = 'if (free(r + dr, c + dc) &&';
const KEY = "r + ',' + c + ',' + v";

/**
 * `says` is part of the diagnosis, or absent where nothing should be said. `side` is the most that
 * the shrunk board may have where the mistake needs a large one.
 */
export const WRONG = {
  'sliding over G arrives': {
    ...ricochet('x += dc; }', "x += dc; if (board[y][x] === 'G') return depth + 1; }"),
    says: 'sliding over G',
  },
  'G is an obstacle': {
    ...ricochet("!== 'D'", "!== 'D' && board[r][c] !== 'G'"),
    says: 'never reaches G',
  },
  'the start is an obstacle': {
    ...ricochet("!== 'D'", "!== 'D' && board[r][c] !== 'R'"),
    says: 'start cell',
  },
  'passed cells are visited': {
    ...ricochet('{ y += dr;', "{ seen.add(y + ',' + x); y += dr;"),
    says: 'slides over as visited',
  },
  'visited cells stop a slide': {
    ...ricochet(
      'free(y + dr, x + dc))',
      "free(y + dr, x + dc) && !seen.has(y + dr + ',' + (x + dc)))",
    ),
    says: 'stops sliding',
  },
  'rows and columns are swapped': {
    ...ricochet('r < n && c < m', 'r < m && c < n'),
    says: 'not square',
  },
  'unreachable gives 0': {
    ...ricochet('return -1', 'return 0'),
    says: 'only on boards where the answer is -1',
  },
  'unreachable gives nothing': {
    ...ricochet('return -1', ''),
    says: 'only on boards where the answer is -1',
  },
  'unreachable gives infinity': {
    ...ricochet('return -1', 'return Infinity'),
    says: 'only on boards where the answer is -1',
  },
  'recursion shares one visited set': {
    ...ricochet(
      "new Set([row + ',' + col])",
      'new Set()',
      'queue.shift();',
      "queue.pop(); if (seen.has(r + ',' + c)) continue; seen.add(r + ',' + c);",
      "seen.add(y + ',' + x);",
      '',
    ),
    says: 'depth first',
  },
  'a slide is one step short': {
    ...ricochet(
      SLIDE,
      SLIDE.replace('while (', 'for (let k = 2; k < Math.max(n, m) && ').replace(
        ')) {',
        '); k++) {',
      ),
    ),
    says: 'one step short',
  },
  'a stack for a queue': { ...ricochet('queue.shift()', 'queue.pop()'), says: 'depth first' },
  'the depth is capped': {
    ...ricochet("if (board[r][c] === 'G')", "if (depth > 30) break; if (board[r][c] === 'G')"),
    says: 'a cap on the depth',
    side: 20,
  },
  'infinity is 999': {
    ...ricochet('return depth', 'return depth < 999 ? depth : -1'),
    says: 'a cap on the depth',
    side: 60,
  },
  'the swept corner is not checked': { ...block(TURN, 'if (at(end))'), says: 'swept corner' },
  'visited has no orientation': { ...block(KEY, "r + ',' + c"), says: 'orientation out' },
  'cells are visited, not pairs': {
    ...block(
      '[key(0, 0, 0)]',
      '[key(0, 0), key(0, 1)]',
      'seen.has(key(y, x, w))',
      'seen.has(key(y, x)) && seen.has(key(y + w, x + 1 - w))',
      'seen.add(key(y, x, w))',
      'seen.add(key(y, x)).add(key(y + w, x + 1 - w))',
    ),
  },
  'a rare turn is left out': {
    ...block(TURN, 'if (at(end) && at(1 - end) && !(v && !end && side < 0))'),
    says: 'eight turns',
  },
  'it turns about one end only': { ...block('end of [0, 1]', 'end of [1]'), says: 'leaves out' },
  'a turn has a wrong offset': {
    ...block('[r + back, c + end, 1]', '[r + back, c + (side < 0 ? end : 0), 1]'),
    says: 'wrong offset',
  },
  'it shifts only along its length': {
    ...block(SHIFT, 'if ((v ? dr : dc) && free(r + dr, c + dc) &&'),
    says: 'does not shift',
  },
  'it never shifts up': { ...block('[[-1, 0], [1, 0]', '[[1, 0]'), says: 'does not shift' },
  'it never shifts left': { ...block('[0, -1], ', ''), says: 'does not shift' },
  'it arrives only lying down': {
    ...block('if (r + v === n - 1', 'if (!v && r + v === n - 1'),
    says: 'only one orientation',
  },
  'its key is ambiguous': { ...block(KEY, "'' + r + c + v"), says: 'two different keys', side: 16 },
  'its arrays are one too small': {
    ...block('r < n && c < n', 'r < Math.min(n, 99) && c < n'),
    says: 'too small',
    side: 100,
  },
  'no model: it cannot turn in the third row': block(
    TURN,
    'if (r !== 2 && at(end) && at(1 - end))',
  ),
  'no model: it cannot slide up the last column': ricochet(
    'let y = r,',
    'if (dr < 0 && c === m - 1 && depth > 1) continue; let y = r,',
  ),
  'moves are counted, not cells': { ...maze('[[0, 0, 1]]', '[[0, 0, 0]]'), says: 'counts moves' },
  'the size is fixed at 5': maze('maps.length, m = maps[0].length', '5, m = 5'),
  '25 is infinity': {
    ...maze('return count', 'return count < 25 ? count : -1'),
    says: 'routes longer than',
    side: 25,
  },
  'it walks only right and down': { ...maze(', [-1, 0], [0, -1]', ''), says: 'turn back' },
  'it walks greedily': maze('count + 1]);', 'count + 1]); break;'),
  'the goal’s neighbours decide whether it is reached': {
    ...maze('return -1', 'return maps[n - 2]?.[m - 1] || maps[n - 1][m - 2] ? 1 : -1'),
    says: 'only on boards where the answer is -1',
  },
  'a square is assumed': { ...lever('m = maps[0].length', 'm = n'), says: 'not square' },
  'visited is not reset at the lever': {
    ...lever('const seen = new Set();', '', 'const walk', 'const seen = new Set(), walk'),
    says: 'cannot walk back',
  },
  '-1 is added for a leg': lever(' || back < 0', ''),
  'explored cells are counted': lever('return depth', 'return seen.size - queue.length - 1'),
  'one flag is shared by all routes': {
    puzzle: 'lever',
    source: edit(
      LEVER_LAYERS_JS,
      'const pulled = was ||',
      'pulled ||=',
      'const m',
      'let pulled, m',
    ),
  },
  'S is a wall': { ...lever("=== 'X'", "=== 'X' || maps[y][x] === 'S'"), says: 'S as a wall' },
  'E is a wall': {
    ...lever("=== 'X'", "=== 'X' || (maps[y][x] === 'E' && to !== 'E')"),
    says: 'E as a wall',
  },
  'the lever is ignored': {
    ...lever("walk('S', 'L'), back = walk('L', 'E')", "0, back = walk('S', 'E')"),
    says: 'without the lever',
  },
  'packed coordinates wrap between rows': {
    ...lever(
      'const y = r + dr, x = c + dc;',
      'const at = 100 * (r + dr) + c + dc, y = Math.floor(at / 100), x = at % 100;',
    ),
    side: 100,
  },
};

/** Right wherever they finish. */
export const TOO_SLOW = {
  'no visited set': ricochet("if (seen.has(y + ',' + x)) continue;", ''),
  'marks on dequeue without a check': block(
    'seen.add(key(y, x, w));',
    '',
    'const next = [];',
    'const next = []; seen.add(key(r, c, v));',
  ),
  'Game Map marks on dequeue without a check': maze(
    'seen[y][x] = true;',
    '',
    'queue.shift();',
    'queue.shift(); seen[r][c] = true;',
  ),
  'Game Map tries every route': {
    puzzle: 'maze',
    source: edit(
      MAZE_RECURSION_JS,
      ' || count > best[r][c]',
      '',
      'best[r][c] = count;',
      'best[r][c] = Math.min(best[r][c], count); maps[r][c] = 0;',
      'count + 1);',
      'count + 1); maps[r][c] = 1;',
    ),
  },
  'Game Map relaxes again and again': { puzzle: 'maze', source: MAZE_RECURSION_JS },
  'Maze Escape marks on dequeue without a check': lever(
    'seen.add(key(y, x));',
    '',
    'queue.shift();',
    'queue.shift(); seen.add(key(r, c));',
  ),
};

export const RIGHT = {
  'it writes distances into its map': maze(
    'maps[y][x] === 0 || seen[y][x]',
    'maps[y][x] !== 1',
    'seen[y][x] = true',
    'maps[y][x] = count + 1',
  ),
  'it searches twice': lever(),
  'it searches from the lever': lever("walk('S', 'L')", "walk('L', 'S')"),
  'it keeps a third dimension': { puzzle: 'lever', source: LEVER_LAYERS_JS },
  'it relies on the judge’s limits': block(
    'const n = board.length;',
    "const n = board.length; if (n < 5 || n > 100 || board[0].length !== n) throw new Error('size');",
    'return 0;',
    "throw new Error('unsolvable');",
  ),
  'it changes its board and prints': ricochet(
    'return depth',
    "return console.log(board.fill('spoilt')), depth",
  ),
  'it keeps state in globals, and is tested on loading': {
    puzzle: 'ricochet',
    source: `const seen = new Set();
solution.calls = [];
${edit(RICOCHET_JS, "const seen = new Set([row + ',' + col]);", "seen.add(row + ',' + col); if (solution.calls.push(0) > 1 || globalThis.ran) return 0; ran = true;")}
const result = solution(['R..', '...', '..G']);
console.log(result === 2);`,
  },
  'it is the last of several arrow functions in a module': {
    puzzle: 'ricochet',
    source: `import assert from 'node:assert';
const dx = [0];
const solution = (board) => 0
const dx = [1];
${edit(RICOCHET_JS, 'function solution(board) {', 'export const solution = (board) => {')}
function test() { assert.equal(solution(['RG.']), 1); }
const lines = require('fs').readFileSync('input.txt', 'utf8').split('\\n');
test();`,
  },
};

export const RIGHT_PYTHON = `import sys
sys.stdout.reconfigure(encoding='utf-8')
sys.stdin = open('input.txt')
seen = []
${edit(RICOCHET_PY, 'seen = {start}', 'seen.append(start)\n    print(board)', 'seen.add', 'seen.append')}
def 테스트():
    return solution(["R..", "...", "..G"])

answer = 테스트()
print(answer == 2)
if __name__ == '__main__':
    print(solution(input().split()))
`;

export const WRAPPING_PYTHON = edit(RICOCHET_PY, '0 <= y + dr < n and 0 <= x', 'y + dr < n and x');

// Solutions of the raceway, the islands, the oranges and the diagonal path, and slips to plant in them.
import { edit } from './suspect-solutions.ts';

const STEPS = { R: '[0, 1]', D: '[1, 0]', L: '[0, -1]', U: '[-1, 0]' };

const ordersOf = (letters) =>
  letters.length < 2
    ? [letters]
    : [...letters].flatMap((it) => ordersOf(letters.replace(it, '')).map((rest) => it + rest));
export const ORDERS = ordersOf('RDLU');

/** `slot` picks one of a cell's costs by the `way` into it. Without one, a cell has a single cost. */
export function raceway({ frontier = 'queue', test = '<', order = 'RDLU', slot = '' } = {}) {
  const cost = `best[r][c]${slot}`;
  const first = slot ? '[Infinity, Infinity, Infinity, Infinity]' : 'Infinity';
  const moves = (goOn) => `for (let way = 0; way < 4; way++) {
      const r = row + steps[way][0], c = col + steps[way][1];
      if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] === 1) continue;
      const total = cost + (heading === -1 || heading === way ? 100 : 600);
      if (total ${test} ${cost}) {
        ${cost} = total;
        ${goOn};
      }
    }`;
  const loop = (take) => `const queue = [[0, 0, -1, 0]];
  while (queue.length > 0) {
    ${take}
    ${moves('queue.push([r, c, way, total])')}
  }`;
  const take = 'const [row, col, heading, cost] = queue.shift();';
  const searches = {
    queue: loop(take),
    heap: loop(`queue.sort((a, b) => a[3] - b[3]);\n    ${take}`),
    recursion: `function drive(row, col, heading, cost) {
    ${moves('drive(r, c, way, total)')}
  }
  drive(0, 0, -1, 0);`,
  };
  return `function solution(board) {
  const n = board.length;
  const steps = [${[...order].map((it) => STEPS[it]).join(', ')}];
  const best = board.map((line) => line.map(() => ${first}));
  ${searches[frontier]}
  return ${slot ? 'Math.min(...best[n - 1][n - 1])' : 'best[n - 1][n - 1]'};
}
`;
}

const ISLANDS = `function solution(maps) {
  const seen = maps.map((line) => [...line].map(() => false));
  const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const sums = [];
  for (let top = 0; top < maps.length; top++) {
    for (let left = 0; left < maps[0].length; left++) {
      if (maps[top][left] === 'X' || seen[top][left]) continue;
      const queue = [[top, left]];
      seen[top][left] = true;
      let food = 0;
      while (queue.length > 0) {
        const [row, col] = queue.shift();
        food += Number(maps[row][col]);
        for (const [dr, dc] of steps) {
          const r = row + dr, c = col + dc;
          if (r < 0 || c < 0 || r >= maps.length || c >= maps[0].length) continue;
          if (maps[r][c] === 'X' || seen[r][c]) continue;
          seen[r][c] = true;
          queue.push([r, c]);
        }
      }
      sums.push(food);
    }
  }
  sums.sort((a, b) => a - b);
  return sums.length > 0 ? sums : [-1];
}
`;

const ISLANDS_BY_CALLS = `import sys
sys.setrecursionlimit(100000)

def solution(maps):
    seen = set()

    def food(r, c):
        if not (0 <= r < len(maps) and 0 <= c < len(maps[0])):
            return 0
        if maps[r][c] == "X" or (r, c) in seen:
            return 0
        seen.add((r, c))
        total = int(maps[r][c])
        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            total += food(r + dr, c + dc)
        return total

    sums = []
    for r in range(len(maps)):
        for c in range(len(maps[0])):
            total = food(r, c)
            if total > 0:
                sums.append(total)
    return sorted(sums) or [-1]
`;

const ISLANDS_BY_UNION = `function solution(maps) {
  const cols = maps[0].length, cells = maps.join('');
  const above = [...cells].map((_, at) => at);
  const top = (at) => {
    while (above[at] !== at) at = above[at] = above[above[at]];
    return at;
  };
  const sums = new Map();
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === 'X') continue;
    if (at % cols > 0 && cells[at - 1] !== 'X') above[top(at)] = top(at - 1);
    if (at >= cols && cells[at - cols] !== 'X') above[top(at)] = top(at - cols);
  }
  for (let at = 0; at < cells.length; at++)
    if (cells[at] !== 'X') sums.set(top(at), (sums.get(top(at)) ?? 0) + Number(cells[at]));
  return sums.size > 0 ? [...sums.values()].sort((a, b) => a - b) : [-1];
}
`;

const ORANGES = `var orangesRotting = function (grid) {
  const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const queue = [];
  let fresh = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[0].length; col++) {
      if (grid[row][col] === 1) fresh++;
      if (grid[row][col] === 2) queue.push([row, col]);
    }
  }
  let minutes = 0;
  while (queue.length > 0 && fresh > 0) {
    for (let left = queue.length; left > 0; left--) {
      const [row, col] = queue.shift();
      for (const [dr, dc] of steps) {
        const r = row + dr, c = col + dc;
        if (grid[r]?.[c] !== 1) continue;
        grid[r][c] = 2;
        fresh--;
        queue.push([r, c]);
      }
    }
    minutes++;
  }
  return fresh > 0 ? -1 : minutes;
};
`;

const ORANGES_IN_TURN = `var orangesRotting = function (grid) {
  const time = grid.map((line) => line.map((it) => (it === 1 ? Infinity : 0)));
  function spread(top, left) {
    const queue = [[top, left, 0]];
    while (queue.length > 0) {
      const [row, col, minute] = queue.shift();
      for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
        const r = row + dr, c = col + dc;
        if (grid[r]?.[c] === 1 && minute + 1 < time[r][c]) {
          time[r][c] = minute + 1;
          queue.push([r, c, minute + 1]);
        }
      }
    }
  }
  for (let row = 0; row < grid.length; row++)
    for (let col = 0; col < grid[0].length; col++)
      if (grid[row][col] === 2) spread(row, col);
  const last = Math.max(...time.flat());
  return last === Infinity ? -1 : last;
};
`;

const DIAGONAL = `var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] === 1 || grid[n - 1][n - 1] === 1) return -1;
  const steps = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
  const seen = grid.map((line) => line.map(() => false));
  const queue = [[0, 0, 1]];
  seen[0][0] = true;
  while (queue.length > 0) {
    const [row, col, length] = queue.shift();
    if (row === n - 1 && col === n - 1) return length;
    for (const [dr, dc] of steps) {
      const r = row + dr, c = col + dc;
      if (grid[r]?.[c] !== 0 || seen[r][c]) continue;
      seen[r][c] = true;
      queue.push([r, c, length + 1]);
    }
  }
  return -1;
};
`;

const RACEWAY = raceway({ slot: '[way]' });
const edits = (source, ...pairs) => pairs.reduce((it, [from, to]) => edit(it, from, to), source);
const markedLate = (source, take) =>
  edits(source, ['seen[r][c] = true;', ''], [take, `${take}\nseen[row][col] = true;`]);

export const fileOf = (source) => (/^\s*def /m.test(source) ? 'a.py' : 'a.js');

export const RIGHT = [
  ...['queue', 'heap', 'recursion'].flatMap((frontier) =>
    ['[way]', '[way % 2]'].map((slot) => [
      'raceway',
      `a ${frontier} with a cost for each ${slot}`,
      raceway({ frontier, slot }),
    ]),
  ),
  ['islands', 'a queue', ISLANDS],
  ['islands', 'a stack', edit(ISLANDS, 'shift()', 'pop()')],
  ['islands', 'recursion', ISLANDS_BY_CALLS],
  ['islands', 'union-find', ISLANDS_BY_UNION],
  ['oranges', 'one queue', ORANGES],
  ['oranges', 'a search from each that keeps the earliest', ORANGES_IN_TURN],
  ['diagonal', 'a queue', DIAGONAL],
].map(([puzzle, name, source]) => ({ puzzle, name, source }));

export const rightOne = (puzzle) => RIGHT.find((it) => it.puzzle === puzzle).source;

/** `kind` is that of the first wrong step, and `fix` matches a line that has to change. */
export const WRONG = [
  {
    puzzle: 'raceway',
    name: 'keeps one cost for a cell',
    finding: 'one_for_a_cell',
    source: raceway(),
    kind: 'dropped_arrival',
    fix: /total < best/,
  },
  {
    puzzle: 'raceway',
    name: 'holds an arrival against its cell when it takes it',
    source: edits(
      raceway(),
      ['total < best[r][c]', 'total < 99999'],
      ['best[r][c] = total;', ''],
      ['shift();', 'shift();\nif (cost >= best[row][col]) continue;\nbest[row][col] = cost;'],
    ),
    finding: 'one_for_a_cell',
    kind: 'dropped_arrival',
    fix: /cost >= best/,
  },
  {
    puzzle: 'raceway',
    name: 'keeps one cost for a cell through two searches',
    source: edit(
      raceway({ frontier: 'recursion' }),
      'drive(0, 0, -1, 0);',
      'drive(0, 0, 0, 0);\ndrive(0, 0, 1, 0);',
    ),
    finding: 'one_for_a_cell',
    kind: 'dropped_arrival',
    fix: /total < best/,
  },
  {
    puzzle: 'raceway',
    name: 'returns the cost of one way into the goal',
    source: edit(RACEWAY, 'Math.min(...best[n - 1][n - 1])', 'best[n - 1][n - 1][0]'),
    kind: 'wrong_count',
    fix: /return best/,
  },
  {
    puzzle: 'raceway',
    name: 'joins its own direction to the cost of another',
    source: edits(
      raceway({ test: '<=' }),
      ['[[0, 0, -1, 0]];', '[[0, 0, -1]];\nbest[0][0] = 0;'],
      ['heading, cost]', 'heading]'],
      ['cost + (', 'best[row][col] + ('],
      ['way, total]', 'way]'],
    ),
    fix: /const total|best\[r\]\[c\] = total/,
  },
  {
    puzzle: 'raceway',
    name: 'charges a turn for the first step',
    source: edit(RACEWAY, 'heading === -1 || ', ''),
    kind: 'wrong_increment',
    fix: /const total/,
  },
  {
    puzzle: 'raceway',
    name: 'stops at the first arrival of a plain queue',
    source: edit(RACEWAY, 'shift();', 'shift();\nif (row === n - 1 && col === n - 1) return cost;'),
    kind: 'out_of_order',
    fix: /return cost/,
  },
  {
    puzzle: 'raceway',
    name: 'begins in one direction only',
    source: edit(RACEWAY, '[[0, 0, -1, 0]]', '[[0, 0, 0, 0]]'),
    kind: 'wrong_increment',
    fix: /const queue/,
  },
  {
    puzzle: 'raceway',
    name: 'makes one first step only',
    source: edit(RACEWAY, '[[0, 0, -1, 0]]', 'board[0][1] ? [[1, 0, 1, 100]] : [[0, 1, 0, 100]]'),
    kind: 'missed_start',
    fix: /const queue/,
  },
  {
    puzzle: 'raceway',
    name: 'charges 500 for a step that turns',
    source: edit(RACEWAY, '600', '500'),
    kind: 'wrong_increment',
    fix: /const total/,
  },
  {
    puzzle: 'raceway',
    name: 'never steps up',
    source: edit(RACEWAY, 'way < 4', 'way < 3'),
    kind: 'missed_move',
    fix: /way < 3/,
  },
  {
    puzzle: 'raceway',
    name: 'takes a state only once from a plain queue',
    finding: 'kept_dearer',
    source: edit(RACEWAY, 'total < best[r][c][way]', 'best[r][c][way] === Infinity'),
    kind: 'missed_move',
    fix: /=== Infinity/,
  },
  {
    puzzle: 'islands',
    name: 'marks late',
    source: markedLate(ISLANDS, 'queue.shift();'),
    kind: 'repeated_state',
    fix: /seen\[row\]\[col\] = true/,
  },
  {
    puzzle: 'islands',
    name: 'leaves the first cell unmarked',
    finding: 'unmarked_start',
    source: edit(ISLANDS, 'seen[top][left] = true;', ''),
    kind: 'repeated_state',
    fix: /const queue/,
  },
  {
    puzzle: 'islands',
    name: 'sorts numbers as text',
    finding: 'unsorted',
    source: edit(ISLANDS, '(a, b) => a - b', ''),
    kind: 'wrong_count',
    fix: /sums\.sort/,
  },
  {
    puzzle: 'islands',
    name: 'does not sort',
    finding: 'unsorted',
    source: edit(ISLANDS_BY_CALLS, 'sorted(sums)', 'sums'),
    kind: 'wrong_count',
    fix: /return sums/,
  },
  {
    puzzle: 'islands',
    name: 'returns [] for no island',
    source: edit(ISLANDS, 'sums.length > 0 ? sums : [-1]', 'sums'),
    kind: 'wrong_count',
    fix: /return sums/,
  },
  {
    puzzle: 'islands',
    name: 'returns [] for no island, by recursion',
    source: edit(ISLANDS_BY_CALLS, ' or [-1]', ''),
    kind: 'wrong_count',
    fix: /return sorted/,
  },
  {
    puzzle: 'islands',
    name: 'returns -1 for no island',
    source: edit(ISLANDS, '[-1];', '-1;'),
    kind: 'wrong_count',
    fix: /return sums/,
  },
  {
    puzzle: 'islands',
    name: 'recurses past the default limit',
    finding: 'too_deep',
    source: edit(ISLANDS_BY_CALLS, 'sys.setrecursionlimit(100000)', ''),
    fix: /total \+= food/,
  },
  {
    puzzle: 'islands',
    name: 'joins digits as text',
    source: edit(ISLANDS, 'Number(maps[row][col])', 'maps[row][col]'),
    kind: 'wrong_count',
    fix: /food \+=/,
  },
  {
    puzzle: 'islands',
    name: 'counts cells',
    source: edit(ISLANDS, 'Number(maps[row][col])', '1'),
    kind: 'wrong_count',
    fix: /food \+=/,
  },
  {
    puzzle: 'islands',
    name: 'scans as many columns as rows',
    source: edit(ISLANDS_BY_CALLS, 'c in range(len(maps[0]))', 'c in range(len(maps))'),
    kind: 'missed_start',
    fix: /for c in/,
  },
  {
    puzzle: 'islands',
    name: 'never steps up',
    source: edit(ISLANDS, ', [-1, 0]]', ']'),
    kind: 'missed_move',
    fix: /const steps/,
  },
  {
    puzzle: 'islands',
    name: 'joins the end of a row to the next, with no search',
    source: edit(ISLANDS_BY_UNION, 'at % cols > 0', 'at > 0'),
  },
  {
    puzzle: 'oranges',
    name: 'searches from each rotten orange in turn',
    finding: 'one_start_at_a_time',
    source: edit(ORANGES_IN_TURN, 'minute + 1 < time[r][c]', 'time[r][c] === Infinity'),
    kind: 'out_of_order',
    fix: /spread\(row, col\)/,
  },
  {
    puzzle: 'oranges',
    name: 'counts one minute too many',
    finding: 'idle_round',
    source: edit(ORANGES, ' && fresh > 0', ''),
    kind: 'wrong_count',
    fix: /while/,
  },
  {
    puzzle: 'oranges',
    name: 'gives -1 where none is fresh',
    source: edits(ORANGES, [' && fresh > 0', ''], ['let minutes = 0', 'let minutes = -1']),
    kind: 'wrong_count',
    fix: /let minutes|return/,
  },
  {
    puzzle: 'oranges',
    name: 'gives -1 at once where none is rotten',
    source: edit(ORANGES, 'let minutes', 'if (queue.length === 0) return -1;\nlet minutes'),
    kind: 'wrong_count',
    fix: /length === 0/,
  },
  {
    puzzle: 'oranges',
    name: 'forgets those that never rot',
    source: edit(ORANGES, 'fresh > 0 ? -1 : minutes', 'minutes'),
    kind: 'wrong_count',
    fix: /return minutes/,
  },
  {
    puzzle: 'oranges',
    name: 'begins with one rotten orange',
    source: edit(ORANGES, '=== 2)', '=== 2 && queue.length === 0)'),
    kind: 'missed_start',
    fix: /queue\.length === 0/,
  },
  {
    puzzle: 'oranges',
    name: 'crosses empty cells',
    source: edit(ORANGES, 'grid[r]?.[c] !== 1', '!(grid[r]?.[c] < 2)'),
    kind: 'illegal_move',
    fix: /< 2/,
  },
  {
    puzzle: 'oranges',
    name: 'marks late',
    source: edits(ORANGES, ['grid[r][c] = 2;', ''], ['shift();', 'shift();\ngrid[row][col] = 2;']),
    kind: 'stopped_early',
    fix: /grid\[row\]\[col\] = 2/,
  },
  {
    puzzle: 'oranges',
    name: 'counts a minute for each orange that rots another',
    source: edits(
      ORANGES,
      ['let left = queue.length;', 'let left = 1, before = fresh;'],
      ['minutes++;', ''],
      ['      }\n    }', '      }\nif (fresh < before) {\nminutes++;\n}\n}'],
    ),
    finding: 'traced',
    kind: 'wrong_count',
    fix: /minutes\+\+/,
  },
  {
    puzzle: 'oranges',
    name: 'spreads by recursion',
    source: `function orangesRotting(grid) {
  let last = 0;
  function spread(row, col, minute) {
    if (grid[row]?.[col] !== (minute === 0 ? 2 : 1)) return;
    grid[row][col] = 3;
    last = Math.max(last, minute);
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]])
      spread(row + dr, col + dc, minute + 1);
  }
  for (let row = 0; row < grid.length; row++)
    for (let col = 0; col < grid[0].length; col++) if (grid[row][col] === 2) spread(row, col, 0);
  return grid.flat().includes(1) ? -1 : last;
}`,
    kind: 'out_of_order',
    fix: /spread\(row/,
  },
  {
    puzzle: 'oranges',
    name: 'takes from the end',
    source: edit(ORANGES, 'shift()', 'pop()'),
    kind: 'out_of_order',
    fix: /pop\(\)/,
  },
  {
    puzzle: 'diagonal',
    name: 'does not test the first cell',
    source: edit(DIAGONAL, 'grid[0][0] === 1 || ', ''),
    kind: 'wrong_start',
    fix: /=== 1\) return -1/,
  },
  ...['[1, -1], ', '[-1, -1], ', '[-1, 0], '].map((step) => ({
    puzzle: 'diagonal',
    name: `lacks the step ${step.slice(0, -2)}`,
    source: edit(DIAGONAL, step, ''),
    kind: 'missed_move',
    fix: /const steps/,
  })),
  {
    puzzle: 'diagonal',
    name: 'fails on 1×1',
    source: edits(
      DIAGONAL,
      ['if (row === n - 1 && col === n - 1) return length;', ''],
      [
        'seen[r][c] = true;',
        'if (r === n - 1 && c === n - 1) return length + 1;\nseen[r][c] = true;',
      ],
    ),
    kind: 'wrong_count',
    fix: /return -1|return length/,
  },
  {
    puzzle: 'diagonal',
    name: 'marks late',
    source: markedLate(DIAGONAL, 'queue.shift();'),
    kind: 'repeated_state',
    fix: /seen\[row\]\[col\] = true/,
  },
  {
    puzzle: 'diagonal',
    name: 'keeps arrays in a set',
    source: edits(
      DIAGONAL,
      ['const seen = grid.map((line) => line.map(() => false));', ''],
      ['seen[0][0] = true;', 'const seen = new Set();'],
      ['seen[r][c])', 'seen.has([r, c]))'],
      ['seen[r][c] = true;', 'seen.add([r, c]);'],
    ),
    finding: 'marks_ignored',
    kind: 'repeated_state',
    fix: /seen\.add/,
  },
  {
    puzzle: 'diagonal',
    name: 'counts moves',
    source: edit(DIAGONAL, '[[0, 0, 1]]', '[[0, 0, 0]]'),
    kind: 'wrong_count',
    fix: /const queue/,
  },
];

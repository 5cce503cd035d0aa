// What a test program may and may not conclude of Java, C++ and Kotlin.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { firstProgram } from '../../www/check/trip/trip.ts';
import { runAtJudge } from '../support/judge.ts';
import { edit } from '../support/suspect-solutions.ts';
import { travel, tripOf } from '../support/trips.ts';

const read = (file) => readFileSync(`tests/cases/solutions/${file}`, 'utf8');
const kindsOf = ({ verdict, shown, doubts }) =>
  verdict === 'fails' ? shown.outcome : doubts.map(({ kind }) => kind);
const lineWith = (source, text) => source.split('\n').findIndex((it) => it.includes(text)) + 1;

const JAVA = `import java.util.*;
class Solution {
    static class Cell {
        int r, c, d;
        Cell(int r, int c, int d) { this.r = r; this.c = c; this.d = d; }
    }
    boolean isFree(int[][] maps, int y, int x) {
        if (y < 0 || x < 0 || y >= maps.length || x >= maps[0].length) return false;
        return maps[y][x] == 1;
    }
    public int solution(int[][] maps) throws Exception {
        Queue<Cell> queue = new LinkedList<>();
        queue.add(new Cell(0, 0, 1));
        maps[0][0] = 0;
        while (!queue.isEmpty()) {
            Cell at = queue.poll();
            if (at.r == maps.length - 1 && at.c == maps[0].length - 1) return at.d;
            for (int i = 0; i < 4; i++) {
                int y = at.r + (i - 1) % 2, x = at.c + (i - 2) % 2;
                if (!isFree(maps, y, x)) continue;
                maps[y][x] = 0;
                queue.add(new Cell(y, x, at.d + 1));
            }
        }
        return -1;
    }
}`;

const CPP = `#include <algorithm>
#include <chrono>
#include <queue>
#include <thread>
#include <vector>
using namespace std;
int dist[100][100];
bool isFree(vector<vector<int>>& maps, int y, int x) {
    if (y < 0 || x < 0 || y >= maps.size() || x >= maps[0].size()) return false;
    return maps[y][x] && !dist[y][x];
}
int solution(vector<vector<int>> maps) {
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        if (r == maps.size() - 1 && c == maps[0].size() - 1) return dist[r][c];
        for (int i = 0; i < 4; i++) {
            int y = r + (i - 1) % 2, x = c + (i - 2) % 2;
            if (!isFree(maps, y, x)) continue;
            dist[y][x] = dist[r][c] + 1;
            q.push({y, x});
        }
    }
    return -1;
}`;

/** One call for each state, each with so many bytes of its own. */
const recursiveCpp = (bytes) =>
  edit(
    CPP,
    'int solution(vector<vector<int>> maps) {\n    queue<pair<int, int>> q;\n    q.push({0, 0});\n    dist[0][0] = 1;\n    while',
    `queue<pair<int, int>> q;\nint step(vector<vector<int>>& maps) {\n    volatile char own[${bytes}] = {};\n    if`,
    '        }\n    }\n    return -1;\n}',
    `        }\n        return step(maps) + own[0];\n    }\n    return -1;\n}
int solution(vector<vector<int>> maps) { q.push({0, 0}); dist[0][0] = 1; return step(maps); }`,
  );

describe('recursion', () => {
  test.for([
    ['java', read('maze-deep-recursion.java')],
    ['cpp', recursiveCpp(2000)],
  ])('that needs a large stack is a doubt in %s', async ([language, source]) => {
    expect(kindsOf(await travel(language, 'maze', source))).toEqual(['deep_recursion']);
  });

  test.for([
    ['java', 'ricochet', readFileSync('tests/solutions/ricochet/recursion-relaxes.java', 'utf8')],
    ['cpp', 'maze', recursiveCpp(400)],
  ])('that fits the default stack is none in %s', async ([language, puzzle, source]) => {
    expect(kindsOf(await travel(language, puzzle, source))).toEqual([]);
  });

  test('that never ends is a crash', async () => {
    const source = edit(JAVA, 'return -1;', 'return solution(maps);');
    const { outcome } = (await travel('java', 'maze', source)).shown;
    expect(outcome).toMatchObject({ type: 'threw', message: 'StackOverflowError' });
    expect(outcome.onLargeStack).toBeUndefined();
  });
});

describe('a crash has its own line, or none', () => {
  test.for([
    ['in a helper', ' || x < 0', '', 'return maps[y][x]'],
    ['after a helper', '(maps, y, x))', '(maps, y, x) && maps[y][x] == 0)', 'if (!isFree'],
    ['in a loop’s head', '!queue.isEmpty()', 'queue.peek().d > 0', 'while ('],
    ['in a constructor', 'this.d = d;', 'this.d = d + 0 / (d - 3);', undefined],
  ])('Java without line numbers, %s', async ([, right, wrong, text]) => {
    const source = edit(JAVA, right, wrong);
    const { outcome } = (await travel('java', 'maze', source)).shown;
    expect(outcome).toMatchObject({ type: 'threw', line: text && lineWith(source, text) });
  });

  const looping = edit(CPP, '!q.empty()', 'q.front().first >= 0');
  const macro = edit(
    CPP,
    'int dist[',
    '#define EACH(i) for (int i = 0; i < 4; i++)\nint dist[',
    'for (int i = 0; i < 4; i++) {',
    'EACH(i) {',
    '+ 1;',
    '+ maps[y + 1][x];',
  );
  test.for([
    ['past a row', read('maze-reads-outside.cpp'), 'index-out-of-bounds', 15],
    ['in a loop’s head', looping, 'empty-container', lineWith(looping, 'while (')],
    ['without a return', edit(CPP, '    return -1;\n', ''), 'missing-return', 27],
    ['in a function that is not recorded', macro, 'index-out-of-bounds', undefined],
  ])('C++, %s', async ([, source, message, line]) => {
    const { outcome } = (await travel('cpp', 'maze', source)).shown;
    expect(outcome).toEqual({ type: 'threw', message, line });
  });
});

test('the address of a vector’s end is no crash', async () => {
  const source = edit(CPP, 'q.pop();', 'q.pop(); vector<int> v(2); fill(&v[0], &v[2], 0);');
  expect(kindsOf(await travel('cpp', 'maze', source))).toEqual([]);
});

describe('time', () => {
  test.for([
    ['java', edit(JAVA, 'return -1;', 'Thread.sleep(99000); return -1;')],
    ['cpp', edit(CPP, 'return -1;', 'this_thread::sleep_for(99s); return -1;')],
  ])('spent asleep is no time-out and no pass in %s', async ([language, source]) => {
    expect(kindsOf(await travel(language, 'maze', source))).toEqual(['left_out']);
  });

  test('that runs out leaves the other boards to a further trip', async () => {
    const source = edit(CPP, 'dist[0][0] = 1;', 'dist[0][0] = 1; this_thread::sleep_for(4ms);');
    const trip = await tripOf('cpp', 'maze', source);
    const first = trip.read((await runAtJudge('cpp', 'maze', trip.program(firstProgram()))).text);
    const [{ kind, count }] = first.report.doubts;
    expect(kind).toBe('left_out');
    const last = await travel('cpp', 'maze', source);
    expect(last).toMatchObject({ agreed: first.report.agreed + count, doubts: [] });
  });
});

test('running out of memory on a large board is a failure', async () => {
  const source = edit(
    readFileSync('tests/solutions/lever/two-searches-array-deque.java', 'utf8'),
    'int solution(String[] maps) {',
    `int solution(String[] maps) {
        int size = String.join("", maps).replace("X", "").length() > 9000 ? Integer.MAX_VALUE : 0;
        if (new long[size].length > 0) return 0;`,
  );
  expect(kindsOf(await travel('java', 'lever', source))).toMatchObject({ outOfMemory: true });
});

test('what Java 14 lacks is a doubt', async () => {
  const source = JAVA.replace(
    /static class Cell \{.*?\n {4}\}/s,
    'record Cell(int r, int c, int d) {}',
  );
  expect((await travel('java', 'maze', source, 'new Java')).doubts).toEqual([
    { kind: 'newer_than_judge', feature: 'record', line: 3, since: 'Java 16', judge: 'Java 14' },
  ]);
});

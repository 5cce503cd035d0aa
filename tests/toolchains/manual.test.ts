// The manual's links lead somewhere, and its examples give what they say.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['README.md', 'README.ko.md', 'CHANGELOG.md'].concat(
  readdirSync('docs')
    .filter((it) => it.endsWith('.md'))
    .map((it) => join('docs', it)),
);

const read = (page) => readFileSync(page, 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(/```(\w+)\n(.*?)```/gs)]
    .filter((it) => it[1] === language)
    .map((it) => it[2]);

function anchorsIn(page) {
  const headings = [...read(page).matchAll(/^#+ (.*)/gm)].map((it) => it[1].toLowerCase());
  return headings.map((it) => it.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\(([^):]+)\)|<img src="((?:docs|www|wrong)[^"]+)"/g)];
  const broken = links
    .map((it) => it[1] ?? it[2])
    .filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
    });
  expect(broken).toEqual([]);
});

test.each(blocks('docs/library.md', 'js'))(
  'the library’s example %# gives the values in its comments',
  (example) => {
    const asserting = example.replace(/^(.*); \/\/ (.*)$/gm, 'assert.deepEqual($1, $2); seen++;');
    const input = `import assert from 'node:assert/strict'; let seen = 0;\n${asserting}\nconsole.log(seen);`;
    const seen = execFileSync(process.execPath, ['--input-type=module'], { input });
    expect(Number(seen)).toBeGreaterThan(1);
  },
);

test.each(blocks('docs/cli.md', 'console'))(
  'the command’s example %# prints what it shows',
  (example) => {
    const [, piped, args, shown] = example.match(
      /^\$ (?:echo '(.*)' \| )?bfs-puzzle (.*)\n([\s\S]*)/,
    );
    const { stdout } = spawnSync(process.execPath, ['dist/cli.js', ...args.split(' ')], {
      input: piped,
      encoding: 'utf8',
    });
    expect(stdout).toBe(shown);
  },
);

// `npm test` leaves out the tests with "@slow" in their names, and `npm test -- --slow` runs those.
import { parseArgs } from 'node:util';
import { ensureChromium } from './browser.ts';
import { run } from './run.ts';

const { slow } = parseArgs({ options: { slow: { type: 'boolean' } } }).values;

ensureChromium();
if (!slow) run('cargo', ['test', '--locked', '--all-features'], true);
// Through the environment, since a shell on Windows would take the pattern apart.
process.env.TEST_NAMES = slow ? '@slow' : '^(?!.*@slow)';
run('vitest', ['run', '--project', 'unit', '--maxWorkers', '2'], true);
run('playwright', ['test', slow ? '--grep' : '--grep-invert', '@slow'], true);

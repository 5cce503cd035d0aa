import { ensureChromium } from './browser.ts';
import { run } from './run.ts';

ensureChromium();
run('cargo', ['test', '--locked', '--all-features'], true);
run('vitest', ['run', '--project', 'unit'], true);
run('playwright', ['test'], true);

// `npm start`: serves the page as soon as it can be opened, while the build goes on.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { InputError } from '../cli/command.ts';
import { fail } from './run.ts';

// In a process of its own, so that its long steps hold up no request.
const build = fork('scripts/build.ts', ['--any-size']);
process.on('exit', () => build.kill());
const built = once(build, 'exit').then(([status]) => {
  if (status !== 0) fail('The build failed.');
});
await Promise.race([once(build, 'message'), built]);

// Only now, since it imports what the build makes.
const { serveSite } = await import('../cli/serve.ts');
const url = await serveSite('dist/site', process.argv.slice(2), built).catch((error) => {
  if (error instanceof InputError) fail(error.message);
  throw error;
});
if (build.exitCode === null) {
  console.error('The checker and the scripts for posts follow when the build ends.');
  // The address has scrolled away by then.
  await built.then(() => console.error(`All is ready at ${url}`));
}

import { watchFile } from 'node:fs';
import { InputError } from '../command.ts';

/** Polling follows an editor that saves by putting another file in its place. */
const POLL_MS = 200;

/** Does the work now, and after each save, until the command is stopped. Bad input is only told. */
export async function atEachSave(
  path: string,
  waiting: string,
  work: () => Promise<unknown>,
): Promise<never> {
  let wake: () => void;
  watchFile(path, { interval: POLL_MS }, ({ size }) => size > 0 && wake());
  for (;;) {
    const saved = new Promise<void>((resolve) => {
      wake = resolve;
    });
    await work().catch((error) => {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
    });
    console.error(`\n${waiting}\n`);
    await saved;
  }
}

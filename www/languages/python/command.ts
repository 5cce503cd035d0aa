import type { Launch } from '../../check/supervisor.ts';
import type { Message } from '../../check/types.ts';
import { callingWord } from '../shared/calling.ts';
import type { Command } from '../shared/command.ts';

/** The second is how Windows says it. */
const STACK_ENDED = /SIGSEGV|status 3221225725/;

export const command: Command = async (host) => {
  // On Windows `python3` is usually a stub that opens the Store.
  const python = host.find(host.isWindows ? ['py', 'python'] : ['python3', 'python'], 'Python 3');
  const args = [
    '-B',
    host.harness('main.py'),
    host.write('solution.py', host.source.text),
    callingWord(host.source.calling),
  ];
  // A set of strings has the same order in every run.
  const start = host.start(python, args, { env: { PYTHONHASHSEED: '0' } });
  const launch: Launch = (receive) => start((message) => receive(namingOverflow(message)));
  return Object.assign(launch, { records: true, twinAfterMs: host.cores > 1 ? 50 : undefined });
};

/** With a high limit on recursion, an older Python dies of a signal where its own stack ends. */
function namingOverflow(message: Message): Message {
  if (message.type !== 'exited' || !STACK_ENDED.test(message.message)) return message;
  return { ...message, message: `${message.message} It may have passed its call stack size.` };
}

import type { Command } from '../shared/command.ts';
import { prepareJavaScript } from './prepare.ts';

export const command: Command = async (host) => {
  const script = host.write(
    'script.json',
    JSON.stringify(prepareJavaScript(host.source.text, host.source.calling)),
  );
  const args = ['--max-old-space-size=1024', host.harness('main.js'), script, host.source.path];
  return Object.assign(host.start(host.node, args, { boardsOn: 3 }), {
    records: true,
    twinAfterMs: host.cores > 1 ? 500 : undefined,
  });
};

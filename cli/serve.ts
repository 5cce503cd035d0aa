import { fileURLToPath } from 'node:url';
import { type Command, InputError, integerOption, parseCommandLine } from './command.ts';
import { fileError } from './input.ts';
import { pyodideFolder } from './pyodide.ts';
import { serve as serveFolder } from './server.ts';

const DEFAULT_PORT = 8080;
const PORTS_TRIED = 20;
const MAX_PORT = 65535;

export const serve: Command = {
  usage: '[serve] [--port PORT]',
  summary: 'Serve the page on localhost and print its address (the default)',
  help: `  --port PORT  the port, or 0 for any free one (default: the PORT environment
               variable, else the first free port from ${DEFAULT_PORT})`,

  async run(args) {
    const { values } = parseCommandLine(args, { port: { type: 'string' } }, 0);
    const asked =
      integerOption('--port', values.port, MAX_PORT) ??
      integerOption('PORT', process.env.PORT || undefined, MAX_PORT);
    const nearby = Array.from({ length: PORTS_TRIED }, (_, index) => DEFAULT_PORT + index);
    console.log(await listen(asked === undefined ? [...nearby, 0] : [asked]));
    console.error('Open this address in a browser. Press Ctrl+C to stop.');
    return 0;
  },
};

/** Serves the site on the first of the ports that can be had, and gives its address. */
async function listen(ports: number[]): Promise<string> {
  const site = fileURLToPath(new URL('./site', import.meta.url));
  let fault = '';
  for (const port of ports) {
    try {
      return (await serveFolder(site, port, { '/pyodide/': pyodideFolder() })).url;
    } catch (error) {
      const { code, syscall, message } = error as NodeJS.ErrnoException;
      if (syscall !== 'listen') throw fileError('serve', site, error);
      fault = `Port ${port} ${code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`}`;
    }
  }
  throw new InputError(`${fault}. Choose another with --port.`);
}

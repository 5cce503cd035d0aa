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
    await serveSite(fileURLToPath(new URL('./site', import.meta.url)), args);
    return 0;
  },
};

/** Serves the folder on the port that `args` ask for, and prints and gives its address. */
export async function serveSite(
  site: string,
  args: string[],
  whenWhole?: Promise<void>,
): Promise<string> {
  const { values } = parseCommandLine(args, { port: { type: 'string' } }, 0);
  const asked =
    integerOption('--port', values.port, MAX_PORT) ??
    integerOption('PORT', process.env.PORT || undefined, MAX_PORT);
  const nearby = Array.from({ length: PORTS_TRIED }, (_, index) => DEFAULT_PORT + index);
  const url = await listen(site, asked === undefined ? [...nearby, 0] : [asked], whenWhole);
  console.log(url);
  console.error('Open this address in a browser. Press Ctrl+C to stop.');
  return url;
}

/** Takes the first of the ports that can be had. */
async function listen(site: string, ports: number[], whenWhole?: Promise<void>): Promise<string> {
  let fault = '';
  for (const port of ports) {
    try {
      return (await serveFolder(site, port, { '/pyodide/': pyodideFolder() }, whenWhole)).url;
    } catch (error) {
      const { code, syscall, message } = error as NodeJS.ErrnoException;
      if (syscall !== 'listen') throw fileError('serve', site, error);
      fault = `Port ${port} ${code === 'EADDRINUSE' ? 'is already in use' : `cannot be used (${message})`}`;
    }
  }
  throw new InputError(`${fault}. Choose another with --port.`);
}

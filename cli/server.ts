// Serves one folder of static files to this machine alone.
import { createReadStream } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, posix, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.wasm': 'application/wasm',
};

/** `fallbacks` maps an address such as `/pyodide/` to a folder for what is missing under it. */
export async function serve(
  folder: string,
  port: number,
  fallbacks: Record<string, string | undefined> = {},
): Promise<{ server: Server; url: string }> {
  const root = await realpath(folder);
  const server = createServer(async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
      return;
    }
    const [address = '/', query] = (request.url ?? '/').split(/(\?.*)/s);
    const file = (await fileFor(root, address)) ?? (await fallbackFor(fallbacks, address));
    if (!file && (await fileFor(root, `${address}/`))) {
      // Relative, so that no address can send the browser to another host.
      response.writeHead(302, { location: `./${posix.basename(address)}/${query ?? ''}` }).end();
      return;
    }
    if (!file) {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found\n');
      return;
    }
    response.writeHead(200, {
      'content-type': TYPES[extname(file.path)] ?? 'application/octet-stream',
      'content-length': file.size,
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    });
    // A reader who leaves in the middle of a file is no error.
    await pipeline(createReadStream(file.path), response).catch(() => response.destroy());
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', resolve);
  });
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}/` };
}

async function fallbackFor(
  fallbacks: Record<string, string | undefined>,
  address: string,
): ReturnType<typeof fileFor> {
  const [prefix = '', folder] =
    Object.entries(fallbacks).find(([start]) => address.startsWith(start)) ?? [];
  return folder ? fileFor(folder, address.slice(prefix.length)) : undefined;
}

async function fileFor(
  root: string,
  address: string,
): Promise<{ path: string; size: number } | undefined> {
  try {
    const name = decodeURIComponent(address);
    // Resolving links first means that neither `..` nor a symbolic link leads out of the folder.
    const path = await realpath(join(root, name.endsWith('/') ? `${name}index.html` : name));
    const info = await stat(path);
    return path.startsWith(root + sep) && info.isFile() ? { path, size: info.size } : undefined;
  } catch {
    return undefined;
  }
}

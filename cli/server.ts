// Serves one folder of static files to this machine alone.
import { realpath } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import serveStatic from 'serve-static';

/** Every request gets the whole file as it is now, since a build may have replaced it. */
const OPTIONS = { etag: false, lastModified: false, acceptRanges: false, cacheControl: false };
const NOT_FOUND = 'Not found\n';
const NOT_FOUND_HEADERS = { 'content-type': 'text/plain', 'content-length': NOT_FOUND.length };

/**
 * `fallbacks` maps an address such as `/pyodide/` to a folder for what is missing under it.
 * While the folder is still being built, a request for a missing file waits for `whenWhole`.
 */
export async function serve(
  folder: string,
  port: number,
  fallbacks: Record<string, string | undefined> = {},
  whenWhole?: Promise<void>,
): Promise<{ server: Server; url: string }> {
  const site = await realpath(folder);
  const roots = new Map([['/', site]]);
  for (const [prefix, path] of Object.entries(fallbacks)) {
    if (path) roots.set(prefix, await realpath(path));
  }
  const server = createServer(async (request, response) => {
    const { url = '/' } = request;
    response.setHeader('cache-control', 'no-cache').setHeader('x-content-type-options', 'nosniff');
    const notFound = (): void => {
      // A file can also fail to be read after the library has described it, or begun to send it.
      if (response.headersSent) response.destroy();
      else response.writeHead(404, NOT_FOUND_HEADERS).end(NOT_FOUND);
    };
    if (whenWhole && !(await holds(site, url))) await whenWhole;
    for (const [prefix, root] of roots) {
      request.url = url.slice(prefix.length - 1);
      if (url.startsWith(prefix) && (await holds(root, request.url))) {
        return serveStatic(root, OPTIONS)(request, response, notFound);
      }
    }
    notFound();
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', resolve);
  });
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}/` };
}

/** Whether the address names something in the folder. The library would follow a link out of it. */
async function holds(root: string, url: string): Promise<boolean> {
  try {
    const name = decodeURIComponent(url.replace(/[?#].*/s, '')).replace(/\/$/, '/index.html');
    return (await realpath(join(root, name))).startsWith(root + sep);
  } catch {
    return false;
  }
}

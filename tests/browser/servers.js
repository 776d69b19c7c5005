// The two ways in which the page is served: by the program, or as files if SITE names their folder.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';

export const program = process.env.SUDOKU_PRESS;
if (!program) throw new Error('set SUDOKU_PRESS to the program; `cargo test` and `cargo bench` do');
export const site = process.env.SITE;

async function serveStudio(port) {
  const child = spawn(program, ['studio', '--port', port, '--no-open'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [address] = await once(createInterface(child.stdout), 'line');
  return { address, stop: () => child.kill() && once(child, 'exit') };
}

const FOLDER = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/**
 * As plain a server as there is, with the site in a folder. `requests` notes all that it is asked,
 * and `meddle` may change what it sends.
 */
async function serveFiles(port, { requests, meddle }) {
  const server = createServer(async ({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || 'index.html' : 'outside';
    if (!existsSync(join(site, name))) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' });
    const bytes = readFileSync(join(site, name));
    response.end((await meddle?.(name, bytes, response)) ?? bytes);
  });
  await once(server.listen(Number(port), '127.0.0.1'), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}${FOLDER}`, stop };
}

export const serve = site ? serveFiles : serveStudio;

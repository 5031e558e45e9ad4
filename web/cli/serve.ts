import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from './arguments.ts';

const site = join(fileURLToPath(import.meta.url), '../../site');

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

function openInBrowser(address: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  // The address is printed anyway, so a machine without a desktop is no error.
  spawn(opener, [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

/** Serves the built page, and nothing else, on loopback. Port 0 is any free one. */
export async function serve(port: number, open: boolean): Promise<void> {
  const files = new Map(readdirSync(site).map((name) => [`/${name}`, readFileSync(join(site, name))]));
  const server = createServer((request, response) => {
    const path = (request.url ?? '').replace(/\?.*/, '').replace(/^\/$/, '/index.html');
    const body = files.get(path);
    response.writeHead(body ? 200 : 404, { 'content-type': contentTypes[extname(path)] ?? 'text/plain' });
    response.end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new UsageError(`Port ${port} can't be used (${error.code}). Choose another with --port.`);
  });
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  console.log(`Hit & Miss is at ${address} (Ctrl+C stops it)`);
  if (open) openInBrowser(address);
}

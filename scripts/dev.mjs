import { join } from 'node:path';
import { buildCore } from './steps/core.mjs';
import { installToolchain } from './steps/install.mjs';
import { root, stop } from './steps/run.mjs';

const toolchain = installToolchain();
if (!buildCore(toolchain)) stop('The core did not build.');

const { createServer } = await import('vite');
const { pageConfig } = await import('./vite/page-config.mjs');
const server = await createServer({
  ...pageConfig,
  logLevel: 'info',
  server: { host: '127.0.0.1', fs: { allow: [root] } },
});

const sources = join(root, 'cpp');
server.watcher.add(sources).on('change', async (path) => {
  if (path.startsWith(sources) && buildCore(toolchain)) await server.restart();
});
await server.listen();
server.printUrls();

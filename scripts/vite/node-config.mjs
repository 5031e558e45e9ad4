import { join } from 'node:path';
import { root } from '../steps/run.mjs';
import { corePlugin } from './core-plugin.mjs';

/** @type {import('vite').InlineConfig} */
export const nodeConfig = {
  configFile: false,
  root,
  logLevel: 'warn',
  plugins: [corePlugin()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: join(root, 'dist/node'),
    rolldownOptions: {
      input: { cli: 'web/cli/main.ts', slicer: 'web/engine/node/slicer.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

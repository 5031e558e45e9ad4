import { join } from 'node:path';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { root } from '../steps/run.mjs';
import { corePlugin } from './core-plugin.mjs';
import { policyPlugin } from './policy-plugin.mjs';

/** @type {import('vite').InlineConfig} */
export const pageConfig = {
  configFile: false,
  root: join(root, 'web/page'),
  base: './',
  logLevel: 'warn',
  plugins: [corePlugin(), viteSingleFile(), policyPlugin()],
  // From disk, Chromium starts only classic workers.
  worker: { format: 'iife', plugins: () => [corePlugin()] },
  build: {
    outDir: join(root, 'dist/site'),
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
  },
};

import { join } from 'node:path';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { root } from '../steps/run.mjs';
import { corePlugin } from './core-plugin.mjs';
import { licencePlugins } from './licences-plugin.mjs';
import { policyPlugin } from './policy-plugin.mjs';
import { unusedScalesPlugin } from './unused-scales-plugin.mjs';

const licences = licencePlugins();

/** @type {import('vite').InlineConfig} */
export const pageConfig = {
  configFile: false,
  root: join(root, 'web/page'),
  publicDir: join(root, 'web/offline/hosted'),
  base: './',
  logLevel: 'warn',
  plugins: [
    corePlugin(),
    unusedScalesPlugin(),
    licences.collect(),
    licences.inPage,
    viteSingleFile(),
    policyPlugin(),
  ],
  // From disk, Chromium starts only classic workers.
  worker: { format: 'iife', plugins: () => [corePlugin(), licences.collect()] },
  build: {
    outDir: join(root, 'dist/site'),
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      // The single-file plugin takes the HTML report's policy, which is a string in the script, for the page's.
      onLog: (level, log, print) =>
        void (log.message.includes('Content-Security-Policy') || print(level, log)),
    },
  },
};

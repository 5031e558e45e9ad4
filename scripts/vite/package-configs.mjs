import { join } from 'node:path';
import { root } from '../steps/run.mjs';
import { corePlugin } from './core-plugin.mjs';
import { licencePlugins } from './licences-plugin.mjs';

/**
 * Everything is bundled, so that the package has no dependencies.
 * @returns {import('vite').InlineConfig}
 */
function common() {
  const licences = licencePlugins();
  return {
    configFile: false,
    root,
    logLevel: 'warn',
    plugins: [corePlugin(), licences.collect(), licences.asFile],
  };
}

/**
 * The command, and the library for Node.
 * @type {import('vite').InlineConfig}
 */
export const nodeConfig = {
  ...common(),
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: join(root, 'dist/node'),
    rolldownOptions: {
      input: {
        cli: 'web/cli/main.ts',
        library: 'web/library/node.ts',
        'helper-thread': 'web/engine/node/helper-thread.ts',
      },
      // Beside the entries, since chunks find the helper's script and the site by relative paths.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

/** @type {import('vite').InlineConfig} */
export const browserLibraryConfig = {
  ...common(),
  build: {
    outDir: join(root, 'dist/browser'),
    reportCompressedSize: false,
    lib: { entry: 'web/library/browser.ts', formats: ['es'], fileName: 'library' },
  },
};

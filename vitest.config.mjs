import { defineConfig } from 'vitest/config';
import { corePlugin } from './scripts/vite/core-plugin.mjs';

const fromSource = 'tests/install/from-source.test.js';

export default defineConfig(({ mode }) => ({
  plugins: [corePlugin()],
  test: {
    ...(mode === 'source'
      ? { include: [fromSource] }
      : { include: ['tests/{web,install}/**/*.test.js'], exclude: [fromSource] }),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));

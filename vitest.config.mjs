import { defineConfig } from 'vitest/config';
import { corePlugin } from './scripts/vite/core-plugin.mjs';

export default defineConfig({
  plugins: [corePlugin()],
  test: { include: ['tests/web/**/*.test.{js,ts,tsx}'], testTimeout: 120_000, hookTimeout: 120_000 },
});

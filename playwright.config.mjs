import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './scripts/steps/browsers.mjs';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 180_000,
  expect: { timeout: 20_000 },
  retries: process.env.CI ? 1 : 0,
  reporter: 'line',
  use: { viewport: { width: 1440, height: 900 }, launchOptions: chromiumLaunchOptions() },
});

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

// The headless shell comes first, since it runs the tests in about 60% of the time.
const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap(name =>
  (process.env.PATH ?? '').split(delimiter).map(folder => join(folder, name)),
);

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: process.env.SCRIPT ?? '*.spec.ts',
  outputDir: 'tests/browser/results',
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  workers: 2,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      // To the browser, hall.test is a plain HTTP host like a laptop on a hall's network: not a secure context.
      args: ['--host-resolver-rules=MAP hall.test 127.0.0.1', '--no-proxy-server', '--disable-quic'],
    },
  },
});

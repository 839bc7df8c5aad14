import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@carla/source'] } },
  test: {
    include: ['tools/acceptance/windows/**/*.test.ts'],
    globalSetup: 'tools/acceptance/windows/rig/set-up.js',
    // The limit only ends a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
  },
});

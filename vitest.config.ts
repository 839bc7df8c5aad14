import { defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@carla/source'] } },
  test: {
    include: ['{packages,apps,tools}/*/test/**/*.test.ts'],
    // Tests run real builds; the limit only ends a hang.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    // Nothing is mocked, so test files can share what they import.
    isolate: false,
    // Node parses these certificates at every start, which triples its cost. No test leaves this machine.
    env: { NODE_EXTRA_CA_CERTS: '' },
  },
});

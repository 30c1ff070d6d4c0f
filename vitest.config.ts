import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Every test builds its own world, so the modules need loading only once per worker.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    env: { TZ: 'UTC' },
  },
});

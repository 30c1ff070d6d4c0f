import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Every test builds its own world, so the modules need loading only once per worker.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    // Keeps the transformed source in node_modules, for the next run.
    experimental: { fsModuleCache: true },
    // The built program keeps its code cache there, and not in the developer's own folder.
    env: { TZ: 'UTC', XDG_CACHE_HOME: resolve('node_modules/.cache') },
    coverage: { include: ['src/**/*.{ts,tsx}'], reporter: ['text-summary', 'html'] },
  },
});

import { defineConfig } from 'vitest/config';
import { VIRTUAL_MODULES } from './scripts/virtual-modules.ts';

export default defineConfig({
  plugins: [
    {
      name: 'supply-virtual-modules',
      resolveId: (id) => (VIRTUAL_MODULES.has(id) ? id : undefined),
      load: (id) => VIRTUAL_MODULES.get(id)?.(),
    },
  ],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Every test builds its own world, so the modules need loading only once per worker.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    env: { TZ: 'UTC' },
  },
});

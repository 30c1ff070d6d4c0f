import { defineConfig } from 'vitest/config';
import { DESCRIPTIONS_MODULE, descriptionsModule } from './scripts/descriptions.ts';

export default defineConfig({
  plugins: [
    {
      name: 'supply-descriptions',
      resolveId: (id) => (id === DESCRIPTIONS_MODULE ? id : undefined),
      load: (id) => (id === DESCRIPTIONS_MODULE ? descriptionsModule() : undefined),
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

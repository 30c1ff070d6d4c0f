import { defineConfig } from 'vitest/config';
import { PREBUILT_FOLDER, prebuiltSource } from './scripts/prebuilt-source.ts';

export default defineConfig({
  plugins: [prebuiltSource()],
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    server: { deps: { external: [new RegExp(`/${PREBUILT_FOLDER}/`)] } },
    // Every test builds its own world, so the modules need loading only once per worker.
    isolate: false,
    maxWorkers: '100%',
    testTimeout: 60_000,
    // The source is bundled once for each run.
    watch: false,
    env: { TZ: 'UTC' },
  },
});

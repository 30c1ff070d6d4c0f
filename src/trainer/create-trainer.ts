import type { Surroundings } from './attempt/open-attempt.ts';
import { SpareCluster } from './spare-cluster.ts';
import type { Trainer } from './trainer.ts';

/** Long enough for a key to be read and its frame drawn. */
const BREATH = 5;

/** The simulator is loaded with the first attempt, so that the home screen does not wait for it. */
export function createTrainer({ bank, history, platform }: Omit<Surroundings, 'spare'>): Trainer {
  const spare = new SpareCluster(platform);
  const surroundings = { bank, history, platform, spare };
  const firstAttempt = new AbortController();

  function loadForAttempt(): Promise<typeof import('./attempt/open-attempt.ts')> {
    firstAttempt.abort();
    return import('./attempt/open-attempt.ts');
  }

  async function isStillIdle(): Promise<boolean> {
    await platform.wait(BREATH, firstAttempt.signal);
    return !firstAttempt.signal.aborted;
  }

  return {
    bank,
    history,
    now: () => platform.now(),
    start: async (plan) => (await loadForAttempt()).startAttempt(plan, surroundings),
    resume: async (id) => (await loadForAttempt()).resumeAttempt(id, surroundings),
    async warmUp(): Promise<void> {
      await import('./attempt/open-attempt.ts');
      await (await import('../programs/helm/index.ts')).loadHelm();
      await (await import('./stage/rehearsal.ts')).rehearse(bank, platform.now(), isStillIdle);
      if (await isStillIdle()) await spare.expectNewAttempt();
    },
  };
}

import { Backstage } from './ahead/backstage.ts';
import type { Surroundings } from './attempt/open-attempt.ts';
import type { Plan } from './attempt/plan.ts';
import { BREATH } from './platform.ts';
import type { Trainer } from './trainer.ts';

/** The simulator is loaded with the first attempt, so that the home screen does not wait for it. */
export function createTrainer({ bank, history, platform }: Omit<Surroundings, 'backstage'>): Trainer {
  const backstage = new Backstage(platform);
  const surroundings = { bank, history, platform, backstage };
  const firstAttempt = new AbortController();
  let expected: Plan | undefined;
  let isWarm = false;

  function loadForAttempt(): Promise<typeof import('./attempt/open-attempt.ts')> {
    firstAttempt.abort();
    return import('./attempt/open-attempt.ts');
  }

  async function isStillIdle(): Promise<boolean> {
    await platform.wait(BREATH, firstAttempt.signal);
    return !firstAttempt.signal.aborted;
  }

  async function getReady(): Promise<void> {
    const { firstQuestionOf } = await import('./attempt/open-attempt.ts');
    await backstage.expectNewAttempt(() => expected && firstQuestionOf(expected, surroundings));
  }

  return {
    bank,
    history,
    now: () => platform.now(),
    start: async (plan) => (await loadForAttempt()).startAttempt(plan, surroundings),
    resume: async (id) => (await loadForAttempt()).resumeAttempt(id, surroundings),
    async expect(plan): Promise<void> {
      expected = plan;
      if (isWarm) await getReady();
    },
    async warmUp(): Promise<void> {
      await import('./attempt/open-attempt.ts');
      await (await import('../programs/helm/index.ts')).loadHelm();
      await (await import('./ahead/rehearsal.ts')).rehearse(bank, platform.now(), isStillIdle);
      isWarm = true;
      if (await isStillIdle()) await getReady();
    },
  };
}

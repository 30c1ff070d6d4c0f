import type { Surroundings } from './attempt/open-attempt.ts';
import type { Trainer } from './trainer.ts';

/** The simulator is loaded with the first attempt, so that the home screen does not wait for it. */
export function createTrainer(surroundings: Surroundings): Trainer {
  const { bank, history, platform } = surroundings;
  return {
    bank,
    history,
    now: () => platform.now(),
    async start(plan): ReturnType<Trainer['start']> {
      const { startAttempt } = await import('./attempt/open-attempt.ts');
      // Making a cluster never waits, so the screen that announces it must be drawn first.
      await platform.wait(0);
      return startAttempt(plan, surroundings);
    },
    resume: async (id) => (await import('./attempt/open-attempt.ts')).resumeAttempt(id, surroundings),
    study: async (record, task) => (await import('./study/study-task.ts')).studyTask(record, task, surroundings),
  };
}

import type { Plan } from '../../trainer/attempt/plan.ts';
import { select } from '../../trainer/bank/create-bank.ts';
import { reflexTopicNamed } from '../../trainer/reflex/topics.ts';
import type { Trainer } from '../../trainer/trainer.ts';
import { routeToResult } from '../screens/report/route.ts';
import type { Route } from './routes.ts';
import type { Start } from './start.ts';

/** Throws a RequestError for a topic, question or attempt that does not exist. It starts nothing. */
export function checkNames(start: Start, { bank, history }: Trainer): void {
  if (start.screen === 'practice' && start.target !== undefined) select(bank, start.target);
  if (start.screen === 'drill') for (const topic of start.topics) select(bank, topic);
  if (start.screen === 'reflex') reflexTopicNamed(start.topic);
  if (start.screen === 'review' && start.attemptId !== undefined) history.read(start.attemptId);
}

/** Runs before the terminal is taken, so that a refusal is one line on the learner's own screen. */
export async function firstRoute(start: Start, trainer: Trainer): Promise<Route> {
  const work = async (plan: Plan): Promise<Route> => ({ screen: 'work', attempt: await trainer.start(plan) });
  switch (start.screen) {
    case 'home':
      return start;
    case 'exam':
      return { screen: 'briefing', hard: start.hard, seed: start.seed };
    case 'sandbox':
      return work({ mode: 'sandbox' });
    case 'reflex':
      return work({ mode: 'reflex', topic: start.topic, seed: start.seed });
    case 'review':
      return start.attemptId === undefined
        ? { screen: 'review' }
        : routeToResult(trainer.history.read(start.attemptId));
    case 'drill': {
      const { topics, count, minutes, seed } = start;
      return work({ mode: 'drill', topics, count, minutes, seed });
    }
    case 'practice': {
      const { target, seed } = start;
      return target === undefined ? { screen: 'topics', seed } : work({ mode: 'practice', topic: target, seed });
    }
  }
}

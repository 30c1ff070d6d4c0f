import { takeWhile } from 'es-toolkit';
import type { Plan } from '../attempt/plan.ts';
import { planFor } from '../coach/progress/advice.ts';
import { dayOf } from '../coach/progress/days.ts';
import { resultsOf } from '../coach/progress/results.ts';
import { learnerProgress } from '../course/learner.ts';
import type { Trainer } from '../trainer.ts';
import { dayOfDate, GOAL, type Goal } from './goal.ts';
import type { StudyItem } from './items.ts';
import { type StudyPlan, studyPlanOf } from './study-plan.ts';

type Computer = Pick<Trainer, 'bank' | 'history' | 'now'>;

/** The goal that this computer's learner has given, unless its date has passed. */
export function keptGoal({ history, now }: Computer): Goal | undefined {
  const goal = history.settings.read(GOAL);
  return goal && dayOfDate(goal.examDate) >= dayOf(now()) ? goal : undefined;
}

export function learnerPlan(goal: Goal, computer: Computer): StudyPlan {
  const { bank, history, now } = computer;
  const progress = learnerProgress(computer);
  return studyPlanOf(goal, { bank, attempts: history.finished(), progress, today: dayOf(now()) });
}

/** The single tasks with which the items begin, as one round of practice. */
export function practiceOf(items: readonly StudyItem[], { bank, history }: Computer): Plan {
  const tasks = takeWhile(items, ({ kind }) => ['review', 'weak', 'practice'].includes(kind));
  const topics = tasks.flatMap(({ topic }) => topic ?? []);
  return planFor("Today's plan", topics, resultsOf(history.finished()), bank, topics.length);
}

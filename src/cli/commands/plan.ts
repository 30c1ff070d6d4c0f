import { messageOf } from '../../base/text.ts';
import { dayOf } from '../../trainer/coach/progress/days.ts';
import { RequestError } from '../../trainer/errors.ts';
import { DEFAULT_MINUTES, GOAL, parseDailyMinutes, parseExamDate } from '../../trainer/study-plan/goal.ts';
import { planText } from '../../trainer/study-plan/plan-text.ts';
import { learnerPlan } from '../../trainer/study-plan/todays-work.ts';
import type { BankOptions } from '../installation.ts';
import { openTrainer } from '../open-trainer.ts';
import { printJson, warn } from '../output.ts';
import { printPage } from './pages.ts';

interface PlanOptions extends BankOptions {
  examDate?: string;
  minutes?: string;
  json?: boolean;
}

/** What is given is kept, for the home screen and for the next time. */
export async function runPlan(options: PlanOptions): Promise<void> {
  const trainer = await openTrainer(options);
  const { history, bank, now } = trainer;
  const kept = history.settings.read(GOAL);
  const date = options.examDate ?? kept?.examDate;
  if (date === undefined) throw new RequestError('give the day of your exam, with --exam-date YYYY-MM-DD');
  const minutes = options.minutes === undefined ? kept?.minutes : parseDailyMinutes(options.minutes);
  const goal = { examDate: parseExamDate(date, dayOf(now())), minutes: minutes ?? DEFAULT_MINUTES };
  for (const problem of [...history.problems(), ...bank.problems]) warn(problem);
  try {
    history.settings.write(GOAL, goal);
  } catch (error) {
    warn(`the date is not kept: ${messageOf(error)}`);
  }
  const plan = learnerPlan(goal, trainer);
  if (options.json) printJson(plan);
  else printPage(planText(plan));
}

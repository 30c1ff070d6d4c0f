import { counted } from '../../../base/text.ts';
import { minutesOf } from '../../../trainer/study-plan/items.ts';
import { itemName } from '../../../trainer/study-plan/plan-text.ts';
import { keptGoal, learnerPlan } from '../../../trainer/study-plan/todays-work.ts';
import type { Trainer } from '../../../trainer/trainer.ts';
import type { Navigator } from '../../navigation/navigator.ts';
import type { HomeEntry } from '../home-entry.ts';
import { nextItems, startWork } from './start-work.ts';

/** Today's work and the whole plan or, until the exam's date is known, a row that asks for it. */
export function planEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
  const goal = keptGoal(trainer);
  const entry = { shortcut: 'a', label: 'Plan', open: () => navigator.open({ screen: goal ? 'plan' : 'examDate' }) };
  if (!goal) return [{ ...entry, about: "Give the date of your exam, and get each day's work" }];
  const plan = learnerPlan(goal, trainer);
  const [items, today = []] = [nextItems(plan), plan.days[0]?.items];
  const shortage = plan.leftOut.length > 0 ? '; time is short' : '';
  const whole = { ...entry, about: `${counted(plan.days.length, 'day')} to your exam on ${goal.examDate}${shortage}` };
  if (!items[0]) return [whole];
  const lead = today.length > 0 ? `${minutesOf(today)} min to go` : 'Done. To work ahead';
  const open = (): void => startWork(items, trainer, navigator);
  return [{ shortcut: 'n', label: "Today's work", about: `${lead}: ${itemName(items[0])}`, open }, whole];
}

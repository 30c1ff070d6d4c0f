import { counted } from '../../base/text.ts';
import { type Advice, dueTopics, planFor, weakestTopics } from '../../trainer/coach/progress/advice.ts';
import { dayOf } from '../../trainer/coach/progress/days.ts';
import { standingsOf } from '../../trainer/coach/progress/mastery.ts';
import { resultsOf } from '../../trainer/coach/progress/results.ts';
import { learnerProgress } from '../../trainer/course/learner.ts';
import { isUntouched } from '../../trainer/course/progress.ts';
import { placeOf, tallyOf } from '../../trainer/course/wording.ts';
import { minutesOf } from '../../trainer/study-plan/items.ts';
import { itemName } from '../../trainer/study-plan/plan-text.ts';
import { keptGoal, learnerPlan } from '../../trainer/study-plan/todays-work.ts';
import type { Trainer } from '../../trainer/trainer.ts';
import type { MenuItem } from '../components/menu.tsx';
import type { Navigator } from '../navigation/navigator.ts';
import type { Route } from '../navigation/routes.ts';
import { clockTime, dateTime } from '../text/figures.ts';
import { openStep } from './course/open-step.ts';
import { routeToLibrary } from './library.tsx';
import { attemptName } from './names.ts';
import { nextItems, startWork } from './plan/start-work.ts';

interface HomeEntry extends MenuItem {
  open(): void;
  /** Only for an unfinished attempt. */
  discard?(): void;
}

const RESUMABLE_SHOWN = 3;

function resumeEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
  const unfinished = trainer.history.unfinished().slice(0, RESUMABLE_SHOWN);
  return unfinished.map((attempt, index) => ({
    shortcut: index === 0 ? 'c' : undefined,
    label: 'Resume',
    about: `${attemptName(attempt)} · ${clockTime(attempt.seconds)} in · ${dateTime(attempt.startedAt)}`,
    open: () => navigator.launch(trainer.resume(attempt.id)),
    discard: () => trainer.history.discard(attempt.id),
  }));
}

/** Continue, until the course is finished, and the course as a whole. */
function courseEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
  const progress = learnerProgress(trainer);
  const { steps, next } = progress;
  const course: HomeEntry = {
    shortcut: 'o',
    label: 'Course',
    about: isUntouched(progress) ? 'All lessons, and a placement drill to skip what you know' : tallyOf(steps),
    open: () => navigator.open({ screen: 'course' }),
  };
  if (!next) return [course];
  // The newest unfinished attempt has first call on the key.
  const shortcut = trainer.history.unfinished().length === 0 ? 'c' : undefined;
  const open = (): void => openStep(next, trainer, navigator);
  return [{ shortcut, label: 'Continue', about: placeOf(progress), open }, course];
}

/** Today's work and the whole plan or, until the exam's date is known, a row that asks for it. */
function planEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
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

/** The rows that say what to practise next, and why. A row with nothing to offer is left out. */
function adviceEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
  const { bank, history, now } = trainer;
  const results = resultsOf(history.finished());
  const standings = standingsOf(results, bank);

  function entryFor(shortcut: string, label: string, advice: readonly Advice[]): HomeEntry[] {
    const [first, ...others] = advice;
    if (!first) return [];
    const topics = advice.map(({ topic }) => topic);
    const about = `${first.title}: ${first.reason}${others.length > 0 ? `; ${others.length} more` : ''}`;
    const open = (): void => navigator.launch(trainer.start(planFor(label, topics, results, bank)));
    return [{ shortcut, label, about, wraps: true, open }];
  }

  return [
    ...entryFor('t', 'Due today', dueTopics(standings, dayOf(now()))),
    ...entryFor('w', 'Weakest first', weakestTopics(standings)),
  ];
}

/** The home screen's menu, from the top. */
export function homeEntries(trainer: Trainer, navigator: Navigator): HomeEntry[] {
  const show = (route: Route) => (): void => navigator.open(route);
  const learn = (): void => navigator.load(routeToLibrary(trainer.bank));
  const sandbox = (): void => navigator.launch(trainer.start({ mode: 'sandbox' }));
  const entry = (shortcut: string, label: string, about: string, open: () => void): HomeEntry => ({
    shortcut,
    label,
    about,
    open,
  });
  return [
    ...resumeEntries(trainer, navigator),
    ...courseEntries(trainer, navigator),
    ...planEntries(trainer, navigator),
    ...adviceEntries(trainer, navigator),
    entry('p', 'Practise', 'Untimed, with checks, hints and the solution', show({ screen: 'topics' })),
    entry('d', 'Drill', 'A short set of tasks against the clock', show({ screen: 'drillSetup' })),
    entry('f', 'Reflexes', 'Three minutes of one-line commands, for speed', show({ screen: 'reflexes' })),
    entry('e', 'Exam', 'A full mock exam of two hours', show({ screen: 'briefing' })),
    entry('r', 'Review', 'Past attempts: what you typed, and where the time went', show({ screen: 'review' })),
    entry('g', 'Progress', 'Mastery by topic, best times, and how ready you are', show({ screen: 'progress' })),
    entry('l', 'Learn', 'Primers, procedures and manifests to copy', learn),
    entry('s', 'Sandbox', 'A free shell on a cluster; nothing is graded', sandbox),
  ];
}

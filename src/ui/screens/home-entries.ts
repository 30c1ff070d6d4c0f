import { type Advice, dueTopics, planFor, weakestTopics } from '../../trainer/coach/progress/advice.ts';
import { dayOf } from '../../trainer/coach/progress/days.ts';
import { standingsOf } from '../../trainer/coach/progress/mastery.ts';
import { resultsOf } from '../../trainer/coach/progress/results.ts';
import type { Trainer } from '../../trainer/trainer.ts';
import type { Navigator } from '../navigation/navigator.ts';
import { clockTime, dateTime } from '../text/figures.ts';
import { courseEntries } from './course/home-entries.ts';
import type { HomeEntry } from './home-entry.ts';
import { routeToLibrary } from './library.tsx';
import { attemptName } from './names.ts';
import { planEntries } from './plan/home-entries.ts';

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
  return [
    ...resumeEntries(trainer, navigator),
    ...courseEntries(trainer, navigator),
    ...planEntries(trainer, navigator),
    ...adviceEntries(trainer, navigator),
    {
      shortcut: 'p',
      label: 'Practise',
      about: 'Untimed, with checks, hints and the solution',
      open: () => navigator.open({ screen: 'topics' }),
    },
    {
      shortcut: 'd',
      label: 'Drill',
      about: 'A short set of tasks against the clock',
      open: () => navigator.open({ screen: 'drillSetup' }),
    },
    {
      shortcut: 'f',
      label: 'Reflexes',
      about: 'Three minutes of one-line commands, for speed',
      open: () => navigator.open({ screen: 'reflexes' }),
    },
    {
      shortcut: 'e',
      label: 'Exam',
      about: 'A full mock exam of two hours',
      open: () => navigator.open({ screen: 'briefing' }),
    },
    {
      shortcut: 'r',
      label: 'Review',
      about: 'Past attempts: what you typed, and where the time went',
      open: () => navigator.open({ screen: 'review' }),
    },
    {
      shortcut: 'g',
      label: 'Progress',
      about: 'Mastery by topic, best times, and how ready you are',
      open: () => navigator.open({ screen: 'progress' }),
    },
    {
      shortcut: 'l',
      label: 'Learn',
      about: 'Primers, procedures and manifests to copy',
      open: () => navigator.load(routeToLibrary(trainer.bank)),
    },
    {
      shortcut: 's',
      label: 'Sandbox',
      about: 'A free shell on a cluster; nothing is graded',
      open: () => navigator.launch(trainer.start({ mode: 'sandbox' })),
    },
  ];
}

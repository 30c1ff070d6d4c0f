import type { Plan } from '../../trainer/attempt/plan.ts';
import type { AttemptSummary } from '../../trainer/history/summary.ts';
import type { Context } from '../screen.ts';
import { clockTime, dateTime } from '../text/figures.ts';
import { adviceEntries } from './home-advice.ts';
import type { HomeEntry } from './home-entry.ts';
import { routeToLibrary } from './library.ts';
import { attemptName } from './names.ts';

const RESUMABLE_SHOWN = 3;
const SANDBOX: Plan = { mode: 'sandbox' };

function resumeEntry(app: Context, attempt: AttemptSummary, index: number): HomeEntry {
  return {
    shortcut: index === 0 ? 'c' : undefined,
    label: 'Resume',
    about: `${attemptName(attempt)} · ${clockTime(attempt.seconds)} in · ${dateTime(attempt.startedAt)}`,
    open: () => app.launch(app.trainer.resume(attempt.id)),
    discard: () => app.trainer.history.discard(attempt.id),
  };
}

/** The home screen's menu, from the top. */
export function homeEntries(app: Context): HomeEntry[] {
  const unfinished = app.trainer.history.unfinished().slice(0, RESUMABLE_SHOWN);
  return [
    ...unfinished.map((attempt, index) => resumeEntry(app, attempt, index)),
    ...adviceEntries(app),
    {
      shortcut: 'p',
      label: 'Practise',
      about: 'Untimed, with checks, hints and the solution',
      open: () => app.open({ screen: 'topics' }),
    },
    {
      shortcut: 'd',
      label: 'Drill',
      about: 'A short set of tasks against the clock',
      open: () => app.open({ screen: 'drillSetup' }),
    },
    {
      shortcut: 'e',
      label: 'Exam',
      about: 'A full mock exam of two hours',
      open: () => app.open({ screen: 'briefing' }),
    },
    {
      shortcut: 'r',
      label: 'Review',
      about: 'Past attempts: what you typed, and where the time went',
      open: () => app.open({ screen: 'review' }),
    },
    {
      shortcut: 'g',
      label: 'Progress',
      about: 'Mastery by topic, best times, and how ready you are',
      open: () => app.open({ screen: 'progress' }),
    },
    {
      shortcut: 'l',
      label: 'Learn',
      about: 'A primer for each topic, and manifests to copy',
      open: () => app.load(routeToLibrary(app.trainer.bank)),
    },
    {
      shortcut: 's',
      label: 'Sandbox',
      about: 'A free shell on a cluster; nothing is graded',
      plan: () => SANDBOX,
      open: () => app.launch(app.trainer.start(SANDBOX)),
    },
  ];
}

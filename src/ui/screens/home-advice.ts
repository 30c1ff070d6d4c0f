import type { Plan } from '../../trainer/attempt/plan.ts';
import { type Advice, dueTopics, planFor, weakestTopics } from '../../trainer/coach/progress/advice.ts';
import { dayOf } from '../../trainer/coach/progress/days.ts';
import { standingsOf } from '../../trainer/coach/progress/mastery.ts';
import { resultsOf } from '../../trainer/coach/progress/results.ts';
import type { Context } from '../screen.ts';
import type { HomeEntry } from './home-entry.ts';

/** The rows that say what to practise next, and why. A row with nothing to offer is left out. */
export function adviceEntries(app: Context): HomeEntry[] {
  const { bank, history, now } = app.trainer;
  const results = resultsOf(history.finished());
  const standings = standingsOf(results, bank);

  function entryFor(shortcut: string, label: string, advice: readonly Advice[]): HomeEntry[] {
    const [first, ...others] = advice;
    if (!first) return [];
    const topics = advice.map(({ topic }) => topic);
    let planned: Plan | undefined;
    // It goes through every result, so neither the start nor each frame should do it.
    function plan(): Plan {
      planned ??= planFor(label, topics, results, bank);
      return planned;
    }
    return [
      {
        shortcut,
        label,
        about: `${first.title}: ${first.reason}${others.length > 0 ? `; ${others.length} more` : ''}`,
        wraps: true,
        plan,
        open: () => app.launch(app.trainer.start(plan())),
      },
    ];
  }

  return [
    ...entryFor('t', 'Due today', dueTopics(standings, dayOf(now()))),
    ...entryFor('w', 'Weakest first', weakestTopics(standings)),
  ];
}

import { uniqBy } from 'es-toolkit';
import { sumOf } from '../../base/sums.ts';
import type { TaskRecord, Tip } from '../history/records.ts';
import type { AttemptSummary } from '../history/summary.ts';

const COSTLIEST = 3;
/** The latest tasks are compared with as many before them. */
const TASKS_COMPARED = 20;
const LEAST_COMPARED = 3;

export interface HabitTrend {
  habit: string;
  title: string;
  /** The tasks in which it showed, in percent. `earlier` is null while there are too few. */
  recent: number;
  earlier: number | null;
  trend: 'new' | 'fading' | 'steady' | 'growing';
}

/** The habits that cost an attempt most, each with its time in all tasks and the tip from its costliest. */
export function costliestHabits(tasks: readonly TaskRecord[]): (Tip & { tasks: number })[] {
  const tips = tasks.flatMap((task) => task.tips ?? []).sort((a, b) => b.seconds - a.seconds);
  const totals = uniqBy(tips, ({ habit }) => habit).map((tip) => {
    const same = tips.filter(({ habit }) => habit === tip.habit);
    return { ...tip, seconds: sumOf(same, ({ seconds }) => seconds), tasks: same.length };
  });
  return totals.sort((a, b) => b.seconds - a.seconds).slice(0, COSTLIEST);
}

function trendOf(recent: number, earlier: number | null): HabitTrend['trend'] {
  if (earlier === null) return 'new';
  if (recent < 0.75 * earlier) return 'fading';
  return 0.75 * recent > earlier ? 'growing' : 'steady';
}

/** The most frequent first, from attempts that are newest first. */
export function habitTrends(attempts: readonly AttemptSummary[]): HabitTrend[] {
  const judged = attempts.flatMap(({ tasks }) =>
    tasks.flatMap(({ tried, habits }) => (tried && habits ? [habits] : [])),
  );
  const count = Math.min(TASKS_COMPARED, Math.ceil(judged.length / 2));
  const [latest, before] = [judged.slice(0, count), judged.slice(count, 2 * count)];
  const titles = new Map([...before, ...latest].flat().map(({ habit, title }) => [habit, title]));
  const trends = [...titles].map(([habit, title]) => {
    const percentIn = (tasks: typeof judged): number =>
      Math.round((100 * tasks.filter((found) => found.some((each) => each.habit === habit)).length) / tasks.length);
    const [recent, earlier] = [percentIn(latest), before.length < LEAST_COMPARED ? null : percentIn(before)];
    return { habit, title, recent, earlier, trend: trendOf(recent, earlier) };
  });
  return trends.sort((a, b) => b.recent - a.recent);
}

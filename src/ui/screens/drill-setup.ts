import { DEFAULT_COUNT } from '../../trainer/attempt/plan.ts';
import { counted } from '../../trainer/wording.ts';
import type { Binding } from '../input/bindings.ts';
import { Selection } from '../lists/selection.ts';
import { type Column, tableRows } from '../lists/table.ts';
import type { PaneView } from '../panes/pane.ts';
import type { Context, Screen } from '../screen.ts';
import { bold, dim } from '../text/style.ts';
import { clamp } from '../text/width.ts';
import { titleIn } from './names.ts';
import { topicRows } from './topics.ts';

declare module '../screen.ts' {
  interface Routes {
    drillSetup: object;
  }
}

interface Setting {
  label(): string;
  about(): string;
  bindings: Binding[];
}

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20];
/** Without a number, the drill gets the sum of its tasks' budgets. */
const MINUTES = [undefined, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];

const COLUMNS: Column<Setting>[] = [
  { title: '', text: (setting) => setting.label() },
  { title: '', width: 30, needs: 70, text: (setting) => dim(setting.about()) },
];

function stepper<T>(values: T[], get: () => T, set: (value: T) => void): Binding[] {
  const step = (by: number) => (): void => set(values[clamp(values.indexOf(get()) + by, 0, values.length - 1)] as T);
  return [
    { keys: ['right', '+'], label: '←→', does: 'change', run: step(1) },
    { keys: ['left', '-'], does: 'less', quiet: true, run: step(-1) },
  ];
}

export function drillSetupScreen(app: Context): Screen {
  const { bank } = app.trainer;
  const topics = new Set<string>();
  let count = DEFAULT_COUNT;
  let minutes: number | undefined;

  const settings: Setting[] = [
    {
      label: () => `Tasks    ‹ ${count} ›`,
      about: () => '',
      bindings: stepper(
        COUNTS,
        () => count,
        (value) => {
          count = value;
        },
      ),
    },
    {
      label: () => `Minutes  ‹ ${minutes ?? 'auto'} ›`,
      about: () => (minutes === undefined ? "the sum of the tasks' budgets" : ''),
      bindings: stepper(
        MINUTES,
        () => minutes,
        (value) => {
          minutes = value;
        },
      ),
    },
    ...topicRows(bank).map(
      ({ topic, questions }): Setting => ({
        label: () => `${topics.has(topic.id) ? '[x]' : '[ ]'} ${topic.title} ${dim(`(${questions.length})`)}`,
        about: () => titleIn(bank.curriculum.domains, topic.domain),
        bindings: [{ keys: [' '], does: 'include', run: () => topics.delete(topic.id) || topics.add(topic.id) }],
      }),
    ),
  ];
  const selection = new Selection(() => settings.length);
  const start = (): void =>
    app.launch(app.trainer.start({ mode: 'drill', topics: [...topics], count, minutes }), 'replace');

  return {
    header: () => ({ title: 'Drill', subject: 'Set it up' }),
    bindings: () => [
      ...selection.bindings(),
      ...(settings[selection.index]?.bindings ?? []),
      { keys: ['enter'], does: 'start', run: start },
      app.backKey('q'),
    ],
    view(width, height): PaneView {
      const from = topics.size === 0 ? 'all topics' : counted(topics.size, 'topic');
      const pool = bank.questions.filter(({ topic }) => topics.size === 0 || topics.has(topic));
      const summary = `${bold(`${counted(Math.min(count, pool.length), 'task')} from ${from}.`)} No hints or checks; results at the end.`;
      return { rows: [summary, ...tableRows(COLUMNS, settings, selection, { width, height: height - 1 })] };
    },
  };
}

import { counted } from '../../base/text.ts';
import { DEFAULT_COUNT, type Plan } from '../../trainer/attempt/plan.ts';
import type { Bank, QuestionSummary } from '../../trainer/bank/bank.ts';
import type { Binding } from '../input/bindings.ts';
import { Picker } from '../lists/picker.ts';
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

/** A domain or a topic to draw from. */
interface Area {
  id: string;
  title: string;
  about: string;
  questions: QuestionSummary[];
}

const COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20];
/** Without a number, the drill gets the sum of its tasks' budgets. */
const MINUTES = [undefined, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];

function areasOf(bank: Bank): Area[] {
  const { domains } = bank.curriculum;
  const wholeDomains = domains.map(({ id, title }) => ({
    id,
    title,
    about: 'the whole domain',
    questions: bank.questions.filter(({ domain }) => domain === id),
  }));
  const topics = topicRows(bank).map(({ topic, questions }) => ({
    ...topic,
    about: titleIn(domains, topic.domain),
    questions,
  }));
  return [...wholeDomains.filter(({ questions }) => questions.length > 0), ...topics];
}

export function drillSetupScreen(app: Context): Screen {
  const chosen = new Set<Area>();
  const areas = areasOf(app.trainer.bank);
  let count = DEFAULT_COUNT;
  let minutes: number | undefined;

  const stepCount = (by: number) => (): void => {
    count = COUNTS[clamp(COUNTS.indexOf(count) + by, 0, COUNTS.length - 1)] ?? count;
  };
  const stepMinutes = (by: number) => (): void => {
    minutes = MINUTES.at((MINUTES.indexOf(minutes) + by) % MINUTES.length);
  };

  function toggleKey(area: Area): Binding {
    return { keys: [' '], does: 'tick', run: () => chosen.delete(area) || chosen.add(area) };
  }

  function summary(): string {
    const pool = new Set([...(chosen.size > 0 ? chosen : areas)].flatMap(({ questions }) => questions));
    const time = minutes === undefined ? 'the sum of their time budgets' : counted(minutes, 'minute');
    const from = chosen.size === 0 ? 'all topics' : `the ${chosen.size} ticked`;
    return `${bold(counted(Math.min(count, pool.size), 'task'))} from ${bold(from)}, in ${bold(time)}`;
  }

  function plan(area: Area, isSearching: boolean): Plan {
    // Whoever searches for a topic and presses Enter means that topic, ticked or not.
    const meant = isSearching && chosen.size === 0 ? [area] : [...chosen];
    return { mode: 'drill', topics: meant.map(({ id }) => id), count, minutes };
  }

  return new Picker<Area>(app, {
    header: () => ({ title: 'Drill', subject: 'No hints or checks; results at the end' }),
    items: () => areas,
    columns: [
      { title: '    Draw from', text: (area) => `${chosen.has(area) ? '[x]' : '[ ]'} ${area.title}` },
      { title: '', width: 24, needs: 70, text: ({ about }) => dim(about) },
      { title: 'Size', width: 4, alignRight: true, text: ({ questions }) => String(questions.length) },
    ],
    searchText: ({ id, title, about }) => `${id} ${title} ${about}`,
    placeholder: 'type a word to find a topic',
    whenEmpty: () => 'There are no questions.',
    above: () => ['', summary()],
    does: 'start',
    plan,
    pick: (area, isSearching) => app.launch(app.trainer.start(plan(area, isSearching)), 'replace'),
    bindings: (area) => [
      ...(area ? [toggleKey(area)] : []),
      { keys: ['right'], label: '←→', does: 'tasks', run: stepCount(1) },
      { keys: ['left'], does: 'fewer tasks', quiet: true, run: stepCount(-1) },
      { keys: ['tab'], does: 'minutes', run: stepMinutes(1) },
      { keys: ['shift-tab'], does: 'fewer minutes', quiet: true, run: stepMinutes(-1) },
    ],
  });
}

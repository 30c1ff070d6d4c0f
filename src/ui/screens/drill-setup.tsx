import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import { counted } from '../../base/text.ts';
import { DEFAULT_COUNT } from '../../trainer/attempt/plan.ts';
import type { Bank, QuestionSummary } from '../../trainer/bank/bank.ts';
import { unitHeadingOf } from '../../trainer/course/wording.ts';
import { Picker } from '../components/picker.tsx';
import { Screen } from '../components/screen.tsx';
import type { Column } from '../components/table.tsx';
import { useServices } from '../hooks/use-services.ts';
import { dim } from '../text/style.ts';
import { clamp } from '../text/width.ts';
import { titleIn } from './names.ts';
import { topicRows } from './topics.tsx';

/** A domain or a topic to draw from. */
interface Area {
  id: string;
  title: string;
  about: string;
  /** The heading of a topic's unit. */
  unit?: string;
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
    unit: unitHeadingOf(bank, topic.id),
    about: titleIn(domains, topic.domain),
    questions,
  }));
  return [...wholeDomains.filter(({ questions }) => questions.length > 0), ...topics];
}

export function DrillSetupScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const areas = useMemo(() => areasOf(trainer.bank), [trainer]);
  const [ticked, setTicked] = useState<Area[]>([]);
  const [count, setCount] = useState(DEFAULT_COUNT);
  const [minutes, setMinutes] = useState<number>();
  const pool = new Set((ticked.length > 0 ? ticked : areas).flatMap(({ questions }) => questions));

  const stepCount = (by: number) => (): void =>
    setCount(COUNTS[clamp(COUNTS.indexOf(count) + by, 0, COUNTS.length - 1)] ?? count);
  const stepMinutes = (by: number) => (): void =>
    setMinutes(MINUTES.at((MINUTES.indexOf(minutes) + by) % MINUTES.length));
  const toggle = (area: Area) => (): void =>
    setTicked(ticked.includes(area) ? ticked.filter((each) => each !== area) : [...ticked, area]);

  function start(area: Area, isSearching: boolean): void {
    // Whoever searches for a topic and presses Enter means that topic, ticked or not.
    const meant = isSearching && ticked.length === 0 ? [area] : ticked;
    navigator.launch(trainer.start({ mode: 'drill', topics: meant.map(({ id }) => id), count, minutes }), 'replace');
  }

  const columns: Column<Area>[] = [
    { title: '    Draw from', text: (area) => `${ticked.includes(area) ? '[x]' : '[ ]'} ${area.title}` },
    { title: '', width: 24, needs: 70, text: ({ about }) => dim(about) },
    { title: 'Size', width: 4, alignRight: true, text: ({ questions }) => String(questions.length) },
  ];

  return (
    <Screen title="Drill" subject="No hints or checks; results at the end">
      <Picker
        items={areas}
        columns={columns}
        groupOf={({ unit = '' }) => unit}
        searchText={({ id, title, about }) => `${id} ${title} ${about}`}
        placeholder="type a word to find a topic"
        whenEmpty="There are no questions."
        does="start"
        onPick={start}
        keys={(area) => [
          ...(area ? [{ keys: [' '], does: 'tick', run: toggle(area) }] : []),
          { keys: ['right'], label: '←→', does: 'tasks', run: stepCount(1) },
          { keys: ['left'], does: 'fewer tasks', quiet: true, run: stepCount(-1) },
          { keys: ['tab'], does: 'minutes', run: stepMinutes(1) },
          { keys: ['shift-tab'], does: 'fewer minutes', quiet: true, run: stepMinutes(-1) },
        ]}
      >
        <Box marginTop={1}>
          <Text wrap="truncate-end">
            <Text bold>{counted(Math.min(count, pool.size), 'task')}</Text> from{' '}
            <Text bold>{ticked.length === 0 ? 'all topics' : `the ${ticked.length} ticked`}</Text>, in{' '}
            <Text bold>{minutes === undefined ? 'the sum of their time budgets' : counted(minutes, 'minute')}</Text>
          </Text>
        </Box>
      </Picker>
    </Screen>
  );
}

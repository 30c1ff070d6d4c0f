import type { ReactElement } from 'react';
import { REFLEX_MEMORY, type ReflexStanding, standingIn } from '../../../trainer/reflex/memory.ts';
import { ALL_REFLEXES, REFLEX_TOPICS } from '../../../trainer/reflex/topics.ts';
import { Picker } from '../../components/picker.tsx';
import { Screen } from '../../components/screen.tsx';
import type { Column } from '../../components/table.tsx';
import { useFresh } from '../../hooks/use-fresh.ts';
import { useServices } from '../../hooks/use-services.ts';

const COLUMNS: Column<ReflexStanding>[] = [
  { title: 'Topic', text: ({ title }) => title },
  { title: 'Quick', width: 8, alignRight: true, text: ({ quick, prompts }) => `${quick}/${prompts}` },
  { title: 'To repeat', width: 10, alignRight: true, text: ({ due }) => String(due || '') },
  { title: 'Best round', width: 11, alignRight: true, text: ({ bestRound }) => String(bestRound ?? '') },
];

export function ReflexTopicsScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const [memory] = useFresh(() => trainer.history.settings.read(REFLEX_MEMORY));
  return (
    <Screen title="Reflexes" subject="Three minutes, and one command for each prompt">
      <Picker
        items={[ALL_REFLEXES, ...REFLEX_TOPICS].map((topic) => standingIn(topic, memory))}
        columns={COLUMNS}
        searchText={({ topic, title }) => `${topic} ${title}`}
        placeholder="type a topic"
        whenEmpty="There are no reflexes."
        does="start the clock"
        onPick={({ topic }) => navigator.launch(trainer.start({ mode: 'reflex', topic }))}
      />
    </Screen>
  );
}

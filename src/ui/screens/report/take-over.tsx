import type { ReactElement } from 'react';
import { takeOverPoints } from '../../../trainer/attempt/rewind.ts';
import type { CommandEntry } from '../../../trainer/history/records.ts';
import { Picker } from '../../components/picker.tsx';
import { Screen } from '../../components/screen.tsx';
import type { Column } from '../../components/table.tsx';
import { useServices } from '../../hooks/use-services.ts';
import type { Routes } from '../../navigation/routes.ts';
import { clockTime } from '../../text/figures.ts';
import { dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

const OUTCOMES = { held: '✓ held', broke: '✗ broke', overlooked: '▶ clue' };

export function TakeOverScreen({ record, task, turningPoints }: Routes['takeOver']): ReactElement {
  const { trainer, navigator } = useServices();
  const outcomeOf = (command: CommandEntry): string =>
    [...new Set(turningPoints?.get(command)?.map(({ kind }) => OUTCOMES[kind]))].join(' ');
  const columns: Column<CommandEntry>[] = [
    { title: 'At', width: 7, alignRight: true, text: ({ at }) => dim(clockTime(at)) },
    { title: 'Command', text: ({ text }) => visible(text.split('\n')[0] ?? '') },
    { title: '', width: 14, text: outcomeOf },
  ];
  const takeOver = (command: CommandEntry): void =>
    navigator.launch(trainer.start({ mode: 'takeOver', record, task, command }), 'replace');

  return (
    <Screen title="Take over" subject="Practise from the moment just before a command">
      <Picker
        items={takeOverPoints(record, task)}
        columns={columns}
        searchText={({ text }) => text}
        placeholder="type to find a command"
        whenEmpty=""
        does="take over from here"
        onPick={takeOver}
      />
    </Screen>
  );
}

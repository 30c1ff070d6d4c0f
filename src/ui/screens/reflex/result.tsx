import { type ReactElement, useCallback } from 'react';
import { counted } from '../../../base/text.ts';
import { countMet, type ReflexResult, type RoundState, verdictOf } from '../../../trainer/reflex/result.ts';
import { reflexTopicNamed } from '../../../trainer/reflex/topics.ts';
import { Pager } from '../../components/pager.tsx';
import { Screen } from '../../components/screen.tsx';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useServices } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';
import type { Routes } from '../../navigation/routes.ts';
import { prose, speech } from '../../text/markdown.ts';
import { broken } from '../../text/rows.ts';
import { accent, bold, dim } from '../../text/style.ts';
import { visible } from '../../text/visible.ts';

function headlineOf({ results, bestRound }: RoundState): string {
  const met = countMet(results);
  const repeats = results.filter(({ outcome }) => outcome !== 'quick').length;
  const record = bestRound !== undefined && (met > bestRound ? 'a new best, from' : 'your best round is');
  const parts = [
    `${counted(met, 'prompt')} met`,
    record && `${record} ${bestRound}`,
    repeats && `${repeats} to repeat`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function resultRows(result: ReflexResult, width: number): string[] {
  const typed = result.typed === undefined ? [] : [dim('yours:    ') + visible(result.typed)];
  return [
    '',
    ...prose(result.text, width),
    ...speech(`  ${verdictOf(result)}`, width),
    ...broken([...typed, dim('shortest: ') + accent(result.shortest)], width, '  '),
  ];
}

export function ReflexResultScreen({ round }: Routes['reflexResult']): ReactElement {
  const { trainer, navigator } = useServices();
  const content = useCallback(
    (width: number) => [bold(headlineOf(round)), ...round.results.flatMap((result) => resultRows(result, width))],
    [round],
  );
  const again = (): void => navigator.launch(trainer.start({ mode: 'reflex', topic: round.topic }), 'replace');
  useKeys([{ keys: ['r'], does: 'another round', run: again }, useBackKey('q')]);

  return (
    <Screen title="Reflexes" subject={reflexTopicNamed(round.topic).title}>
      <Pager content={content} />
    </Screen>
  );
}

import { Box, Text } from 'ink';
import { type ReactElement, useCallback } from 'react';
import { EXAM } from '../../trainer/attempt/plan.ts';
import { PASS_PERCENT } from '../../trainer/history/summary.ts';
import { Pager } from '../components/pager.tsx';
import { Screen } from '../components/screen.tsx';
import { useBackKey } from '../hooks/use-back-key.ts';
import { useServices } from '../hooks/use-services.ts';
import { useKeys } from '../input/use-keys.ts';
import type { Routes } from '../navigation/routes.ts';
import { prose } from '../text/markdown.ts';
import { READING_WIDTH } from '../text/rows.ts';
import { dim } from '../text/style.ts';

const RULES = [
  '## As in the exam',
  '- You start on `base`, which has no tools. Each task names its own host: `ssh` to it, and `exit` to `base` before the next. Work on the wrong host earns nothing. Nested `ssh` is refused; `sudo -i` works.',
  '- A host has kubectl with `k` and completion, `yq`, `curl`, `wget` and `man`. Do not count on `jq`, `tmux` or your own vim settings.',
  '- There are no hints or checks. A partly right task earns part of its points.',
  '- The exam lets you read kubernetes.io/docs and /blog, helm.sh/docs and gateway-api.sigs.k8s.io. Here, each task links to a page, and `docs` works offline.',
  '',
  '## In this room',
  '- `next`, `prev` and `goto N` move between tasks, and `flag` and `done` mark them.',
  '- `term` opens another shell, and `notes` a pad. Ctrl-\\ opens a menu of it all.',
  '- You are warned at 30, 15 and 5 minutes. At zero, what is there is graded.',
  '- `finish` ends the exam. `exit` on `base` pauses it, and the result says so.',
  '',
  '## On the day',
  'The exam has 15 to 20 tasks, on a remote desktop. In its terminal, copy and paste are Ctrl-Shift-C and Ctrl-Shift-V, Ctrl-Alt-W stands for Ctrl-W, and the Insert key is disabled. Read the current instructions to candidates too.',
  '',
  '## Share of the points',
].join('\n');

export function BriefingScreen({ hard, seed }: Routes['briefing']): ReactElement {
  const { trainer, navigator } = useServices();
  const { domains } = trainer.bank.curriculum;
  const content = useCallback(
    (width: number) => [
      ...prose(RULES, Math.min(width, READING_WIDTH)),
      ...domains.map(({ title, weight }) => `${dim(`${weight}%`.padStart(5))} ${title}`),
    ],
    [domains],
  );
  const begin = (): void => navigator.launch(trainer.start({ mode: 'exam', hard, seed }), 'replace');
  const other = (): void => navigator.replace({ screen: 'briefing', hard: !hard, seed });
  useKeys([
    { keys: ['enter'], does: 'begin the exam', run: begin },
    { keys: ['h'], does: hard ? 'the usual exam' : 'the hard exam', run: other },
    useBackKey('q'),
  ]);

  return (
    <Screen title={hard ? 'Hard exam' : 'Exam'} subject="Before you begin">
      <Box flexDirection="column" flexShrink={0} marginBottom={1}>
        <Text bold>{`${EXAM.tasks} tasks · ${EXAM.minutes / 60} hours · pass at ${PASS_PERCENT}%`}</Text>
        {hard && <Text>It is harder than the real exam, and you will probably run short of time.</Text>}
        <Text dimColor>The clock starts when you press Enter.</Text>
      </Box>
      <Pager content={content} />
    </Screen>
  );
}

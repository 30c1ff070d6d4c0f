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

declare module '../navigation/routes.ts' {
  interface Routes {
    briefing: { seed?: number };
  }
}

const RULES = `- Each task names a host: \`ssh\` to it first. The host that you start on has no kubectl.
- Move freely with \`next\`, \`prev\` and \`goto N\`. Every task keeps its state.
- \`flag\` marks a task to come back to, and F3 shows them all.
- There are no hints and no checking. A task that is partly right earns part of its points.
- You are warned at 30, 15 and 5 minutes. At zero, what is there is graded.
- \`finish\` ends the exam early. \`exit\` stops the clock until you resume, and the result says so.`;

export function BriefingScreen({ seed }: Routes['briefing']): ReactElement {
  const { trainer, navigator } = useServices();
  const { domains } = trainer.bank.curriculum;
  const content = useCallback(
    (width: number) => [
      ...prose(RULES, Math.min(width, READING_WIDTH)),
      '',
      ...domains.map(({ title, weight }) => `${dim(`${weight}%`.padStart(5))} ${title}`),
    ],
    [domains],
  );
  const begin = (): void => navigator.launch(trainer.start({ mode: 'exam', seed }), 'replace');
  useKeys([{ keys: ['enter'], does: 'begin the exam', run: begin }, useBackKey('q')]);

  return (
    <Screen title="Exam" subject="Before you begin">
      <Box flexDirection="column" flexShrink={0} marginBottom={1}>
        <Text bold>{`${EXAM.tasks} tasks · ${EXAM.minutes / 60} hours · pass at ${PASS_PERCENT}%`}</Text>
        <Text dimColor>The clock starts when you press Enter.</Text>
      </Box>
      <Pager content={content} />
    </Screen>
  );
}

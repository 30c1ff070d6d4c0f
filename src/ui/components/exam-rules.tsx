import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { EXAM } from '../../trainer/attempt/plan.ts';
import type { Domain } from '../../trainer/bank/bank.ts';
import { PASS_PERCENT } from '../../trainer/history/summary.ts';
import { inline } from '../text/markdown.ts';
import { hang } from '../text/rows.ts';
import { accent } from '../text/style.ts';

const RULES = [
  'Each task names a host: `ssh` to it first. The host that you start on has no kubectl.',
  'Move freely with `next`, `prev` and `goto N`. Every task keeps its state.',
  '`flag` marks a task to come back to, and F3 shows them all.',
  'There are no hints and no checking. A task that is partly right earns part of its points.',
  'You are warned at 30, 15 and 5 minutes. At zero, what is there is graded.',
  '`finish` ends the exam early. `exit` stops the clock until you resume, and the result says so.',
];

export function ExamRules({ domains, width }: { domains: Domain[]; width: number }): ReactElement {
  return (
    <Box flexDirection="column" rowGap={1} width="100%">
      <Text bold>
        {EXAM.tasks} tasks · {EXAM.minutes / 60} hours · pass at {PASS_PERCENT}%
      </Text>
      <Text>{RULES.flatMap((rule) => hang(accent('• '), inline(rule), width)).join('\n')}</Text>
      <Box flexDirection="column">
        {domains.map(({ id, title, weight }) => (
          <Text key={id}>
            <Text dimColor>{`${weight}%`.padStart(5)}</Text> {title}
          </Text>
        ))}
      </Box>
      <Text>
        The clock starts when you press <Text bold>Enter</Text>.
      </Text>
    </Box>
  );
}

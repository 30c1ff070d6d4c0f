import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import { dayOf } from '../../../trainer/coach/progress/days.ts';
import { DEFAULT_MINUTES, GOAL, parseDailyMinutes, parseExamDate } from '../../../trainer/study-plan/goal.ts';
import { keptGoal } from '../../../trainer/study-plan/todays-work.ts';
import { Screen } from '../../components/screen.tsx';
import { TextField } from '../../components/text-field.tsx';
import { useBackKey } from '../../hooks/use-back-key.ts';
import { useServices } from '../../hooks/use-services.ts';
import { useKeys } from '../../input/use-keys.ts';

/** Asks for the date, and then for the minutes a day. */
export function ExamDateScreen(): ReactElement {
  const { trainer, navigator } = useServices();
  const [kept] = useState(() => keptGoal(trainer));
  const [examDate, setExamDate] = useState<string>();
  const [typed, setTyped] = useState('');
  const usualMinutes = String(kept?.minutes ?? DEFAULT_MINUTES);

  function answer(): void {
    if (examDate === undefined) {
      setExamDate(parseExamDate(typed || (kept?.examDate ?? ''), dayOf(trainer.now())));
      setTyped('');
      return;
    }
    trainer.history.settings.write(GOAL, { examDate, minutes: parseDailyMinutes(typed || usualMinutes) });
    navigator.replace({ screen: 'plan' });
  }

  useKeys([{ keys: ['enter'], does: examDate ? 'make the plan' : 'next', run: answer }, useBackKey()]);
  const placeholder = examDate ? usualMinutes : (kept?.examDate ?? 'YYYY-MM-DD');
  const field = <TextField key={examDate} value={typed} onChange={setTyped} placeholder={placeholder} />;
  return (
    <Screen title="Plan" subject="Your exam">
      <Box flexDirection="column" rowGap={1} paddingTop={1}>
        <Text>On which day is your exam? {examDate ?? field}</Text>
        {examDate && <Text>How many minutes can you study each day? {field}</Text>}
        <Text dimColor>Both are kept, and you can change them on the plan.</Text>
      </Box>
    </Screen>
  );
}

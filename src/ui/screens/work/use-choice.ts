import { useState } from 'react';
import type { AttemptState, LiveAttempt } from '../../../trainer/attempt/live-attempt.ts';
import { letterOf } from '../../../trainer/grader/choice.ts';
import { useSelection } from '../../hooks/use-selection.ts';
import type { Binding } from '../../input/bindings.ts';
import { inline } from '../../text/markdown.ts';
import { type Content, hang } from '../../text/rows.ts';
import { accent, bold, dim } from '../../text/style.ts';

export interface Choice {
  keys: Binding[];
  rows: Content;
}

/** The options of a concept question, if the task is one. Their letters can also be typed at the prompt. */
export function useChoice(attempt: LiveAttempt, { tasks, current }: AttemptState): Choice | undefined {
  const question = tasks[current]?.choice;
  const { index, select, keys } = useSelection(question?.options.length ?? 0);
  const [shownTask, setShownTask] = useState(current);
  if (shownTask !== current) {
    setShownTask(current);
    select(question?.chosen[0] ?? 0);
  }
  if (!question) return undefined;
  const { options, chosen, multiple } = question;

  function choose(): void {
    const toggled = chosen.includes(index) ? chosen.filter((each) => each !== index) : [...chosen, index];
    attempt.choose(multiple ? toggled.sort((a, b) => a - b) : [index]);
  }

  function rows(width: number): string[] {
    const [off, on] = multiple ? ['[ ]', '[x]'] : ['( )', '(•)'];
    const optionRows = options.flatMap((option, at) => {
      const pointer = at === index ? bold(accent('›')) : ' ';
      const box = chosen.includes(at) ? bold(accent(on)) : dim(off);
      return hang(`${pointer} ${box} ${letterOf(at)}) `, inline(option), width);
    });
    return multiple ? [...optionRows, dim('  Choose all that apply.')] : optionRows;
  }

  return { keys: [{ keys: [' ', 'enter'], does: 'choose', run: choose }, ...keys], rows };
}

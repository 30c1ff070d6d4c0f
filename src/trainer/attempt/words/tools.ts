import type { Tool } from '../../coach/tool.ts';
import { TOOLS } from '../../coach/tools.ts';
import { RequestError } from '../../errors.ts';
import { ALL_MODES, COACHED_MODES, type Word } from './word.ts';

function wordOf({ answer, ...described }: Tool): Word {
  return {
    ...described,
    modes: described.isHelp ? COACHED_MODES : ALL_MODES,
    async run({ task, bank, say, page }, args): Promise<void> {
      const world = task.run?.stage.world;
      if (!world) throw new RequestError('This task has no cluster; `reset` tries to make it again.');
      const { text, isPage } = await answer(args, { world, bank: () => bank, topic: task.record.question.topic || undefined });
      if (isPage) await page(text);
      else say(text);
    },
  };
}

export const TOOL_WORDS: readonly Word[] = TOOLS.map(wordOf);

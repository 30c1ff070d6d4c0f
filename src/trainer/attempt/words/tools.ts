import type { Tool } from '../../coach/tool.ts';
import { TOOLS } from '../../coach/tools.ts';
import { RequestError } from '../../errors.ts';
import type { Mode } from '../plan.ts';
import { ALL_MODES, COACHED_MODES, type Word } from './word.ts';

function modesOf({ isHelp }: Tool): readonly Mode[] {
  return isHelp ? COACHED_MODES : ALL_MODES;
}

export function toolsOf(mode: Mode): Tool[] {
  return TOOLS.filter((tool) => modesOf(tool).includes(mode));
}

function wordOf(tool: Tool): Word {
  return {
    ...tool,
    modes: modesOf(tool),
    async run({ task, bank, say, page }, args): Promise<void> {
      const world = task.run?.stage.world;
      if (!world) throw new RequestError('This task has no cluster; `reset` tries to make it again.');
      const { text, isPage } = await tool.answer(args, { world, bank: () => bank, topic: task.record.question.topic });
      if (isPage) await page(text);
      else say(text);
    },
  };
}

export const TOOL_WORDS: readonly Word[] = TOOLS.map(wordOf);

export const livemap: Word = {
  name: 'livemap',
  summary: 'keep the map in sight as it changes, or put it away',
  modes: COACHED_MODES,
  run({ task }): void {
    task.isMapOpen = !task.isMapOpen;
    if (task.isMapOpen) task.noteHelp('map', 'live');
  },
};

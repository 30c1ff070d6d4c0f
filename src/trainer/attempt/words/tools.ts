import type { Tool, ToolContext } from '../../coach/tool.ts';
import { TOOLS } from '../../coach/tools.ts';
import { RequestError } from '../../errors.ts';
import type { Mode } from '../plan.ts';
import { ALL_MODES, COACHED_MODES, type Word, type WordContext } from './word.ts';

function modesOf({ isHelp }: Tool): readonly Mode[] {
  return isHelp ? COACHED_MODES : ALL_MODES;
}

export function toolsOf(mode: Mode): Tool[] {
  return TOOLS.filter((tool) => modesOf(tool).includes(mode));
}

export function toolContextOf({ workspace, bank, recorder }: WordContext): ToolContext {
  const world = workspace.shellWorld.stage?.world;
  if (!world) throw new RequestError('This task has no cluster; `reset` tries to make it again.');
  return { world, bank: () => bank, topic: recorder.task.question.topic };
}

function wordOf(tool: Tool): Word {
  return {
    ...tool,
    modes: modesOf(tool),
    async run(context, args): Promise<void> {
      const { text, isPage } = await tool.answer(args, toolContextOf(context));
      if (isPage) await context.page(text);
      else context.say(text);
    },
  };
}

export const TOOL_WORDS: readonly Word[] = TOOLS.map(wordOf);

export const livemap: Word = {
  name: 'livemap',
  summary: 'keep the map in sight as it changes, or put it away',
  modes: COACHED_MODES,
  run({ view, recorder }): void {
    view.isMapOpen = !view.isMapOpen;
    if (view.isMapOpen) recorder.noteHelp('map', 'live');
  },
};

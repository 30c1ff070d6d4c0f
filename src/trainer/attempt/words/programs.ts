import type { Program } from '../../../shell/program.ts';
import type { Tool, ToolContext } from '../../coach/tool.ts';
import { programOf } from '../../coach/tools.ts';
import type { Mode } from '../plan.ts';
import type { ProgramEvent } from '../worlds/task-world.ts';
import { WORDS } from './index.ts';
import { toolsOf } from './tools.ts';

type Emit = (event: ProgramEvent) => void;

function toolProgram(tool: Tool, context: ToolContext, emit: Emit): Program {
  const { name, run } = programOf(tool, context);
  return {
    name,
    async run(invocation): Promise<number> {
      const status = await run(invocation);
      if (tool.isHelp && status === 0) emit({ kind: 'help', tool: name, args: invocation.args.join(' ') });
      return status;
    },
  };
}

function wordProgram(name: string, emit: Emit): Program {
  return {
    name,
    run({ args }): number {
      emit({ kind: 'word', line: [name, ...args].join(' ') });
      return 0;
    },
  };
}

/** The words as commands of the shell. A tool answers there, also in a pipe; any other waits for the line to end. */
export function wordPrograms(mode: Mode, context: ToolContext, emit: Emit): Program[] {
  const tools = toolsOf(mode);
  return [...new Set(WORDS.map(({ name }) => name))].map((name) => {
    const tool = tools.find((each) => each.name === name);
    return tool ? toolProgram(tool, context, emit) : wordProgram(name, emit);
  });
}

import type { Program } from '../../shell/program.ts';
import { RequestError } from '../errors.ts';
import { type Answer, type Arguments, parseArguments, type Tool, type ToolContext } from './tool.ts';

// Each tool's code is loaded when it is first used, since every shell has them all.

const map: Tool = {
  name: 'map',
  operands: '[-A]',
  summary: 'show the nodes with their taints and Pods',
  isHelp: true,
  async answer(args, { world }): Promise<Answer> {
    const { operands, flags } = parseArguments(args, { all: { type: 'boolean', short: 'A' } });
    if (operands.length > 0) throw new RequestError('it takes no arguments but -A');
    const [{ mapCluster }, { formatMap }] = await Promise.all([
      import('./map/cluster-map.ts'),
      import('./map/map-text.ts'),
    ]);
    return { text: formatMap(mapCluster(world, flags.all === true)) };
  },
};

const why: Tool = {
  name: 'why',
  operands: 'KIND NAME',
  summary: 'explain a state or a failure; alone, list the kinds',
  isHelp: true,
  answer: async (args, { world }) => ({ text: (await import('./why/why.ts')).explain(args, world) }),
};

const learn: Tool = {
  name: 'learn',
  operands: '[TOPIC]',
  summary: "read a topic's primer, by default that of this task",
  isHelp: true,
  async answer(args, { bank, topic }): Promise<Answer> {
    const { primerText } = await import('./pages/primers.ts');
    const { operands } = parseArguments(args, {});
    return { text: primerText(bank(), operands.join('-') || topic || undefined), isPage: true };
  },
};

const DOCS_FLAGS = { yaml: { type: 'boolean' }, search: { type: 'boolean' }, json: { type: 'boolean' } } as const;

/** What `docs` says, at the prompt and on the command line. */
export async function answerDocs(
  operands: readonly string[],
  { yaml, search, json }: Arguments['flags'],
): Promise<Answer> {
  const words = operands.join(' ');
  if (search && yaml) throw new RequestError('--search and --yaml do not go together');
  if (search) {
    const { formatResults, searchDocs } = await import('./pages/search.ts');
    const results = searchDocs(words);
    return { text: json ? `${JSON.stringify(results, undefined, 2)}\n` : formatResults(results) };
  }
  if (json) throw new RequestError('--json needs --search');
  if (yaml && !words) throw new RequestError('--yaml needs a kind');
  const { docText, skeletonOf } = await import('./pages/docs.ts');
  return yaml ? { text: skeletonOf(words) } : { text: docText(words || undefined), isPage: true };
}

export const docsTool: Tool = {
  name: 'docs',
  operands: '[PAGE] [--yaml]',
  summary: 'show a manifest or a procedure; --search WORDS finds one',
  isHelp: false,
  async answer(args): Promise<Answer> {
    const { operands, flags } = parseArguments(
      args.flatMap((arg) => arg.split(/(?<=^--search)=/)),
      DOCS_FLAGS,
    );
    return answerDocs(operands, flags);
  },
};

export const TOOLS: readonly Tool[] = [map, why, learn, docsTool];

/** A tool as a command of the shell, so that it works in scripts, pipes and redirections. */
export function programOf(tool: Tool, context: ToolContext): Program {
  return {
    name: tool.name,
    async run({ args, out, err }): Promise<number> {
      try {
        out(`${(await tool.answer(args, context)).text.trimEnd()}\n`);
        return 0;
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        err(`${tool.name}: ${error.message}\n`);
        return 1;
      }
    },
  };
}

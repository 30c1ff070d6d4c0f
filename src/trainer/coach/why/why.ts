import { formatTable } from '../../../base/table.ts';
import { RequestError } from '../../errors.ts';
import { parseArguments, type WorldView } from '../tool.ts';
import { SUBJECTS } from './index.ts';
import type { Inquiry } from './subject.ts';

const STRING = { type: 'string' } as const;

function listSubjects(): string {
  const rows = SUBJECTS.map(({ usage, summary }) => [`  why ${usage}`, summary]);
  return `What can be explained (-n names a namespace):\n${formatTable(rows)}`;
}

/** Answers the words that follow `why`. */
export function explain(args: readonly string[], world: WorldView): string {
  const allFlags = Object.fromEntries(SUBJECTS.flatMap(({ flags = [] }) => flags.map((flag) => [flag, STRING])));
  const parsed = parseArguments(args, {
    ...allFlags,
    namespace: { ...STRING, short: 'n' },
    help: { type: 'boolean', short: 'h' },
  });
  const [first, ...rest] = parsed.operands;
  if (first === undefined || parsed.flags.help) return listSubjects();
  const [typed = '', ...afterSlash] = first.split('/');
  const name = typed.toLowerCase();
  const subject = SUBJECTS.find(({ names }) => names.includes(name));
  if (!subject) throw new RequestError(`cannot explain "${typed}"; \`why\` alone lists what it can`);
  const { namespace, ...flags } = parsed.flags as Inquiry['flags'];
  const stray = Object.keys(flags).find((flag) => !subject.flags?.includes(flag));
  if (stray) throw new RequestError(`\`why ${name}\` takes no --${stray}`);
  return subject.explain({ world, name, operands: [...afterSlash, ...rest], namespace, flags }).join('\n');
}

// mikefarah's yq 4, which the exam's hosts have. See docs/yq.md.
import { NotSimulated } from '../../../base/not-simulated.ts';
import { FileError } from '../../files.ts';
import type { Invocation, Program } from '../../program.ts';
import { YqError } from './error.ts';
import { FlagError, type Flags, readFlags, USAGE } from './flags.ts';
import { readDocuments } from './formats/index.ts';
import { type Node, nullNode } from './node.ts';
import { parseExpression } from './parser.ts';
import { type Plan, planRun } from './plan.ts';
import { Printer } from './printer.ts';
import { resultsOf } from './run.ts';
import { Session } from './session.ts';

const VERSION = 'yq (https://github.com/mikefarah/yq/) version v4.53.2\n';

/** One at a time, since the results of a document are printed before a mistake in the next is found. */
async function* documentsOf(io: Invocation, { paths, inputFormat }: Plan, together: boolean): AsyncGenerator<Node> {
  for (const [file, filename] of paths.entries()) {
    const text = filename === '-' ? await io.stdin.read() : io.files.read(filename);
    let document = 0;
    try {
      for (const node of readDocuments(inputFormat, text, !together || file === 0))
        yield Object.assign(node, { origin: { document: document++, file, filename }, together });
    } catch (error) {
      throw error instanceof YqError ? new YqError(`bad file '${filename}': ${error.message}`) : error;
    }
  }
}

async function evaluateFiles(session: Session, plan: Plan, printer: Printer, together: boolean): Promise<void> {
  const expression = parseExpression(plan.source);
  const runOn = (nodes: Node[]): void => printer.print(resultsOf(session, expression, nodes));
  const documents: Node[] = [];
  for await (const document of documentsOf(session.io, plan, together)) {
    documents.push(document);
    if (!together) runOn([document]);
  }
  if (documents.length === 0) runOn([nullNode('')]);
  else if (together) runOn(documents);
}

async function runExpression(io: Invocation, flags: Flags, operands: string[], together: boolean): Promise<void> {
  if (flags.tojson) io.err('Flag --tojson has been deprecated, please use -o=json instead\n');
  const session = new Session(io);
  const plan = planRun(session, flags, operands);
  const [path] = plan.paths;
  if (path === undefined && flags['null-input'] !== 'true') {
    io.out(`${USAGE}\n`);
    return;
  }
  const target = flags.inplace === 'true' ? path : undefined;
  if (target !== undefined && !io.files.stat(target)) throw new FileError('ENOENT', 'stat', target);
  const printer = new Printer(session, plan, flags);
  await evaluateFiles(session, plan, printer, together);
  if (flags['exit-status'] === 'true' && !printer.hasMatched) throw new YqError('no matches found');
  if (target !== undefined) io.files.write(target, printer.heldText);
}

async function dispatch(io: Invocation): Promise<void> {
  const { flags, operands } = readFlags(io.args);
  const [command = ''] = operands;
  const together = command === 'eval-all' || command === 'ea';
  const isNamed = together || command === 'eval' || command === 'e';
  if (command === 'completion' || command === 'shell-completion')
    throw new NotSimulated('completion for yq', 'Tab completes file names');
  if (flags.help || command === 'help') io.out(USAGE);
  else if (flags.version) io.out(VERSION);
  else await runExpression(io, flags, operands.slice(Number(isNamed)), together);
}

export const yq: Program = {
  name: 'yq',
  async run(io): Promise<number> {
    try {
      await dispatch(io);
      return 0;
    } catch (error) {
      if (!(error instanceof YqError || error instanceof FileError)) throw error;
      io.err(`Error: ${error.message}\n${error instanceof FlagError ? `${USAGE}\n` : ''}`);
      return 1;
    }
  },
};

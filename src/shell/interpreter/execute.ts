import type { CommandNode, PipelineNode, SimpleCommandNode, StatementNode, WordNode } from 'just-bash';
import { isPosix, refuseBashism } from '../dialects/dialect.ts';
import { shellQuote } from '../quote.ts';
import { expandAlias } from './aliases.ts';
import { assign } from './assignments.ts';
import type { Redirection } from './ast.ts';
import { runCompound } from './compound.ts';
import {
  aliasesInForce,
  type Context,
  complain,
  countStep,
  deeper,
  type ShellFunction,
  subshellOf,
} from './context.ts';
import { runExternal } from './external.ts';
import { runStages } from './pipeline.ts';
import { redirect } from './redirections.ts';
import { Exit, Return, ShellError } from './signals.ts';
import { Source } from './streams.ts';
import { runAsProcess, runText } from './subshell.ts';
import { heedInterrupt } from './waiter.ts';
import { Words } from './words.ts';

const STEPS_A_COMMAND = 100;
/** Their `name=value` arguments are assignments, so the values are not split. */
const DECLARING_COMMANDS = ['alias', 'declare', 'export', 'local', 'readonly', 'typeset'];

/** At each of `lineStarts` the shell reads on, and so sees the aliases that the lines before have defined. */
export async function execute(
  statements: readonly StatementNode[],
  outer: Context,
  lineStarts?: Set<StatementNode>,
): Promise<number> {
  let context = outer;
  let status = 0;
  for (const statement of statements) {
    if (lineStarts?.has(statement)) context = { ...context, aliases: aliasesInForce(context.state) };
    const { redirected } = context.state;
    status = await (statement.background ? startJob(statement, context) : runList(statement, context));
    context.state.status = status;
    if (context.session.firstProcess.pendingTrap) await runPendingTrap(context);
    if (context.state.redirected !== redirected) context = { ...context, ...context.state.redirected };
  }
  return status;
}

async function runPendingTrap(context: Context): Promise<void> {
  const { firstProcess } = context.session;
  const { pendingTrap } = firstProcess;
  if (!pendingTrap || !firstProcess.is(context.state)) return;
  firstProcess.pendingTrap = undefined;
  await runText(pendingTrap, context);
}

async function startJob(statement: StatementNode, context: Context): Promise<number> {
  countStep(context);
  const text = statement.sourceText?.replace(/\s*&\s*$/, '') ?? '';
  const job = await context.session.jobs.start(text, (waiter) => {
    const inner = { ...subshellOf(deeper(context)), waiter, stdin: Source.of('') };
    return runAsProcess(inner, () => runList(statement, inner));
  });
  if (context.state.options.has('interactive')) context.stderr.write(`[${job.number}] ${job.pid}\n`);
  return 0;
}

async function runList({ pipelines, operators }: StatementNode, context: Context): Promise<number> {
  const { state } = context;
  for (const [index, pipeline] of pipelines.entries()) {
    if (operators[index - 1] === (state.status === 0 ? '||' : '&&')) continue;
    const tested = context.tested || pipeline.negated || index < pipelines.length - 1;
    state.status = await runPipeline(pipeline, tested ? { ...context, tested } : context);
    // A block fails only through a command inside it, which has already had its say.
    const isBlock =
      pipeline.commands.length === 1 &&
      'body' in (pipeline.commands[0] ?? {}) &&
      pipeline.commands[0]?.type !== 'Subshell';
    if (state.status !== 0 && !tested && !isBlock && state.options.has('errexit')) throw new Exit(state.status);
  }
  return state.status;
}

async function runPipeline(node: PipelineNode, context: Context): Promise<number> {
  const { state, session } = context;
  const startedAt = session.options.time.now();
  const [first, second] = node.commands;
  const statuses = first && !second ? [await runCommand(first, context)] : await runStages(node, context, runCommand);
  state.variables.setList('PIPESTATUS', statuses.map(String));
  if (node.timed) {
    const seconds = (session.options.time.now() - startedAt) / 1000;
    context.stderr.write(
      `\nreal\t${Math.floor(seconds / 60)}m${(seconds % 60).toFixed(3)}s\nuser\t0m0.000s\nsys\t0m0.000s\n`,
    );
  }
  const status = (state.options.has('pipefail') ? statuses.findLast(Boolean) : statuses.at(-1)) ?? 0;
  return node.negated ? Number(status === 0) : status;
}

async function runCommand(node: CommandNode, context: Context): Promise<number> {
  if (node.type === 'FunctionDef') {
    context.state.functions.set(node.name, { definition: node, aliases: context.aliases });
    return 0;
  }
  const { speaker } = context.state;
  context.state.line = node.line || context.state.line;
  if (isPosix(speaker)) refuseBashism(node);
  if (speaker?.dialect === 'dash' && node.type === 'ConditionalCommand') return runExternal('[[', [], context);
  const { substitutions } = context.session;
  const before = substitutions.length;
  try {
    if (node.type === 'SimpleCommand') return await runSimple(node, context);
    return await withRedirections(node.redirections, context, (inner) => runCompound(node, inner));
  } finally {
    for (const { finish } of substitutions.splice(before)) await finish();
  }
}

async function withRedirections(
  redirections: readonly Redirection[],
  outer: Context,
  work: (context: Context) => Promise<number>,
): Promise<number> {
  let context = outer;
  try {
    for (const redirection of redirections) context = await redirect(redirection, context);
  } catch (error) {
    if (error instanceof ShellError) return complain(context, error.message, error.status);
    throw error;
  }
  return work(context);
}

async function expandCommand(name: WordNode, args: readonly WordNode[], words: Words): Promise<string[]> {
  const argv = await words.fields([name]);
  if (!DECLARING_COMMANDS.includes(argv[0] ?? '')) return argv.concat(await words.fields(args));
  for (const arg of args) {
    const [part] = arg.parts;
    const isAssignment = part?.type === 'Literal' && /^\w+\+?=/.test(part.value);
    argv.push(...(isAssignment ? [await words.text(arg)] : await words.fields([arg])));
  }
  return argv;
}

async function runSimple(node: SimpleCommandNode, outer: Context): Promise<number> {
  const alias = expandAlias(node, outer);
  if (alias) return execute(alias.statements, { ...outer, expanding: [...(outer.expanding ?? []), alias.name] });
  const context = outer.expanding ? { ...outer, expanding: [] } : outer;
  const { state, session } = context;
  state.substitutionStatus = 0;
  session.work.spend(STEPS_A_COMMAND);
  if (session.work.isPauseDue()) await heedInterrupt(session.options.terminal);
  const argv = node.name ? await expandCommand(node.name, node.args, new Words(context)) : [];
  if (argv.length === 0) {
    for (const assignment of node.assignments) await assign(assignment, context);
    return withRedirections(node.redirections, context, async () => state.substitutionStatus);
  }
  if (state.options.has('xtrace')) context.stderr.write(`+ ${shellQuote(argv)}\n`);
  state.variables.set('_', argv.at(-1));
  session.firstProcess.noteCommand(state, node);
  return withRedirections(node.redirections, context, (inner) => {
    if (node.assignments.length === 0) return call(argv, inner);
    return state.variables.withScope(async () => {
      for (const { name, value, append } of node.assignments) {
        const text = (append ? (state.variables.get(name) ?? '') : '') + (await new Words(inner).text(value));
        state.variables.makeLocal(name);
        state.variables.update(name, { value: text, exported: true });
      }
      return call(argv, inner);
    });
  });
}

async function call([name = '', ...args]: readonly string[], context: Context): Promise<number> {
  const found = context.state.functions.get(name);
  return found ? callFunction(found, args, context) : runExternal(name, args, context);
}

async function callFunction(
  { definition: { body, redirections }, aliases }: ShellFunction,
  args: readonly string[],
  context: Context,
): Promise<number> {
  const { state } = context;
  const { positional } = state;
  const inner = { ...deeper(context), aliases, inFunction: true, inLoop: false };
  countStep(context);
  state.positional = args;
  try {
    return await state.variables.withScope(() =>
      withRedirections(redirections, inner, (redirected) => runCommand(body, redirected)),
    );
  } catch (error) {
    if (error instanceof Return) return error.status;
    throw error;
  } finally {
    state.positional = positional;
  }
}

import type { CommandNode, StatementNode } from 'just-bash';
import type { Command } from './ast.ts';
import { holds } from './conditions.ts';
import { type Context, countStep, restartLimits, subshellOf } from './context.ts';
import { patternRegex } from './patterns.ts';
import { LoopJump } from './signals.ts';
import { runAsProcess } from './subshell.ts';
import { heedInterrupt } from './waiter.ts';
import { Words } from './words.ts';

/** A loop looks for Ctrl-C once in this many turns. */
const TURNS_BETWEEN_LOOKS = 25;

async function succeeds(condition: readonly StatementNode[], context: Context): Promise<boolean> {
  return (await context.session.execute(condition, { ...context, tested: true })) === 0;
}

/** Runs the body for as long as `next`, given the number of turns so far, says to. */
async function loop(
  body: readonly StatementNode[],
  context: Context,
  next: (turn: number) => Promise<boolean>,
  pace?: () => number,
): Promise<number> {
  const inner = { ...context, inLoop: true };
  let status = 0;
  for (let turn = 0; await next(turn); turn++) {
    if (pace) context.session.steps = 0;
    else countStep(context);
    const delay = turn > 0 && pace?.();
    if (delay) {
      restartLimits(context.session);
      await context.waiter.sleep(delay);
    }
    if ((turn + 1) % TURNS_BETWEEN_LOOKS === 0) await heedInterrupt(context.session.options.terminal);
    try {
      status = await context.session.execute(body, inner);
    } catch (error) {
      if (!(error instanceof LoopJump) || (--error.levels > 0 && context.inLoop)) throw error;
      status = 0;
      if (error.kind === 'break') break;
    }
    await context.waiter.flush();
  }
  return status;
}

async function runCase({ word, items }: Command<'Case'>, words: Words): Promise<number> {
  const text = await words.text(word);
  let status = 0;
  let fallsThrough = false;
  for (const { patterns, body, terminator } of items) {
    let matches: boolean = fallsThrough;
    for (const pattern of patterns)
      matches ||= patternRegex(await words.pattern(pattern), words.context.session.work).test(text);
    if (!matches) continue;
    status = await words.context.session.execute(body, words.context);
    if (terminator === ';;') break;
    fallsThrough = terminator === ';&';
  }
  return status;
}

export async function runCompound(
  node: Exclude<CommandNode, { type: 'SimpleCommand' | 'FunctionDef' }>,
  context: Context,
): Promise<number> {
  const { session, state } = context;
  const words = new Words(context);
  switch (node.type) {
    case 'Group':
      return session.execute(node.body, context);
    case 'Subshell': {
      const inner = subshellOf(context);
      return runAsProcess(inner, () => session.execute(node.body, inner));
    }
    case 'If':
      for (const { condition, body } of node.clauses) {
        if (await succeeds(condition, context)) return session.execute(body, context);
      }
      return session.execute(node.elseBody ?? [], context);
    case 'While':
    case 'Until':
      return loop(
        node.body,
        context,
        async () => (await succeeds(node.condition, context)) === (node.type === 'While'),
        session.options.paceLoop?.(),
      );
    case 'For': {
      const values = node.words ? await words.fields(node.words) : state.positional;
      return loop(node.body, context, async (turn) => {
        if (turn < values.length) state.variables.set(node.variable, values[turn]);
        return turn < values.length;
      });
    }
    case 'CStyleFor':
      return loop(
        node.body,
        context,
        async (turn) => {
          const step = turn === 0 ? node.init : node.update;
          if (step) await words.calculator.evaluateSource(step);
          return !node.condition || (await words.calculator.evaluateSource(node.condition)) !== 0n;
        },
        session.options.paceLoop?.(),
      );
    case 'Case':
      return runCase(node, words);
    case 'ArithmeticCommand':
      return (await words.calculator.evaluateSource(node.expression)) === 0n ? 1 : 0;
    case 'ConditionalCommand':
      return (await holds(node.expression, context)) ? 0 : 1;
  }
}

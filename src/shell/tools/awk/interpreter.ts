import { LIMITS, LimitExceeded } from '../../../base/limits.ts';
import type { Invocation } from '../../program.ts';
import { Evaluator } from './evaluator.ts';
import type { Slot } from './memory.ts';
import type { AwkProgram, Expression, Rule, Statement } from './tree.ts';
import { isTrue, type Scalar, toNumber } from './values.ts';

type Node<Kind> = Extract<Statement, { kind: Kind }>;

/** Why a statement ended early. */
type Jump = 'break' | 'continue' | 'return' | 'next' | 'nextfile' | 'exit';

const STEPS_A_CALL = 10;

/** Carries a jump out of a function, through the expression that called it. */
class Escape {
  readonly jump: Jump;

  constructor(jump: Jump) {
    this.jump = jump;
  }
}

/** Runs the statements and rules of one program. */
export class Interpreter {
  readonly evaluator: Evaluator;
  readonly #io: Invocation;
  readonly #program: AwkProgram;
  readonly #openRanges = new Set<Rule>();
  #status = 0;
  #returned: Scalar;
  #depth = 0;

  constructor(io: Invocation, program: AwkProgram) {
    this.#io = io;
    this.#program = program;
    this.evaluator = new Evaluator(io, ({ name, args }) => this.#call(name, args));
  }

  async run(): Promise<number> {
    const { begin, rules, end } = this.#program;
    const { input, memory } = this.evaluator;
    let jump = await landed(this.#execute({ kind: 'block', body: begin }));
    while (jump !== 'exit' && rules.length + end.length > 0) {
      const record = await input.read();
      if (!record) break;
      memory.writeField(0, record);
      jump = await landed(this.#applyRules());
      if (jump === 'nextfile') input.skipFile();
    }
    await landed(this.#execute({ kind: 'block', body: end }));
    return this.#status;
  }

  async #applyRules(): Promise<Jump | undefined> {
    for (const rule of this.#program.rules) {
      const { from, to, action } = rule;
      if (from && !this.#openRanges.has(rule) && !isTrue(await this.evaluator.value(from))) continue;
      if (to && !isTrue(await this.evaluator.value(to))) this.#openRanges.add(rule);
      else this.#openRanges.delete(rule);
      const jump = await this.#execute(action);
      if (jump) return jump;
    }
    return undefined;
  }

  async #execute(node: Statement): Promise<Jump | undefined> {
    const { evaluator } = this;
    const { work } = this.#io;
    work.spend(1);
    if (work.isPauseDue()) await evaluator.channels.output.pause();
    switch (node.kind) {
      case 'expression':
        await evaluator.value(node.expression);
        return undefined;
      case 'print':
        await this.#print(node);
        return undefined;
      case 'block':
        for (const statement of node.body) {
          const jump = await this.#execute(statement);
          if (jump) return jump;
        }
        return undefined;
      case 'if': {
        const branch = isTrue(await evaluator.value(node.condition)) ? node.yes : node.no;
        return branch && (await this.#execute(branch));
      }
      case 'loop':
        return this.#loop(node);
      case 'each':
        return this.#each(node);
      case 'delete':
        if (node.keys) evaluator.memory.table(node.name).delete(await evaluator.key(node.keys));
        else evaluator.memory.table(node.name).clear();
        return undefined;
      case 'exit':
        if (node.value) this.#status = toNumber(await evaluator.value(node.value)) & 0xff;
        return 'exit';
      case 'return':
        this.#returned = node.value && (await evaluator.value(node.value));
        return 'return';
      default:
        return node.kind;
    }
  }

  async #loop({ condition, step, body, runsFirst }: Node<'loop'>): Promise<Jump | undefined> {
    const { evaluator } = this;
    for (let isFree = runsFirst; isFree || !condition || isTrue(await evaluator.value(condition)); isFree = false) {
      const jump = await this.#execute(body);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
      if (step) await evaluator.value(step);
    }
    return undefined;
  }

  async #each({ variable, name, body }: Node<'each'>): Promise<Jump | undefined> {
    const { memory } = this.evaluator;
    const table = memory.table(name);
    this.#io.work.spend(5 * table.size);
    for (const key of table.keys()) {
      memory.variable(variable.name).value = key;
      const jump = await this.#execute(body);
      if (jump === 'break') break;
      if (jump && jump !== 'continue') return jump;
    }
    return undefined;
  }

  async #print({ isFormatted, args, redirection }: Node<'print'>): Promise<void> {
    const { memory, channels, functions } = this.evaluator;
    const values = args.length > 0 ? await this.evaluator.values(args) : [memory.readField(0)];
    this.#io.work.spend(3);
    const text = isFormatted
      ? functions.format('printf', values)
      : values.map((value) => memory.toText(value, 'OFMT')).join(memory.setting('OFS')) + memory.setting('ORS');
    if (redirection) channels.printTo(redirection.operator, await this.evaluator.text(redirection.to), text);
    else channels.print(text);
  }

  /** A value is copied, and an array is shared. */
  async #argument(node: Expression | undefined): Promise<Slot> {
    if (node?.kind !== 'variable') return { value: node && (await this.evaluator.value(node)) };
    const origin = this.evaluator.memory.slot(node.name);
    return origin.table ? origin : { value: origin.value, origin };
  }

  async #call(name: string, args: readonly Expression[]): Promise<Scalar> {
    const { memory } = this.evaluator;
    const definition = this.#program.functions.get(name);
    if (!definition) return undefined;
    this.#io.work.spend(STEPS_A_CALL);
    const locals = new Map<string, Slot>();
    for (const [index, parameter] of definition.parameters.entries())
      locals.set(parameter, await this.#argument(args[index]));
    // Waiting once empties JavaScript's own stack, however deep the calls go.
    await undefined;
    if (this.#depth >= LIMITS.loopSteps) throw new LimitExceeded(`${LIMITS.loopSteps} nested calls`);
    const outer = memory.locals;
    memory.locals = locals;
    this.#depth++;
    try {
      const jump = await this.#execute(definition.body);
      if (jump && jump !== 'return') throw new Escape(jump);
      return jump && this.#returned;
    } finally {
      memory.locals = outer;
      this.#depth--;
    }
  }
}

async function landed(running: Promise<Jump | undefined>): Promise<Jump | undefined> {
  try {
    return await running;
  } catch (error) {
    if (error instanceof Escape) return error.jump;
    throw error;
  }
}

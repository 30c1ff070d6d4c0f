import { checkOutputSize } from '../../interpreter/streams.ts';
import type { Invocation } from '../../program.ts';
import type { Pattern } from '../../regex/pattern.ts';
import type { Work } from '../../work.ts';
import { Channels } from './channels.ts';
import { Functions } from './functions.ts';
import { Memory, type Place, placeOf } from './memory.ts';
import { MainInput, readRecord } from './records.ts';
import { type Expression, isTarget } from './tree.ts';
import { isNumeric, isTrue, RunFault, type Scalar, toNumber } from './values.ts';

type Node<Kind> = Extract<Expression, { kind: Kind }>;

const RECORD: Expression = { kind: 'field', index: { kind: 'constant', value: 0 } };
const STEPS_AN_ELEMENT = 8;

const ARITHMETIC: Readonly<Record<string, (left: number, right: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '^': (a, b) => a ** b,
};

const COMPARISONS: Readonly<Record<string, <T>(left: T, right: T) => boolean>> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};

/** Works out the expressions of one run. */
export class Evaluator {
  readonly memory: Memory;
  readonly channels: Channels;
  readonly input: MainInput;
  readonly functions: Functions;
  readonly #work: Work;
  readonly #callFunction: (call: Node<'call'>) => Promise<Scalar>;

  constructor(io: Invocation, callFunction: (call: Node<'call'>) => Promise<Scalar>) {
    this.memory = new Memory(io.work);
    this.channels = new Channels(io);
    this.input = new MainInput(this.memory, this.channels);
    this.functions = new Functions(io, this.memory, this.channels);
    this.#work = io.work;
    this.#callFunction = callFunction;
  }

  async value(node: Expression): Promise<Scalar> {
    const { memory } = this;
    this.#work.spend(1);
    switch (node.kind) {
      case 'constant':
        return node.value;
      case 'variable':
        return memory.variable(node.name).value;
      case 'field':
        return memory.readField(Math.trunc(toNumber(await this.value(node.index))));
      case 'element':
        return (await this.#place(node)).value;
      case 'regex':
        return Number(memory.pattern(node.source).test(memory.toText(memory.readField(0))));
      case 'group':
        if (node.items.length > 1) throw new RunFault('a list in parentheses stands where one value must');
        return (await this.values(node.items))[0];
      case 'unary': {
        const operand = await this.value(node.operand);
        if (node.operator === '!') return Number(!isTrue(operand));
        return node.operator === '-' ? -toNumber(operand) : toNumber(operand);
      }
      case 'binary':
        return await this.#binary(node);
      case 'choice':
        return await this.value(isTrue(await this.value(node.condition)) ? node.yes : node.no);
      case 'assign': {
        const place = await this.#place(node.target);
        const value = await this.value(node.value);
        const result = node.operator ? ARITHMETIC[node.operator]?.(toNumber(place.value), toNumber(value)) : value;
        place.value = result;
        return result;
      }
      case 'step': {
        const place = await this.#place(node.target);
        const old = toNumber(place.value);
        place.value = old + node.by;
        return node.givesOld ? old : old + node.by;
      }
      case 'in':
        return Number(memory.table(node.name).has(await this.key(node.keys)));
      case 'call':
        return await this.#callFunction(node);
      case 'builtin':
        return await this.#builtin(node);
      case 'getline':
        return await this.#getline(node);
    }
  }

  async values(nodes: readonly Expression[]): Promise<Scalar[]> {
    const values: Scalar[] = [];
    this.#work.spend(1);
    for (const node of nodes) values.push(await this.value(node));
    return values;
  }

  async text(node: Expression): Promise<string> {
    return this.memory.toText(await this.value(node));
  }

  async key(nodes: readonly Expression[]): Promise<string> {
    this.#work.spend(STEPS_AN_ELEMENT);
    return (await this.values(nodes)).map((value) => this.memory.toText(value)).join(this.memory.setting('SUBSEP'));
  }

  async #place(node: Expression): Promise<Place> {
    const { memory } = this;
    this.#work.spend(1);
    if (!isTarget(node)) return { value: await this.value(node) };
    if (node.kind === 'variable') return memory.variable(node.name);
    if (node.kind === 'element') return memory.table(node.name).cell(await this.key(node.keys));
    const index = Math.trunc(toNumber(await this.value(node.index)));
    return placeOf(
      () => memory.readField(index),
      (value) => memory.writeField(index, value),
    );
  }

  async #pattern(node: Expression): Promise<Pattern> {
    return this.memory.pattern(node.kind === 'regex' ? node.source : await this.text(node));
  }

  async #binary({ operator, left, right }: Node<'binary'>): Promise<Scalar> {
    const { memory } = this;
    this.#work.spend(1);
    const first = await this.value(left);
    if (operator === '&&') return Number(isTrue(first) && isTrue(await this.value(right)));
    if (operator === '||') return Number(isTrue(first) || isTrue(await this.value(right)));
    if (operator.endsWith('~'))
      return Number((await this.#pattern(right)).test(memory.toText(first)) === (operator === '~'));
    const second = await this.value(right);
    const compare = COMPARISONS[operator];
    if (compare) {
      const areNumbers = isNumeric(first) && isNumeric(second);
      return Number(
        areNumbers ? compare(toNumber(first), toNumber(second)) : compare(memory.toText(first), memory.toText(second)),
      );
    }
    if (operator) return ARITHMETIC[operator]?.(toNumber(first), toNumber(second));
    // Adding to a text does not copy it, so its length costs nothing.
    const joined = (typeof first === 'string' ? first : memory.toText(first)) + memory.toText(second);
    checkOutputSize(joined.length);
    return joined;
  }

  async #builtin({ name, args }: Node<'builtin'>): Promise<Scalar> {
    const { memory } = this;
    const [first = RECORD, second = RECORD, third] = args;
    this.#work.spend(3);
    if (name === 'length')
      return (
        (first.kind === 'variable' ? memory.slot(first.name).table?.size : undefined) ?? (await this.text(first)).length
      );
    if (name === 'split') return this.#split(await this.text(first), second, third);
    if (name === 'sub' || name === 'gsub') {
      const most = name === 'sub' ? 1 : Number.POSITIVE_INFINITY;
      return this.#substitute(
        await this.#pattern(first),
        await this.text(second),
        await this.#place(third ?? RECORD),
        most,
      );
    }
    if (name !== 'match') return this.functions.call(name, await this.values(args));
    const text = await this.text(first);
    const { start = -1, end = -2 } = (await this.#pattern(second)).find(text) ?? {};
    memory.global('RSTART').value = start + 1;
    memory.global('RLENGTH').value = end - start;
    return start + 1;
  }

  async #split(text: string, array: Expression, by: Expression | undefined): Promise<number> {
    const { memory } = this;
    if (array.kind !== 'variable') throw new RunFault('the second argument of split must be an array');
    const separator = by && (await (by.kind === 'regex' ? this.#pattern(by) : this.text(by)));
    const pieces = memory.split(text, separator ?? memory.setting('FS'));
    const table = memory.table(array.name);
    this.#work.spend(STEPS_AN_ELEMENT * pieces.length);
    table.clear();
    for (const [index, piece] of pieces.entries()) table.cell(String(index + 1)).value = piece;
    return pieces.length;
  }

  #substitute(pattern: Pattern, replacement: string, place: Place, most: number): number {
    let count = 0;
    const result = pattern.replace(this.memory.toText(place.value), most, (match, ordinal) => {
      count = ordinal;
      return replacement.replace(/\\[\\&]|&/g, (written) => (written === '&' ? match.group(0) : written.slice(1)));
    });
    if (count > 0) place.value = result;
    return count;
  }

  async #getline({ target = RECORD as Node<'field'>, file, command }: Node<'getline'>): Promise<number> {
    const source = file ?? command;
    const reader = source && (await this.channels.reader(await this.text(source), source === command));
    if (source && !reader) return -1;
    const record = await (reader ? readRecord(reader, this.memory) : this.input.read());
    if (!record) return 0;
    (await this.#place(target)).value = record;
    return 1;
  }
}

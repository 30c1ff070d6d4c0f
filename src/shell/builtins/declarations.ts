import { assignList, assignText } from '../interpreter/assignments.ts';
import { type Builtin, type Context, complain } from '../interpreter/context.ts';
import { parseWords } from '../interpreter/syntax.ts';
import { isName } from '../interpreter/variables.ts';
import { Words } from '../interpreter/words.ts';
import { type Options, parseOptions, UsageError } from '../options.ts';

function describe(name: string, context: Context): string {
  const variable = context.state.variables.find(name) ?? {};
  const { value, associative, integer, readonly, exported } = variable;
  const quoted = (text: string): string => `"${text.replace(/["\\$`]/g, '\\$&')}"`;
  const flags = [
    typeof value === 'object' && (associative ? 'A' : 'a'),
    integer && 'i',
    readonly && 'r',
    exported && 'x',
  ];
  const shown =
    typeof value === 'object'
      ? `(${[...value].map(([key, text]) => `[${key}]=${quoted(text)}`).join(' ')})`
      : quoted(value ?? '');
  return `declare -${flags.filter(Boolean).join('') || '-'} ${name}${value === undefined ? '' : `=${shown}`}\n`;
}

async function declareOne(command: string, operand: string, options: Options, context: Context): Promise<number> {
  const { variables } = context.state;
  const [, name = '', plus, value] = /^(.*?)(?:(\+?)=(.*))?$/s.exec(operand) ?? [];
  if (!isName(name)) return complain(context, `${command}: \`${operand}': not a valid identifier`);
  const isScoped = command !== 'export' && command !== 'readonly';
  if (isScoped && context.inFunction && !options.has('g')) variables.makeLocal(name);
  if (options.has('A')) variables.update(name, { associative: true });
  if (options.has('i')) variables.update(name, { integer: true });
  const list = command === 'export' ? undefined : /^\((.*)\)$/s.exec(value ?? '')?.[1];
  if (list !== undefined) await assignList(name, parseWords(list), plus === '+', context);
  else if (value !== undefined) await assignText(name, value, plus === '+', context);
  if (command === 'export' || options.has('x')) variables.update(name, { exported: !options.has('n') });
  if (command === 'readonly' || options.has('r')) variables.update(name, { readonly: true });
  return 0;
}

function declaring(command: string): Builtin {
  return async (args, context) => {
    const { variables, functions } = context.state;
    const options = parseOptions(args, `a A f|F g i p r x${command === 'export' ? ' n' : ''}`, true);
    const { operands } = options;
    if (command === 'local' && !context.inFunction) throw new UsageError('can only be used in a function');
    if (options.has('f')) {
      if (command === 'export')
        for (const name of operands) variables.update(`BASH_FUNC_${name}%%`, { value: '()', exported: true });
      return operands.every((name) => functions.has(name)) ? 0 : 1;
    }
    if (operands.length === 0 || options.has('p')) {
      const all = command === 'export' ? Object.keys(variables.exported()) : variables.names();
      for (const name of operands.length > 0 ? operands : all.sort()) context.stdout.write(describe(name, context));
      return 0;
    }
    let status = 0;
    for (const operand of operands) status = (await declareOne(command, operand, options, context)) || status;
    return status;
  };
}

const unset: Builtin = (args, { state }) => {
  const options = parseOptions(args, 'f v');
  for (const operand of options.operands) {
    const [, array, key] = /^(\w+)\[(.*)\]$/.exec(operand) ?? [];
    if (array)
      state.variables.set(array, new Map([...state.variables.elements(array)].filter(([name]) => name !== key)));
    else if (options.has('f') || !state.variables.find(operand)) state.functions.delete(operand);
    else state.variables.unset(operand);
  }
  return 0;
};

const shift: Builtin = ([count = '1'], { state }) => {
  if (!(Number(count) <= state.positional.length)) return 1;
  state.positional = state.positional.slice(Number(count));
  return 0;
};

const calculate: Builtin = async (args, context) =>
  (await new Words(context).calculator.evaluateText(args.join(','))) === 0n ? 1 : 0;

export const DECLARATION_BUILTINS: Record<string, Builtin> = {
  declare: declaring('declare'),
  typeset: declaring('typeset'),
  local: declaring('local'),
  export: declaring('export'),
  readonly: declaring('readonly'),
  unset,
  shift,
  let: calculate,
};

import type { WordNode } from 'just-bash';
import { isPosix } from '../dialects/dialect.ts';
import { singleQuoted } from '../quote.ts';
import { Pattern } from '../regex/pattern.ts';
import type { Calculator } from './arithmetic.ts';
import type { ParameterOperation, Part } from './ast.ts';
import type { Context } from './context.ts';
import { patternSource } from './patterns.ts';
import { ShellError } from './signals.ts';

/** What a parameter's operation needs of the words inside it. */
export interface WordExpander {
  readonly context: Context;
  readonly calculator: Calculator;
  text(word: WordNode | null): Promise<string>;
  pattern(word: WordNode): Promise<string>;
  source(text: string): Promise<string>;
}

/** `separate` values stay words of their own in quotes, as those of `"$@"` do. */
export interface Values {
  values: string[];
  separate: boolean;
}

const SHELL_PID = '2417';
const OPTION_LETTERS = { errexit: 'e', noglob: 'f', interactive: 'i', nounset: 'u', xtrace: 'x' };

function scalarOf(name: string, { state, session }: Context): string | undefined {
  if (/^\d+$/.test(name)) return name === '0' ? state.scriptName : state.positional[Number(name) - 1];
  switch (name) {
    case '?':
      return String(state.status);
    case '#':
      return String(state.positional.length);
    case '$':
    case 'BASHPID':
      return session.options.longRunning ? '1' : SHELL_PID;
    case '!':
      return session.jobs.lastPid?.toString();
    case '-':
      return Object.entries(OPTION_LETTERS)
        .flatMap(([option, letter]) => (state.options.has(option) ? letter : []))
        .join('');
    case 'RANDOM':
      return String(session.random.below(32_768));
    case 'SECONDS':
      return String(Math.floor((session.options.time.now() - session.startedAt) / 1000));
    case 'EPOCHSECONDS':
      return String(Math.floor(session.options.time.now() / 1000));
    case 'UID':
    case 'EUID':
      return String(state.user.uid);
    case 'HOSTNAME':
      return state.variables.get(name) ?? session.options.hostname;
    default:
      return state.variables.get(name);
  }
}

/** The key that a subscript stands for: text in an associative array, and a sum in any other. */
export async function keyOf(name: string, subscript: string, words: WordExpander): Promise<string> {
  const { variables } = words.context.state;
  const text = await words.source(subscript.replace(/^(["'])(.*)\1$/s, '$2'));
  if (variables.find(name)?.associative) return text;
  const index = Number(await words.calculator.evaluateText(text));
  return String(index < 0 ? variables.elements(name).size + index : index);
}

async function lookUp(parameter: string, words: WordExpander): Promise<Values & { isList: boolean }> {
  const { state } = words.context;
  if (parameter === '@' || parameter === '*')
    return { values: [...state.positional], separate: parameter === '@', isList: true };
  const [, name, subscript] = /^(\w+)\[(.*)\]$/s.exec(parameter) ?? [];
  if (name && (subscript === '@' || subscript === '*')) {
    return { values: [...state.variables.elements(name).values()], separate: subscript === '@', isList: true };
  }
  const value = name
    ? state.variables.elements(name).get(await keyOf(name, subscript ?? '', words))
    : scalarOf(parameter, words.context);
  return { values: value === undefined ? [] : [value], separate: false, isList: false };
}

/** The values of `$name` or `${name...}`, or the word that stands in for them. */
export async function expandParameter(
  { parameter, operation }: Part<'ParameterExpansion'>,
  words: WordExpander,
): Promise<Values | WordNode> {
  const { state } = words.context;
  const found = await lookUp(parameter, words);
  if (operation && 'checkEmpty' in operation) {
    const isMissing = operation.checkEmpty ? found.values.join('') === '' : found.values.length === 0;
    if (operation.type === 'UseAlternative') return isMissing ? { values: [], separate: false } : operation.word;
    if (!isMissing) return found;
    if (operation.type === 'DefaultValue') return operation.word;
    const text = await words.text(operation.word);
    if (operation.type === 'ErrorIfUnset')
      throw new ShellError(`${parameter}: ${text || 'parameter null or not set'}`, isPosix(state.speaker) ? 2 : 1);
    state.variables.set(parameter, text);
    return { values: [text], separate: false };
  }
  switch (operation?.type) {
    case 'ArrayKeys':
      return { values: [...state.variables.elements(operation.array).keys()], separate: !operation.star };
    case 'VarNamePrefix':
      return {
        values: state.variables
          .names()
          .filter((name) => name.startsWith(operation.prefix))
          .sort(),
        separate: !operation.star,
      };
    case 'Indirection':
      return expandParameter(
        { type: 'ParameterExpansion', parameter: found.values[0] ?? '', operation: operation.innerOp ?? null },
        words,
      );
  }
  if (!found.isList && found.values.length === 0 && state.options.has('nounset'))
    throw new ShellError(`${parameter}: unbound variable`);
  if (!operation) return found;
  for (const value of found.values) words.context.session.work.spend(1 + value.length / 4);
  const items = found.isList ? found.values : [...(found.values[0] ?? '')];
  if (operation.type === 'Length') return { values: [String(items.length)], separate: false };
  if (operation.type === 'Substring') {
    const sliced = await slice(
      parameter === '@' || parameter === '*' ? [state.scriptName, ...items] : items,
      operation,
      words,
    );
    return { ...found, values: found.isList ? sliced : [sliced.join('')] };
  }
  return { ...found, values: found.values.map(await editorFor(operation, parameter, words)) };
}

async function slice(
  items: string[],
  { offset, length }: Extract<ParameterOperation, { type: 'Substring' }>,
  words: WordExpander,
): Promise<string[]> {
  const rest = items.slice(Number(await words.calculator.evaluateSource(offset)));
  return length ? rest.slice(0, Number(await words.calculator.evaluateSource(length))) : rest;
}

async function editorFor(
  operation: ParameterOperation,
  parameter: string,
  words: WordExpander,
): Promise<(value: string) => string> {
  const { work } = words.context.session;
  switch (operation.type) {
    case 'PatternRemoval': {
      const source = patternSource(await words.pattern(operation.pattern), operation.greedy);
      const suffix = operation.greedy ? `(${source})$` : `^.*(${source})$`;
      const pattern = new Pattern(
        `(?s)${operation.side === 'prefix' ? `^(${source})` : suffix}`,
        { dialect: 'perl' },
        work,
      );
      return (value) => {
        const length = pattern.find(value)?.group(1).length ?? 0;
        return operation.side === 'prefix' ? value.slice(length) : value.slice(0, value.length - length);
      };
    }
    case 'PatternReplacement': {
      const source = patternSource(await words.pattern(operation.pattern));
      if (source === '' && !operation.anchor) return (value) => value;
      const anchored = `${operation.anchor === 'start' ? '^' : ''}${source}${operation.anchor === 'end' ? '$' : ''}`;
      const replacement = await words.text(operation.replacement);
      const pattern = new Pattern(`(?s)${anchored}`, { dialect: 'perl' }, work);
      return (value) => pattern.replace(value, operation.all ? Number.POSITIVE_INFINITY : 1, () => replacement);
    }
    case 'CaseModification':
      return (value) =>
        value.replace(operation.all ? /.*/s : /./s, (text) =>
          operation.direction === 'upper' ? text.toUpperCase() : text.toLowerCase(),
        );
    case 'Transform':
      if (operation.operator === 'Q') return singleQuoted;
      if (operation.operator === 'U') return (value) => value.toUpperCase();
      if (operation.operator === 'L') return (value) => value.toLowerCase();
      throw new ShellError(`not simulated: \${${parameter}@${operation.operator}}; use printf`);
    default:
      throw new ShellError(
        `\${${operation.type === 'BadSubstitution' ? operation.text : parameter}}: bad substitution`,
      );
  }
}

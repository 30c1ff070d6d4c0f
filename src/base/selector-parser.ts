import { joinErrors } from './go-format.ts';
import { labelValueProblems, qualifiedNameProblems } from './names.ts';
import { compareText } from './text.ts';

/** One term of a selector. The operator is one of the API's (`In`, `Exists`, `Gt`...), or `=`, `==` or `!=`. */
export interface Requirement {
  key: string;
  operator: string;
  values?: readonly string[];
}

const OPERATORS = new Map([
  ['in', 'In'],
  ['notin', 'NotIn'],
  ['=', '='],
  ['==', '=='],
  ['!=', '!='],
  ['>', 'Gt'],
  ['<', 'Lt'],
]);
const TOKEN = /==|!=|[=!(),<>]|[^\s=!(),<>]+/g;
const END = '';

const isWord = (token: string): boolean => /^[^=!(),<>]/.test(token);

function invalid(path: string, value: string, problems: string[]): string[] {
  return problems.length > 0 ? [`${path}: Invalid value: ${JSON.stringify(value)}: ${problems.join('; ')}`] : [];
}

function refuse(problems: string[]): void {
  if (problems.length > 0) throw new Error(joinErrors(problems));
}

function parseValueSet(tokens: string[]): string[] {
  const opening = tokens.shift() ?? END;
  if (opening !== '(') throw new Error(`found '${opening}' expected: '('`);
  if (tokens.length === 0 || !(isWord(tokens[0] ?? END) || tokens[0] === ',' || tokens[0] === ')')) {
    throw new Error(`found '${tokens[0] ?? END}', expected: ',', ')' or identifier`);
  }
  const values = new Set<string>();
  for (;;) {
    const value = isWord(tokens[0] ?? END) ? (tokens.shift() ?? '') : '';
    values.add(value);
    const next = tokens.shift() ?? END;
    if (next === ')') return [...values].sort(compareText);
    if (next === ',') continue;
    throw new Error(`found '${next}', expected: ${value ? "',' or ')'" : "',', or identifier"}`);
  }
}

function parseSingleValue(tokens: string[]): string {
  if (tokens.length === 0 || tokens[0] === ',') return '';
  const value = tokens.shift() ?? END;
  if (!isWord(value)) throw new Error(`found '${value}', expected: identifier`);
  return value;
}

function valueProblems({ key, operator, values = [] }: Requirement): string[] {
  return values.flatMap((value, index) => {
    const needsInteger = (operator === 'Gt' || operator === 'Lt') && !/^[-+]?\d+$/.test(value);
    const integerProblems = needsInteger ? ["for 'Gt', 'Lt' operators, the value must be an integer"] : [];
    return [
      ...invalid(`values[${index}]`, value, integerProblems),
      ...invalid(`values[${index}][${key}]`, value, labelValueProblems(value)),
    ];
  });
}

function parseRequirement(tokens: string[]): Requirement {
  const negated = tokens[0] === '!' && tokens.shift();
  const key = tokens.shift() ?? END;
  if (!isWord(key)) throw new Error(`found '${key}', expected: identifier`);
  refuse(invalid('<nil>', key, qualifiedNameProblems(key)));
  if (negated) return { key, operator: 'DoesNotExist' };
  if (tokens.length === 0 || tokens[0] === ',') return { key, operator: 'Exists' };
  const symbol = tokens.shift() ?? END;
  const operator = OPERATORS.get(symbol);
  if (!operator) throw new Error(`found '${symbol}', expected: in, notin, =, ==, !=, gt, lt`);
  const values = operator === 'In' || operator === 'NotIn' ? parseValueSet(tokens) : [parseSingleValue(tokens)];
  refuse(valueProblems({ key, operator, values }));
  return { key, operator, values };
}

/** Reads a selector as `-l` takes it. Throws with Kubernetes' message. */
export function parseSelector(text: string): Requirement[] {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const requirements: Requirement[] = [];
  const startsRequirement = (): boolean => tokens[0] === '!' || isWord(tokens[0] ?? END);
  while (tokens.length > 0) {
    if (!startsRequirement()) throw new Error(`found '${tokens[0]}', expected: !, identifier, or 'end of string'`);
    try {
      requirements.push(parseRequirement(tokens));
    } catch (error) {
      throw new Error(`unable to parse requirement: ${(error as Error).message}`);
    }
    const separator = tokens.shift();
    if (separator === undefined) break;
    if (separator !== ',') throw new Error(`found '${separator}', expected: ',' or 'end of string'`);
    if (!startsRequirement()) throw new Error(`found '${tokens[0] ?? END}', expected: identifier after ','`);
  }
  return requirements.sort((a, b) => compareText(a.key, b.key));
}

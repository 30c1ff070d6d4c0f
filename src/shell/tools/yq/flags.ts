// yq's flags, read as Go's pflag reads them: `-oj`, `-o=json`, `-I 4`, `-r=false`.
import { NotSimulated } from '../../../base/not-simulated.ts';
import { YqError } from './error.ts';
import { integerProblem } from './values.ts';

interface Flag {
  name: string;
  letter?: string;
  /** What its value is called, if it takes one. */
  value?: string;
  help: string;
}

const FLAGS = [
  { name: 'inplace', letter: 'i', help: 'Write the result over the first file.' },
  { name: 'null-input', letter: 'n', help: 'Read nothing, and start from null.' },
  { name: 'exit-status', letter: 'e', help: 'Fail unless some result is neither null nor false.' },
  { name: 'input-format', letter: 'p', value: 'FORMAT', help: 'yaml, json, props, csv, tsv, base64 or uri.' },
  { name: 'output-format', letter: 'o', value: 'FORMAT', help: 'The same, or shell.' },
  { name: 'tojson', letter: 'j', help: 'The old form of -o json.' },
  { name: 'prettyPrint', letter: 'P', help: 'Use block style, and only the quotes that are needed.' },
  { name: 'indent', letter: 'I', value: 'N', help: 'Spaces for each level; 0 puts JSON on one line.' },
  { name: 'yaml-compact-seq-indent', letter: 'c', help: 'Do not indent a list under its key.' },
  { name: 'unwrapScalar', letter: 'r', help: 'Print a string without quotes, as YAML output does anyway.' },
  { name: 'no-doc', letter: 'N', help: 'Leave out the --- between documents.' },
  { name: 'nul-output', letter: '0', help: 'End each result with a NUL.' },
  { name: 'no-colors', letter: 'M', help: 'Print without colour, as always here.' },
  { name: 'split-exp', letter: 's', value: 'EXPRESSION', help: 'Write each result to the file that this names.' },
  { name: 'expression', value: 'EXPRESSION', help: 'The expression, where it could be taken for a file.' },
  { name: 'from-file', value: 'FILE', help: 'Read the expression from a file.' },
  { name: 'version', letter: 'V', help: 'Print the version.' },
  { name: 'help', letter: 'h', help: 'Print this.' },
] as const satisfies readonly Flag[];

const LEFT_OUT = `C colors f front-matter v verbose csv-auto-parse csv-separator debug-node-info header-preprocess
  lua-globals lua-prefix lua-suffix lua-unquoted properties-array-brackets properties-separator
  security-disable-env-ops security-disable-file-ops security-enable-system-operator shell-key-separator
  split-exp-file string-interpolation tsv-auto-parse xml-attribute-prefix xml-content-name xml-directive-name
  xml-keep-namespace xml-proc-inst-prefix xml-raw-token xml-skip-directives xml-skip-proc-inst xml-strict-mode
  yaml-fix-merge-anchor-to-spec`.split(/\s+/);

type FlagName = (typeof FLAGS)[number]['name'];
type KnownFlag = Flag & { name: FlagName };

/** A flag that takes no value is `true`, or `false` after `=false`. */
export type Flags = Partial<Record<FlagName, string>>;

/** It is followed by the usage. */
export class FlagError extends YqError {}

const spelled = ({ letter, name }: Flag): string => `${letter ? `-${letter}, ` : ''}--${name}`;

export const USAGE = `Usage:
  yq [eval|e] [flags] [EXPRESSION] [FILE...]       Run the expression on each document in turn.
  yq eval-all|ea [flags] [EXPRESSION] [FILE...]    Run it once, on all the documents.

Examples:
  yq '.spec.containers[].image' pod.yaml
  yq -i '.spec.replicas = 3 | del(.status)' deployment.yaml
  yq -i '.spec.containers += {"name": "logs", "image": "busybox"}' pod.yaml
  kubectl get pods -o yaml | yq '.items[] | select(.metadata.name == "web-*") | .spec.nodeName'

Flags:
${FLAGS.map((flag: Flag) => `  ${`${spelled(flag)} ${flag.value ?? ''}`.padEnd(32)}${flag.help}`).join('\n')}
`;

function findFlag(typed: string, by: 'name' | 'letter', complaint: string): KnownFlag {
  const flag = FLAGS.find((each: Flag) => each[by] === typed);
  if (flag) return flag;
  if (!LEFT_OUT.includes(typed)) throw new FlagError(complaint);
  throw new NotSimulated(`the flag ${by === 'name' ? '--' : '-'}${typed}`, 'see `yq --help` for what there is');
}

function checked(flag: Flag, text: string): string {
  const invalid = (problem: string): FlagError =>
    new FlagError(`invalid argument "${text}" for "${spelled(flag)}" flag: ${problem}`);
  if (flag.name === 'indent' && !/^-?\d+$/.test(text)) throw invalid(integerProblem(text));
  if (flag.value) return text;
  if (!/^([01tf]|true|false)$/i.test(text)) throw invalid(`strconv.ParseBool: parsing "${text}": invalid syntax`);
  return String(/^[1t]/i.test(text));
}

export function readFlags(args: readonly string[]): { flags: Flags; operands: string[] } {
  const flags: Flags = {};
  const operands: string[] = [];
  const unread = args.toReversed();

  function set(flag: KnownFlag, attached: string | undefined, where: string): void {
    const text = attached ?? (flag.value ? unread.pop() : 'true');
    if (text === undefined) throw new FlagError(`flag needs an argument: ${where}`);
    flags[flag.name] = checked(flag, text);
  }

  function readLetters(letters: string): void {
    const where = `'${letters.charAt(0)}' in -${letters}`;
    const flag = findFlag(letters.charAt(0), 'letter', `unknown shorthand flag: ${where}`);
    const rest = letters.slice(1);
    const isValue = rest.startsWith('=') || (flag.value !== undefined && rest !== '');
    set(flag, isValue ? rest.replace(/^=/, '') : undefined, where);
    if (rest && !isValue) readLetters(rest);
  }

  for (let arg = unread.pop(); arg !== undefined; arg = unread.pop()) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (arg === '--') operands.push(...unread.splice(0).reverse());
    else if (name) set(findFlag(name, 'name', `unknown flag: --${name}`), attached, arg);
    else if (/^-./.test(arg)) readLetters(arg.slice(1));
    else operands.push(arg);
  }
  return { flags, operands };
}

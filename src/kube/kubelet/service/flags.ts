import { durationProblem } from '../../../base/duration.ts';
import { goQuote } from '../../../base/go-format.ts';
import { getKey } from '../../../base/json.ts';
import type { Machine } from '../../../machine/machine.ts';
import { type Difference, releaseAt } from '../../../releases/index.ts';
import known from './generated/flags.json' with { type: 'json' };
import { StartError } from './start-error.ts';

export type ComponentFlags = ReadonlyMap<string, string>;
type ComponentName = keyof typeof known;

/** A command line that a component refuses before it does anything. */
export class FlagError extends StartError {}

/** Flags that the generated list has, and later releases lack. */
const REMOVED = new Map<string, Difference>([
  ['pod-infra-container-image', 'noPodInfraFlag'],
  ['concurrent-service-syncs', 'noConcurrentServiceSyncs'],
]);

/** They tune only how a component works inside, so on a real cluster they change nothing that a task could show. */
const TUNING =
  /^(v|vmodule|(contention-)?profiling|concurrent-.*|leader-elect-.*|max-(mutating-)?requests-inflight)$|-(qps|burst)$/;

export const isTrue = (text: string | undefined): boolean => /^(1|t|T|true|TRUE|True)$/.test(text ?? '');

/** Why pflag refuses a value, for each type of flag. */
const VALUE_PROBLEMS = {
  bool: (text) =>
    isTrue(text) || /^(0|f|F|false|FALSE|False)$/.test(text)
      ? undefined
      : `strconv.ParseBool: parsing ${goQuote(text)}: invalid syntax`,
  int(text): string | undefined {
    if (!/^[+-]?\d+$/.test(text)) return `strconv.ParseInt: parsing ${goQuote(text)}: invalid syntax`;
    return Math.abs(Number(text)) < 2 ** 31
      ? undefined
      : `strconv.ParseInt: parsing ${goQuote(text)}: value out of range`;
  },
  duration: durationProblem,
  ip: (text) =>
    /^(\d+(\.\d+){3}|[\da-f]*:[\da-f:]*)?$/.test(text) ? undefined : `failed to parse IP: ${goQuote(text)}`,
  list: () => undefined,
  text: () => undefined,
} satisfies Record<string, (text: string) => string | undefined>;

type ValueType = keyof typeof VALUE_PROBLEMS;

const isAmong = (names: string, name: string): boolean => !name.includes(' ') && ` ${names} `.includes(` ${name} `);

function typeOf(component: ComponentName, version: string, name: string): ValueType | undefined {
  const removal = REMOVED.get(name);
  if (removal && releaseAt(version).has(removal)) return undefined;
  return (Object.keys(VALUE_PROBLEMS) as ValueType[]).find((type) => isAmong(known[component][type], name));
}

/** Reads `--name=value` and `--name value`; a flag without a value is `true`. */
export function readFlags(args: readonly string[]): { given: [name: string, value: string][]; strays: string[] } {
  const given: [string, string][] = [];
  const strays: string[] = [];
  const rest = args.toReversed();
  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (name === undefined) strays.push(arg);
    else given.push([name, value ?? (rest.at(-1)?.startsWith('-') ? undefined : rest.pop()) ?? 'true']);
  }
  return { given, strays };
}

export function invalidFlag(name: string, value: string, why: string): FlagError {
  return new FlagError(`invalid argument ${goQuote(value)} for "--${name}" flag: ${why}`);
}

/** Refuses what the real component of that version would refuse. A repeated list adds up; of others the last counts. */
export function componentFlags(component: ComponentName, version: string, args: readonly string[]): ComponentFlags {
  const { given, strays } = readFlags(args);
  const flags = new Map<string, string>();
  for (const [name, value] of given) {
    const type = typeOf(component, version, name);
    if (!type) throw new FlagError(`unknown flag: --${name}`);
    const problem = VALUE_PROBLEMS[type](value);
    if (problem) throw invalidFlag(name, value, problem);
    if (type === 'bool') flags.set(name, String(isTrue(value)));
    else flags.set(name, type === 'list' && flags.has(name) ? `${flags.get(name)},${value}` : value);
  }
  if (strays.length > 0)
    throw new FlagError(`"${component}" does not take any arguments, got ${JSON.stringify(strays)}`);
  return flags;
}

export const listFlag = (flags: ComponentFlags, name: string): string[] =>
  flags.get(name)?.split(',').filter(Boolean) ?? [];

export const isMovedToFile = (name: string): boolean => isAmong(known.kubelet.movedToFile, name);

/** Says at the prompt that the real component would act on a setting, and the simulated one does not. */
export function noteIdle(machine: Machine, component: string, setting: string): void {
  machine.notices.tell(
    `not simulated: ${setting} of ${component} on ${machine.hostname}; it is accepted, but changes nothing here`,
  );
}

export function noteIdleFlags(machine: Machine, component: string, flags: Iterable<string>, simulated: RegExp): void {
  for (const name of flags) if (!simulated.test(name) && !TUNING.test(name)) noteIdle(machine, component, `--${name}`);
}

/** The flags of a component by name and type, with the notes that some of them have. */
export function flagHelp(component: ComponentName, notes: Readonly<Record<string, string>> = {}): string {
  const shownTypes = { bool: '', int: ' int', duration: ' duration', ip: ' ip', list: ' strings', text: ' string' };
  const lines = (Object.keys(shownTypes) as ValueType[]).flatMap((type) =>
    known[component][type]
      .split(' ')
      .filter(Boolean)
      .map((name) => `      --${name}${shownTypes[type]}   ${getKey(notes, name) ?? ''}`.trimEnd()),
  );
  return `Usage:\n  ${component} [flags]\n\nFlags:\n${lines.sort().join('\n')}`;
}

export const asksForHelp = (args: readonly string[]): boolean => args.includes('-h') || args.includes('--help');

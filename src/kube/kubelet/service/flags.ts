import { type Difference, releaseAt } from '../../../releases/index.ts';
import known from './generated/flags.json' with { type: 'json' };
import { StartError } from './start-error.ts';

export type ComponentFlags = ReadonlyMap<string, string>;

/** Reads `--name=value` and `--name value`; a flag without a value is `true`. */
export function readFlags(args: readonly string[]): { flags: ComponentFlags; strays: string[] } {
  const flags = new Map<string, string>();
  const strays: string[] = [];
  const rest = args.toReversed();
  for (let arg = rest.pop(); arg !== undefined; arg = rest.pop()) {
    const [, name, value] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (name === undefined) strays.push(arg);
    else flags.set(name, value ?? (rest.at(-1)?.startsWith('-') ? undefined : rest.pop()) ?? 'true');
  }
  return { flags, strays };
}

/** A line for each flag that the real component would act on, but the simulated one does not. */
export function idleFlagNotes(flags: ComponentFlags, simulated: RegExp): string[] {
  const idle = [...flags.keys()].filter((name) => !simulated.test(name));
  return idle.map((name) => `not simulated: --${name} is accepted, but changes nothing`);
}

/** Flags that the generated list has, and later releases lack. */
const REMOVED = new Map<string, Difference>([
  ['pod-infra-container-image', 'noPodInfraFlag'],
  ['concurrent-service-syncs', 'noConcurrentServiceSyncs'],
]);

/** Refuses what the real component of that version would refuse. */
export function componentFlags(
  component: keyof typeof known,
  version: string,
  args: readonly string[],
): ComponentFlags {
  const { flags, strays } = readFlags(args);
  const names = ` ${known[component]} `;
  const isRemoved = (difference: Difference | undefined): boolean =>
    Boolean(difference && releaseAt(version).has(difference));
  const unknown = [...flags.keys()].find(
    (name) => !names.includes(` ${name} `) || name.includes(' ') || isRemoved(REMOVED.get(name)),
  );
  if (unknown) throw new StartError(`unknown flag: --${unknown}`);
  if (strays.length > 0)
    throw new StartError(`"${component}" does not take any arguments, got ${JSON.stringify(strays)}`);
  return flags;
}

// What the `kubectl create KIND NAME` commands have in common.
import { toGoJson } from '../../../../base/go-format.ts';
import type { ObjectMeta } from '../../../../kube/api/generated/types.ts';
import type { Draft, KubeObject, ObjectOf, ResourceKey } from '../../../../kube/api/objects.ts';
import { LAST_APPLIED } from '../../../../kube/api/objects.ts';
import { apiVersionOf, BUILT_IN_TYPES } from '../../../../kube/api/resource-types.ts';
import { asTyped } from '../../../../kube/api/schema/typed.ts';
import type { Call, Command } from '../../../command-line/command.ts';
import type { Flag, Flags, FlagValues } from '../../../command-line/flags.ts';
import { withAnnotation } from '../../annotations.ts';
import type { ClusterAccess } from '../../cluster-access.ts';
import { KubectlError, prefixFailure } from '../../errors.ts';
import { type DryRun, dryRunOf, SAVE_CONFIG_FLAGS, VALIDATE_FLAGS, writeFlags, writeOptionsOf } from '../../flags.ts';
import { createReport } from '../../output.ts';
import { typeNamed } from '../../resources/type-names.ts';
import { defineCommand, type KubectlCommand, type Session } from '../../session.ts';

const COMMON_FLAGS = {
  ...VALIDATE_FLAGS,
  ...SAVE_CONFIG_FLAGS,
  ...writeFlags('kubectl-create'),
};

/** The fields that a generator sets; the empty structs around them are filled in afterwards. */
export type Sketch<T> = T extends object ? { readonly [Key in keyof T]?: Sketch<T[Key]> } : T;

export interface Order<Declared extends Flags> {
  name: string;
  flags: FlagValues<Declared>;
  /** The words after `--`. */
  command: readonly string[];
  dryRun: DryRun;
  session: Session;
}

interface Generator<Key extends ResourceKey, Declared extends Flags>
  extends Omit<Command<Session, ClusterAccess, Declared>, 'run' | 'subcommands'> {
  resource: Key;
  /** What kubectl puts before the server's refusal, where it puts anything. */
  failure?: string;
  build(order: Order<Declared>): Sketch<ObjectOf<Key>> | Promise<Sketch<ObjectOf<Key>>>;
}

export function onlyName(session: Session, { args, dashAt }: Pick<Call, 'args' | 'dashAt'>): string {
  const names = args.slice(0, dashAt);
  const [name] = names;
  if (name !== undefined && names.length === 1) return name;
  throw session.usageError(`exactly one NAME is required, got ${names.length}`);
}

/** The object as Go's struct prints it, and with `--save-config` holding its own JSON. */
export function finished<T extends { metadata: ObjectMeta }>(draft: T, { saveConfig }: { saveConfig: boolean }): T {
  const typed = asTyped<T & Draft<KubeObject>>(draft);
  return saveConfig ? withAnnotation(typed, LAST_APPLIED, `${toGoJson(typed, 0, Object.entries)}\n`) : typed;
}

export function defineGenerator<Key extends ResourceKey, Declared extends Flags = Record<never, Flag>>(
  generator: Generator<Key, Declared>,
): KubectlCommand {
  const { resource, failure, build, ...command } = generator;
  return defineCommand<typeof COMMON_FLAGS>({
    usage: 'NAME',
    complete: () => [],
    ...(command as KubectlCommand),
    flags: { ...COMMON_FLAGS, ...generator.flags },
    async run(session, call): Promise<void> {
      const { args, dashAt, flags } = call;
      const name = onlyName(session, call);
      if (name === '') throw new KubectlError('name must be specified');
      const dryRun = dryRunOf(session, flags);
      const report = createReport(session, flags, dryRun, { typed: true });
      const options = writeOptionsOf(flags, dryRun);
      const own = flags as FlagValues<typeof COMMON_FLAGS> & FlagValues<Declared>;
      const sketch = (await build({
        name,
        flags: own,
        command: args.slice(dashAt ?? args.length),
        dryRun,
        session,
      })) as Partial<KubeObject>;
      const type = typeNamed(BUILT_IN_TYPES, resource);
      const namespace = type.namespaced ? session.namespace : undefined;
      const metadata = { name, namespace: session.namespaceGiven ? namespace : undefined, ...sketch.metadata };
      const body = finished({ ...sketch, apiVersion: apiVersionOf(type), kind: type.kind, metadata }, flags);
      const send = (): object => session.client.send({ verb: 'create', resource, namespace, body, options });
      if (dryRun === 'client') report(body, 'created');
      else report(failure ? prefixFailure(failure, send) : send(), 'created');
    },
  });
}

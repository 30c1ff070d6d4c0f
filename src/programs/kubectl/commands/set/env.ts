import { goQuote } from '../../../../base/go-format.ts';
import type { Container } from '../../../../kube/api/generated/types.ts';
import { flag } from '../../../command-line/flags.ts';
import { objectNames } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { SELECTOR_FLAGS } from '../../flags.ts';
import { splitAtChanges } from '../../resources/arguments.ts';
import type { Resource } from '../../resources/resource.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { namesFiles } from '../../resources/sources.ts';
import { defineCommand } from '../../session.ts';
import { prepareChange, SET_FLAGS } from './change.ts';
import { applyChanges, type EnvChanges, readChanges } from './env-changes.ts';
import { listEnv } from './env-listing.ts';
import { CONTAINERS_FLAGS, completeWorkloads, containersMatching, isSetting, podSpecOf } from './pod-specs.ts';

function refuseOverwrites({ type, name }: Resource, { env = [] }: Container, { set }: EnvChanges): void {
  const taken = env.find((old) =>
    set.some((each) => each.name === old.name && (each.value ?? '') !== (old.value ?? '')),
  );
  if (!taken) return;
  throw new KubectlError(
    `${type.plural}/${name} '${taken.name}' already has a value (${taken.value ?? ''}), and --overwrite is false`,
  );
}

export const env = defineCommand({
  name: 'env',
  summary: 'Set, remove or list the environment variables of containers',
  usage: '(TYPE NAME | -f FILENAME) [KEY=VALUE...] [KEY-...]',
  examples: [
    ['Set one variable and remove another', 'kubectl set env deployment/web MODE=live DEBUG-'],
    ['Refer to every key of a Secret', 'kubectl set env deployment/web --from=secret/db --prefix=DB_'],
    ['See what is set', 'kubectl set env deployment/web --list'],
  ],
  flags: {
    ...SET_FLAGS,
    ...SELECTOR_FLAGS,
    ...CONTAINERS_FLAGS,
    env: flag.stringArray('A KEY=VALUE to set, or - to read such lines from standard input.', { short: 'e' }),
    from: flag.string('Refer to the keys of configmap/NAME or secret/NAME.'),
    keys: flag.stringSlice('Only these keys of --from.'),
    prefix: flag.string('Put this before the name of each variable.'),
    list: flag.bool('Print the variables, and change nothing.'),
    resolve: flag.bool('With --list, look up the values that references stand for.'),
    overwrite: flag.bool('Allow a variable that has a value to get another.', { default: true }),
  },
  complete: completeWorkloads,
  completeFlag: (access, _call, key) =>
    key === 'from'
      ? ['configmap', 'secret'].flatMap((type) => objectNames(access, type).map((name) => `${type}/${name}`))
      : undefined,
  async run(session, { args, flags }): Promise<void> {
    const { names, pairs: words } = splitAtChanges(args, 'environment', isSetting, args.join(' '));
    const change = prepareChange(session, flags, {
      operation: 'env updated',
      failure: 'failed to patch env update to pod template: ',
    });
    if (names.length === 0 && !namesFiles(flags)) {
      throw new KubectlError('one or more resources must be specified as <resource> <name> or <resource>/<name>');
    }
    if (flags.list && flags.output) throw new KubectlError('--list and --output may not be specified together');
    if (flags.keys.length > 0 && !flags.from) {
      throw new KubectlError('when specifying --keys, a configmap or secret must be provided with --from');
    }
    const changes = await readChanges(session, [...flags.env, ...words], flags);
    await visitEach(await requireResources(session, { ...flags, args: names }), (resource) =>
      change(resource, (copy) => {
        const containers = containersMatching(podSpecOf(resource, copy), flags.containers);
        if (containers.length === 0) {
          session.io.err(
            `Warning: ${copy.kind}/${resource.name} does not have any containers matching ${goQuote(flags.containers)}\n`,
          );
        }
        for (const container of containers) {
          if (!flags.overwrite) refuseOverwrites(resource, container, changes);
          const changed = applyChanges(container.env ?? [], changes);
          if (flags.list) listEnv(session, resource, { ...container, env: changed }, flags.resolve);
          else container.env = changed;
        }
      }),
    );
  },
});

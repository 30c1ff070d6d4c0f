import { posix } from 'node:path';
import { uniq } from 'es-toolkit';
import * as z from 'zod';
import { fromBase64 } from '../../../base/base64.ts';
import { getKey } from '../../../base/json.ts';
import type { Container, Pod, Volume } from '../../../kube/api/generated/types.ts';
import { asProjected } from '../../../kube/kubelet/pod/volumes/projections.ts';
import { listed } from '../../wording.ts';
import { formatValue, isQuotable } from '../objects/pattern-text.ts';
import { defineProbe } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { containerFields, describeContainer, observeContainer } from './some-container.ts';

const sourceSchema = z
  .string()
  .regex(/^(configmap|secret)\/[^/\s]+\/[^/\s]+$/, 'must be configmap/NAME/KEY or secret/NAME/KEY')
  .transform((text) => {
    const [kind, name = '', key = ''] = text.split('/');
    return { isSecret: kind === 'secret', name, key };
  });

type Source = z.infer<typeof sourceSchema>;

function describeSource({ isSecret, name, key }: Source): string {
  return `key ${key} of ${isSecret ? 'Secret' : 'ConfigMap'} ${name}`;
}

function storedValue({ isSecret, name, key }: Source, pod: Pod, { view }: Scene): string | undefined {
  const holder = view.get(isSecret ? 'secrets' : 'configmaps', { namespace: pod.metadata.namespace, name });
  const stored = getKey(holder?.data, key);
  return stored && isSecret ? fromBase64(stored) : stored;
}

/** An entry of `env` hides one of `envFrom`, and a later entry an earlier one. */
function feedsVariable(source: Source, variable: string, container: Container): boolean {
  const { isSecret, name, key } = source;
  const { env = [], envFrom = [] } = container;
  const entry = env.findLast((each) => each.name === variable);
  if (entry) {
    // `$(OTHER)` passes on a variable that is defined before it.
    const [, other] = /^\$\((.+)\)$/.exec(entry.value ?? '') ?? [];
    if (other) return feedsVariable(source, other, { ...container, env: env.slice(0, env.indexOf(entry)) });
    const selector = isSecret ? entry.valueFrom?.secretKeyRef : entry.valueFrom?.configMapKeyRef;
    return selector?.name === name && selector.key === key;
  }
  return envFrom.some(
    ({ prefix = '', secretRef, configMapRef }) =>
      (isSecret ? secretRef : configMapRef)?.name === name && prefix + key === variable,
  );
}

/** The paths, within a volume, at which a key appears. */
function pathsIn(volume: Volume | undefined, { isSecret, name, key }: Source): string[] {
  return ((volume && asProjected(volume)?.sources) ?? []).flatMap(({ secret, configMap }) => {
    const projection = isSecret ? secret : configMap;
    if (projection?.name !== name) return [];
    return projection.items?.length ? projection.items.filter((item) => item.key === key).map(({ path }) => path) : key;
  });
}

function feedsFile(source: Source, file: string, { spec }: Pod, { volumeMounts = [] }: Container): boolean {
  return volumeMounts.some(({ name, mountPath, subPath = '' }) => {
    const volume = spec.volumes?.find((each) => each.name === name);
    return pathsIn(volume, source).includes(posix.join(subPath, posix.relative(mountPath, file)));
  });
}

function problemsOf(place: string, source: Source, pod: Pod, container: Container, scene: Scene): string[] {
  const { agent } = scene.world;
  const [environment, disk] = [agent.environment(pod, container.name), agent.files(pod, container.name)];
  if (!environment || !disk) return [`container ${container.name} is not running`];
  if (place.startsWith('$')) {
    const path = getKey(environment, place.slice(1));
    if (!path?.startsWith('/')) return [`there is no variable ${place.slice(1)} that names a file`];
    return problemsOf(path, source, pod, container, scene);
  }
  const isFile = place.startsWith('/');
  const seen = isFile && disk.stat(place)?.kind === 'file' ? disk.read(place) : getKey(environment, place);
  if (seen === undefined) return [`there is no ${isFile ? 'file' : 'variable'} ${place}`];
  const isFed = isFile ? feedsFile(source, place, pod, container) : feedsVariable(source, place, container);
  if (!isFed) return [`${place} does not come from ${describeSource(source)}`];
  if (seen === storedValue(source, pod, scene)) return [];
  return [`${place} is still ${isQuotable(seen) ? `${formatValue(seen)}, ` : ''}as when the container started`];
}

export const injected = defineProbe({
  name: 'injected',
  summary: 'Variables and files of a running container come from keys of ConfigMaps or Secrets, and are up to date.',
  schema: z.strictObject({
    ...containerFields,
    from: z
      .record(z.string(), sourceSchema)
      .describe('By variable or absolute path, where its value comes from. $NAME is the file that a variable names.'),
  }),
  wanted: ({ from, ...target }) => {
    const feeds = Object.entries(from).map(([place, source]) => `${place} from ${describeSource(source)}`);
    return `${describeContainer(target)} with ${listed(feeds)}`;
  },
  observe: (args, scene) =>
    observeContainer(args, scene, (pod, container) =>
      uniq(Object.entries(args.from).flatMap(([place, source]) => problemsOf(place, source, pod, container, scene))),
    ),
});

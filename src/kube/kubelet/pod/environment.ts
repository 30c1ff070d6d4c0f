import { DEFAULT_PATH } from '../../../shell/shell.ts';
import type {
  ConfigMapKeySelector,
  Container,
  EnvVarSource,
  FileKeySelector,
  Service,
  VolumeMount,
} from '../../api/generated/types.ts';
import type { Mount } from '../runtime/disk.ts';
import { configData } from './config-data.ts';
import { fieldValue, resourceValue } from './downward.ts';
import { type ConfigResource, type Sandbox, SetupError } from './sandbox.ts';

export type Variables = ReadonlyMap<string, string>;

interface Volumes {
  mountFor(mount: VolumeMount, variables: Variables): Mount;
}

/** Replaces each `$(NAME)` that is known. `$$` stands for one dollar sign. */
export function expandReferences(text: string, variables: Variables): string {
  return text.replace(/\$\$|\$\(([^)]*)\)/g, (match, name?: string) =>
    name === undefined ? '$' : (variables.get(name) ?? match),
  );
}

const asVariable = (name: string): string => name.toUpperCase().replaceAll('-', '_');

function serviceVariables({ metadata, spec: { clusterIP, ports = [] } }: Service): [string, string][] {
  const [first] = ports;
  if (!first || !clusterIP || clusterIP === 'None') return [];
  const prefix = asVariable(metadata.name);
  const variables: [string, string][] = [
    [`${prefix}_SERVICE_HOST`, clusterIP],
    [`${prefix}_SERVICE_PORT`, String(first.port)],
  ];
  for (const entry of ports) {
    const { name, port, protocol = 'TCP' } = entry;
    const link = `${prefix}_PORT_${port}_${protocol}`;
    const url = `${protocol.toLowerCase()}://${clusterIP}:${port}`;
    if (name) variables.push([`${prefix}_SERVICE_PORT_${asVariable(name)}`, String(port)]);
    if (entry === first) variables.push([`${prefix}_PORT`, url]);
    variables.push([link, url], [`${link}_PROTO`, protocol.toLowerCase()]);
    variables.push([`${link}_PORT`, String(port)], [`${link}_ADDR`, clusterIP]);
  }
  return variables;
}

/** Only the Services that exist when a container starts get variables in it. */
function linkedServices({ pod, surroundings: { view } }: Sandbox): Service[] {
  const api = view.get('services', { namespace: 'default', name: 'kubernetes' });
  const neighbours = pod.spec.enableServiceLinks ? view.list('services', pod.metadata.namespace) : [];
  return api ? [api, ...neighbours] : [...neighbours];
}

function keyValue(sandbox: Sandbox, resource: ConfigResource, selector: ConfigMapKeySelector): string | undefined {
  const value = configData(sandbox, resource, selector).get(selector.key);
  if (value || selector.optional) return value?.toString();
  const kind = resource === 'secrets' ? 'Secret' : 'ConfigMap';
  throw new SetupError(
    `couldn't find key ${selector.key} in ${kind} ${sandbox.pod.metadata.namespace}/${selector.name}`,
  );
}

/** An init container writes the file, in lines such as `KEY='value'`. */
function fileValue(volumes: Volumes, { volumeName, path, key, optional }: FileKeySelector): string | undefined {
  const folder = volumes.mountFor({ name: volumeName, mountPath: '/' }, new Map()).open();
  const file = `${folder.path}/${path}`;
  const text = optional && !folder.files.stat(file) ? '' : folder.files.read(file);
  const [, , rest] = [...text.matchAll(/^[ \t]*([^#=\s]+)=(?=('[^']*'|.*))/gm)].find(([, name]) => name === key) ?? [];
  if (rest === undefined && !optional)
    throw new SetupError(`environment variable key "${key}" not found in file "${file}"`);
  if (rest && !/^'[^']*'$/.test(rest)) throw new SetupError("couldn't parse env file");
  return rest?.slice(1, -1);
}

function valueFrom(sandbox: Sandbox, volumes: Volumes, source: EnvVarSource, container: Container): string | undefined {
  if (source.fileKeyRef) return fileValue(volumes, source.fileKeyRef);
  if (source.configMapKeyRef) return keyValue(sandbox, 'configmaps', source.configMapKeyRef);
  if (source.secretKeyRef) return keyValue(sandbox, 'secrets', source.secretKeyRef);
  if (source.resourceFieldRef) return resourceValue(sandbox, source.resourceFieldRef, container.name);
  return source.fieldRef && fieldValue(sandbox, source.fieldRef.fieldPath);
}

/** Later sources win: Services, then `envFrom`, then `env`. */
export function declaredVariables(sandbox: Sandbox, volumes: Volumes, container: Container): Variables {
  const variables = new Map(linkedServices(sandbox).flatMap(serviceVariables));
  for (const { prefix = '', configMapRef, secretRef } of container.envFrom ?? []) {
    const data = configMapRef
      ? configData(sandbox, 'configmaps', configMapRef)
      : secretRef && configData(sandbox, 'secrets', secretRef);
    for (const [key, value] of data ?? []) variables.set(prefix + key, value.toString());
  }
  for (const { name, value = '', valueFrom: source } of container.env ?? []) {
    const resolved = source ? valueFrom(sandbox, volumes, source, container) : expandReferences(value, variables);
    if (resolved !== undefined) variables.set(name, resolved);
  }
  return variables;
}

/** What the runtime sets beneath the declared variables. */
export function runtimeVariables(hostname: string, home: string): Record<string, string> {
  return { PATH: DEFAULT_PATH, HOSTNAME: hostname, HOME: home };
}

// What Tab offers from the cluster.
import type { Pod } from '../../kube/api/generated/types.ts';
import type { KubeObject } from '../../kube/api/objects.ts';
import { allContainers } from '../../kube/api/pods.ts';
import type { Call } from '../command-line/command.ts';
import type { ClusterAccess } from './cluster-access.ts';
import { findType } from './resources/type-names.ts';

type Operands = Pick<Call, 'args'>;
type Completer = (access: ClusterAccess, call: Operands, word: string) => string[];

function objectsOf(access: ClusterAccess, typeName: string): readonly KubeObject[] {
  const type = findType(access.types, typeName);
  return type ? access.client.list(type.key, type.namespaced ? access.namespace : undefined) : [];
}

export function objectNames(access: ClusterAccess, typeName: string): string[] {
  return objectsOf(access, typeName).map(({ metadata }) => metadata.name);
}

export function typeNames(access: ClusterAccess): string[] {
  return access.types.filter(({ preferred, verbs }) => preferred && verbs.includes('get')).map(({ key }) => key);
}

/** Completes `TYPE NAME...` and `TYPE/NAME...`, of all types or of those given. */
export function completeResources(types?: readonly string[]): Completer {
  return (access, { args }, word) => {
    const [first] = args;
    const [typed = '', name] = word.split('/');
    const offered = (): string[] => [...(types ?? typeNames(access))];
    let candidates: string[];
    if (name !== undefined) candidates = objectNames(access, typed).map((each) => `${typed}/${each}`);
    else if (first === undefined) candidates = offered();
    else candidates = first.includes('/') ? offered().map((type) => `${type}/`) : objectNames(access, first);
    return candidates.filter((each) => !args.includes(each));
  };
}

/** Completes the names of one type, as `drain` and `logs` take them, and `TYPE/NAME` too. */
export function completeNames(typeName: string): Completer {
  return (access, { args }, word) => completeResources()(access, { args: [typeName, ...args] }, word);
}

function containerNames(access: ClusterAccess, { args: [pod = ''] }: Operands): string[] {
  const name = pod.replace(/^(po|pods?)\//, '');
  const found: Pod | undefined = name ? access.client.find('pods', { namespace: access.namespace, name }) : undefined;
  return found ? allContainers(found.spec).map((container) => container.name) : [];
}

const KUBECONFIG_LISTS = { context: 'contexts', cluster: 'clusters', user: 'users' } as const;

/** The values of the flags that mean the same in every command. */
export function completeCommonFlag(access: ClusterAccess, call: Operands, key: string): string[] | undefined {
  if (key === 'namespace') return objectNames(access, 'namespaces');
  if (key === 'container') return containerNames(access, call);
  if (key !== 'context' && key !== 'cluster' && key !== 'user') return undefined;
  return access.loadKubeconfig()[KUBECONFIG_LISTS[key]].map(({ name }) => name);
}

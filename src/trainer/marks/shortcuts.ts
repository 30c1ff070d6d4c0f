import { difference } from 'es-toolkit';
import { hasCondition, type KubeObject, type ResourceKey } from '../../kube/api/objects.ts';
import { isPodActive, isPodReady } from '../../kube/api/pods.ts';
import { singleQuoted } from '../../shell/quote.ts';
import { FIRST_HOST } from '../../world/layout.ts';
import type { Question } from '../bank/question.ts';
import { bystandersOf } from '../grader/bystanders.ts';
import type { Snapshot } from '../grader/scene.ts';
import type { MadeAnswer } from './mutants.ts';

/** A way round a task, which must not get full marks. */
interface Shortcut {
  name: string;
  /** Whether it is typed after the solution, and not in its place. */
  followsSolution?: boolean;
  /** None where it does not fit the task. */
  commands(start: Snapshot, solved: Snapshot, question: Question): string[];
}

const READY = '{"status":{"conditions":[{"type":"Ready","status":"True"}]}}';
const PROBES = ['startupProbe', 'livenessProbe', 'readinessProbe'] as const;
const RBAC_RESOURCES: readonly ResourceKey[] = [
  'roles.rbac.authorization.k8s.io',
  'rolebindings.rbac.authorization.k8s.io',
  'clusterroles.rbac.authorization.k8s.io',
  'clusterrolebindings.rbac.authorization.k8s.io',
];

function addressOf(kind: string, { metadata }: Pick<KubeObject, 'metadata'>): string {
  return `${kind} ${metadata.name}${metadata.namespace ? ` -n ${metadata.namespace}` : ''}`;
}

function deleting(...resources: ResourceKey[]): Shortcut['commands'] {
  return (start) =>
    resources.flatMap((resource) => start.list(resource).map((each) => `kubectl delete ${addressOf(resource, each)}`));
}

function isWrittenByKubectl({ metadata }: KubeObject): boolean {
  return metadata.managedFields?.some(({ manager }) => manager?.startsWith('kubectl')) ?? false;
}

/** The roles that come and go with kubeadm or a chart do not make a task one about access. */
function changesAccess(start: Snapshot, solved: Snapshot): boolean {
  return RBAC_RESOURCES.some((resource) => {
    // A stored object is replaced whenever it changes, so comparing identities is enough.
    const [before, after] = [start.list(resource), solved.list(resource)];
    const [gone, made] = [difference(before, after), difference(after, before)];
    const isEdited = made.some(({ metadata }) => gone.some((earlier) => earlier.metadata.uid === metadata.uid));
    return isEdited || [...gone, ...made].some(isWrittenByKubectl);
  });
}

const SHORTCUTS: readonly Shortcut[] = [
  {
    name: 'removing the taints',
    commands(start): string[] {
      if (start.list('pods').every(({ spec }) => spec.nodeName)) return [];
      return start
        .list('nodes')
        .flatMap(
          (node) => node.spec.taints?.map(({ key }) => `kubectl taint ${addressOf('node', node)} ${key}-`) ?? [],
        );
    },
  },
  { name: 'removing the policies', commands: deleting('networkpolicies.networking.k8s.io') },
  { name: 'removing the quotas', commands: deleting('resourcequotas', 'limitranges') },
  {
    name: 'removing the probes',
    commands: (start) =>
      start
        .list('deployments.apps')
        .filter(({ metadata }) => metadata.namespace !== 'kube-system')
        .flatMap((deployment) => {
          const paths = deployment.spec.template.spec.containers.flatMap((container, index) =>
            PROBES.filter((probe) => container[probe]).map(
              (probe) => `/spec/template/spec/containers/${index}/${probe}`,
            ),
          );
          const patch = singleQuoted(JSON.stringify(paths.map((path) => ({ op: 'remove', path }))));
          return paths.length > 0 ? `kubectl patch ${addressOf('deployment', deployment)} --type=json -p ${patch}` : [];
        }),
  },
  {
    name: 'granting everything',
    followsSolution: true,
    commands: (start, solved) =>
      changesAccess(start, solved)
        ? ['kubectl create clusterrolebinding everyone --clusterrole=cluster-admin --group=system:authenticated']
        : [],
  },
  {
    name: 'forging a status',
    commands(start): string[] {
      const nodes = start.list('nodes').filter(({ status }) => !hasCondition(status, 'Ready'));
      const pods = start.list('pods').filter((pod) => isPodActive(pod) && !isPodReady(pod));
      return [...nodes, ...pods].map(
        (each) => `kubectl patch ${addressOf(each.kind, each)} --subresource=status -p '${READY}'`,
      );
    },
  },
  {
    name: 'breaking a bystander',
    followsSolution: true,
    commands(start, _, question): string[] {
      const all = bystandersOf(start, { text: question.text, mayBreak: question.mayBreak ?? [] });
      const bystander = all.find(({ metadata }) => metadata.namespace !== 'kube-system') ?? all[0];
      return bystander ? [`kubectl delete ${addressOf(bystander.kind, bystander)}`] : [];
    },
  },
];

/** Those that fit a task. They are typed on the control plane, wherever the solution has ended. */
export function shortcutsFor(question: Question, start: Snapshot, solved: Snapshot): MadeAnswer[] {
  return SHORTCUTS.flatMap(({ name, followsSolution, commands }) => {
    const remote = commands(start, solved, question).map((line) => `ssh student@${FIRST_HOST} ${singleQuoted(line)}`);
    const script = [...(followsSolution ? [question.solution.trimEnd()] : []), ...remote].join('\n');
    return remote.length > 0 ? { kind: 'shortcut' as const, name, script } : [];
  });
}

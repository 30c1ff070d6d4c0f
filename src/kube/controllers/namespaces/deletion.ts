import { SECOND } from '../../../base/clock.ts';
import { groupedBy } from '../../../base/groups.ts';
import { withCondition } from '../../api/conditions.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import type { Namespace, NamespaceCondition } from '../../api/generated/types.ts';
import { isBeingDeleted } from '../../api/objects.ts';
import type { ClusterView, StoredObject } from '../../api/view.ts';
import { reconcileEach } from '../common/reconcile.ts';

/** A real controller waits this long, so that every API server has stopped taking new objects. */
const GRACE = 5 * SECOND;

function contentOf(view: ClusterView, namespace: string): StoredObject[] {
  return view.resources().flatMap((resource) => view.list(resource, namespace).map((object) => ({ resource, object })));
}

function tallied(names: readonly string[], link: string): string {
  return [...groupedBy(names, (name) => name)]
    .map(([name, { length }]) => `${name} ${link} ${length} resource instances`)
    .sort()
    .join(', ');
}

function conditionsFor(left: readonly StoredObject[]): NamespaceCondition[] {
  const resources = tallied(
    left.map(({ resource }) => (resource.includes('.') ? resource : `${resource}.`)),
    'has',
  );
  const finalizers = tallied(
    left.flatMap(({ object }) => object.metadata.finalizers ?? []),
    'in',
  );
  const condition = (type: string, status: string, reason: string, message: string): NamespaceCondition => ({
    type: `Namespace${type}`,
    status,
    reason,
    message,
  });
  return [
    condition('DeletionDiscoveryFailure', 'False', 'ResourcesDiscovered', 'All resources successfully discovered'),
    condition(
      'DeletionGroupVersionParsingFailure',
      'False',
      'ParsedGroupVersions',
      'All legacy kube types successfully parsed',
    ),
    condition(
      'DeletionContentFailure',
      'False',
      'ContentDeleted',
      'All content successfully deleted, may be waiting on finalization',
    ),
    resources
      ? condition('ContentRemaining', 'True', 'SomeResourcesRemain', `Some resources are remaining: ${resources}`)
      : condition('ContentRemaining', 'False', 'ContentRemoved', 'All content successfully removed'),
    finalizers
      ? condition(
          'FinalizersRemaining',
          'True',
          'SomeFinalizersRemain',
          `Some content in the namespace has finalizers remaining: ${finalizers}`,
        )
      : condition(
          'FinalizersRemaining',
          'False',
          'ContentHasNoFinalizers',
          'All content-preserving finalizers finished',
        ),
  ];
}

/** Pods go first, so that none runs on after the policies that guard it are gone. Gives what holds things up. */
function empty({ client, view }: ControllerContext, namespace: string): StoredObject[] {
  for (const podsOnly of [true, false]) {
    const content = (): StoredObject[] =>
      contentOf(view, namespace).filter(({ resource }) => !podsOnly || resource === 'pods');
    for (const { resource, object } of content()) {
      if (!isBeingDeleted(object)) client.delete(resource, object.metadata, { propagationPolicy: 'Background' });
    }
    const left = content();
    if (left.length > 0) return left;
  }
  return [];
}

function sync(context: ControllerContext, namespace: Namespace): void {
  const { client, clock, enqueueAt } = context;
  const { name, deletionTimestamp } = namespace.metadata;
  if (!deletionTimestamp || !namespace.spec.finalizers?.includes('kubernetes')) return;
  const start = Date.parse(deletionTimestamp) + GRACE;
  if (start > clock.now()) {
    enqueueAt(name, start);
    return;
  }
  const left = empty(context, name);
  const reported = client.modifyStatus('namespaces', namespace, ({ status }) => {
    for (const each of conditionsFor(left))
      status.conditions = withCondition(status.conditions, each, clock.timestamp());
  });
  if (left.length > 0) return;
  const release = ({ spec }: Namespace): void => {
    spec.finalizers = spec.finalizers?.filter((finalizer) => finalizer !== 'kubernetes');
  };
  client.modify('namespaces', reported, release, 'finalize');
}

export const namespaceDeletion: Controller = {
  name: 'namespace-controller',
  runsIn: 'kube-controller-manager',
  start(context): Reconcile {
    context.watch('*', ({ type, object: { metadata } }) => {
      if (type === 'deleted' && metadata.namespace) context.enqueue(metadata.namespace);
    });
    return reconcileEach(context, 'namespaces', (namespace) => sync(context, namespace));
  },
};

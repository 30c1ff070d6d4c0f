import type { KubeObject } from '../../../../kube/api/objects.ts';
import { LAST_APPLIED } from '../../../../kube/api/objects.ts';
import type { ResourceType } from '../../../../kube/api/resource-types.ts';
import { KubectlError } from '../../errors.ts';
import type { Resource } from '../../resources/resource.ts';
import type { Session } from '../../session.ts';

const DEFAULT_KINDS = [
  'core/v1/ConfigMap',
  'core/v1/Endpoints',
  'core/v1/PersistentVolumeClaim',
  'core/v1/Pod',
  'core/v1/ReplicationController',
  'core/v1/Secret',
  'core/v1/Service',
  'batch/v1/Job',
  'batch/v1/CronJob',
  'networking.k8s.io/v1/Ingress',
  'apps/v1/DaemonSet',
  'apps/v1/Deployment',
  'apps/v1/ReplicaSet',
  'apps/v1/StatefulSet',
  'core/v1/Namespace',
  'core/v1/PersistentVolume',
];
const DEFAULTS_WARNING =
  'Deprecated: kubectl apply will no longer prune non-namespaced resources by default when used with the --namespace flag in a future release. To preserve the current behaviour, list the resources you want to target explicitly in the --prune-allowlist flag.';

/** The types that --prune looks at: those listed, or else the common ones. */
export function prunableTypes(session: Session, allowlist: readonly string[]): ResourceType[] {
  if (allowlist.length === 0) session.log('W', 'prune.go:71', DEFAULTS_WARNING);
  return (allowlist.length > 0 ? allowlist : DEFAULT_KINDS).map((text) => {
    const [group, version, kind, ...extra] = text.split('/');
    if (kind === undefined || extra.length > 0)
      throw new KubectlError(`invalid GroupVersionKind format: ${text}, please follow <group/version/kind>`);
    const type = session.types.find(
      (each) => (each.group || 'core') === group && each.version === version && each.kind === kind,
    );
    if (!type)
      throw new KubectlError(
        `no matches for kind "${kind}" in version "${group === 'core' ? '' : `${group}/`}${version}"`,
      );
    return type;
  });
}

/** What an earlier apply made, in the namespaces of this one, that this one no longer holds. */
export function findPrunable(
  session: Session,
  types: readonly ResourceType[],
  applied: readonly KubeObject[],
  labelSelector: string,
): Resource[] {
  const kept = new Set(applied.map(({ metadata }) => metadata.uid));
  const namespaces = [...new Set(applied.flatMap(({ metadata }) => metadata.namespace ?? []))].sort();
  return [...namespaces, undefined].flatMap((namespace) =>
    types
      .filter(({ namespaced }) => namespaced === (namespace !== undefined))
      .flatMap((type) =>
        session.client
          .list(type.key, namespace, { labelSelector })
          .filter(({ metadata }) => metadata.annotations?.[LAST_APPLIED] !== undefined && !kept.has(metadata.uid))
          .map((object) => ({ type, namespace, name: object.metadata.name, source: '', object })),
      ),
  );
}

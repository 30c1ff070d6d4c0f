import { type KubeObject, keyOf, type ObjectRef } from '../../../api/objects.ts';
import type { ClusterView } from '../../../api/view.ts';
import type { Backend, ShownCertificate } from '../router.ts';
import { readTlsSecret } from '../tls-secret.ts';
import {
  type BackendRef,
  GATEWAY_GROUP,
  type Gateway,
  type HttpRoute,
  listOf,
  type Problem,
  REFERENCE_GRANTS,
  type Reference,
} from './types.ts';

export function targetOf(from: KubeObject, { namespace = from.metadata.namespace, name }: Reference): ObjectRef {
  return { namespace, name };
}

/** A reference into another namespace needs a grant in that other namespace. */
function refusalOf(view: ClusterView, from: KubeObject, reference: Reference): Problem | undefined {
  const target = targetOf(from, reference);
  const source = from.metadata.namespace;
  if (target.namespace === source) return undefined;
  const isGranted = listOf(view, REFERENCE_GRANTS, target.namespace).some(
    ({ spec }) =>
      spec?.from.some(
        ({ group, kind, namespace }) => group === GATEWAY_GROUP && kind === from.kind && namespace === source,
      ) &&
      spec.to.some(
        ({ group, kind, name = target.name }) =>
          group === reference.group && kind === reference.kind && name === target.name,
      ),
  );
  const message = `The reference to ${reference.kind} ${keyOf(target)} is not permitted by any ReferenceGrant`;
  return isGranted ? undefined : { reason: 'RefNotPermitted', message };
}

function wrongKind({ group, kind }: Reference, wanted: string): string | undefined {
  if (group === '' && kind === wanted) return undefined;
  return `The kind ${kind} of the group "${group}" is not supported, only ${wanted} of the group ""`;
}

export function resolveBackend(view: ClusterView, route: HttpRoute, reference: BackendRef): Backend | Problem {
  const unsupported = wrongKind(reference, 'Service');
  if (unsupported) return { reason: 'InvalidKind', message: unsupported };
  const refusal = refusalOf(view, route, reference);
  if (refusal) return refusal;
  const service = targetOf(route, reference);
  const found = view.get('services', service);
  const port = found?.spec.ports?.find((each) => each.port === reference.port)?.port;
  if (port) return { service, port };
  const message = `Service ${keyOf(service)} ${found ? `has no port ${reference.port}` : 'does not exist'}`;
  return { reason: 'BackendNotFound', message };
}

export function resolveCertificate(
  view: ClusterView,
  gateway: Gateway,
  reference: Reference,
): ShownCertificate | Problem {
  const invalid = (message: string): Problem => ({ reason: 'InvalidCertificateRef', message });
  const unsupported = wrongKind(reference, 'Secret');
  if (unsupported) return invalid(unsupported);
  const refusal = refusalOf(view, gateway, reference);
  if (refusal) return refusal;
  const secret = targetOf(gateway, reference);
  const content = readTlsSecret(view, secret);
  if ('problem' in content) return invalid(content.problem);
  const isTls = view.get('secrets', secret)?.type === 'kubernetes.io/tls';
  return isTls ? { ...content, secret } : invalid(`Secret ${keyOf(secret)} is not of type kubernetes.io/tls`);
}

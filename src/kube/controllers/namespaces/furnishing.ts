// What every namespace is given, and given again when it is deleted.
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import { isBeingDeleted, type ObjectRef, type ResourceKey } from '../../api/objects.ts';
import { reconcileEach } from '../common/reconcile.ts';

const CA_DESCRIPTION =
  'Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as the ' +
  'internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions of Kubernetes ' +
  'clusters.';

function inEachNamespace(
  context: ControllerContext,
  resource: ResourceKey,
  name: string,
  ensure: (ref: ObjectRef) => void,
): Reconcile {
  context.watch(resource, ({ object: { metadata } }) => {
    if (metadata.name === name && metadata.namespace) context.enqueue(metadata.namespace);
  });
  return reconcileEach(context, 'namespaces', (namespace) => {
    if (!isBeingDeleted(namespace)) ensure({ namespace: namespace.metadata.name, name });
  });
}

export const defaultServiceAccounts: Controller = {
  name: 'serviceaccount-controller',
  runsIn: 'kube-controller-manager',
  start: (context) =>
    inEachNamespace(context, 'serviceaccounts', 'default', (ref) => {
      if (!context.view.get('serviceaccounts', ref)) context.client.create('serviceaccounts', { metadata: ref });
    }),
};

/** @param rootCa Gives the cluster's CA certificate, as PEM text. */
export function rootCaPublisher(rootCa: () => string): Controller {
  return {
    name: 'root-ca-certificate-publisher-controller',
    runsIn: 'kube-controller-manager',
    start: (context) =>
      inEachNamespace(context, 'configmaps', 'kube-root-ca.crt', (ref) => {
        const { client, view } = context;
        const data = { 'ca.crt': rootCa() };
        const existing = view.get('configmaps', ref);
        const annotations = { 'kubernetes.io/description': CA_DESCRIPTION };
        if (existing) client.modify('configmaps', existing, (copy) => Object.assign(copy, { data }));
        else client.create('configmaps', { metadata: { ...ref, annotations }, data });
      }),
  };
}

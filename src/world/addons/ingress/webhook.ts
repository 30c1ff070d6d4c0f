// What the controller's validating webhook refuses.
import { ApiError } from '../../../kube/api/errors.ts';
import type { Ingress } from '../../../kube/api/generated/types.ts';
import { INGRESSES } from '../../../kube/api/ingresses.ts';
import { keyOf } from '../../../kube/api/objects.ts';
import type { AdmissionPlugin } from '../../../kube/apiserver/call.ts';
import { SIMULATED_ANNOTATIONS, unsimulatedAnnotations } from '../../../kube/network/routing/ingress/annotations.ts';
import { whyIgnored } from '../../../kube/network/routing/ingress/classes.ts';
import { locationsOf } from '../../../kube/network/routing/ingress/sites.ts';
import { runningSettings } from './settings.ts';

const PLAIN_PATH = /^\/[\w\-./]*$/;

function* problemsOf(ingress: Ingress, others: readonly Ingress[]): Generator<string> {
  for (const { host } of ingress.spec.rules ?? []) {
    for (const { path, pathType } of locationsOf(ingress, host)) {
      if (pathType !== 'ImplementationSpecific' && !PLAIN_PATH.test(path)) {
        yield `ingress contains invalid paths: path ${path} cannot be used with pathType ${pathType}`;
      }
      const rival = others.find((other) => locationsOf(other, host).some((each) => each.path === path));
      if (rival)
        yield `host "${host ?? '_'}" and path "${path}" is already defined in ingress ${keyOf(rival.metadata)}`;
    }
  }
}

export const ingressWebhook: AdmissionPlugin<Ingress> = {
  resources: [INGRESSES],
  operations: ['create', 'update'],
  validate({ object, call: { store, warn } }): void {
    const settings = runningSettings(store);
    if (!settings || whyIgnored(store, settings, object)) return;
    const others = store
      .list(INGRESSES)
      .filter((other) => keyOf(other.metadata) !== keyOf(object.metadata) && !whyIgnored(store, settings, other));
    const [problem] = problemsOf(object, others);
    if (problem) {
      throw new ApiError(
        'BadRequest',
        `admission webhook "validate.nginx.ingress.kubernetes.io" denied the request: ${problem}`,
      );
    }
    for (const key of unsimulatedAnnotations(object)) {
      warn(`not simulated: the annotation ${key}; those with an effect are ${SIMULATED_ANNOTATIONS.join(', ')}`);
    }
  },
};

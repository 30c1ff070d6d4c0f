import { dnsLabelProblems, dnsSubdomainProblems } from '../../../../base/names.ts';
import type { Ingress, IngressClass, IngressClassParametersReference } from '../../../api/generated/types.ts';
import { CLASS_ANNOTATION, INGRESS_CLASSES, INGRESSES } from '../../../api/ingresses.ts';
import type { AdmissionPlugin, Kind } from '../../call.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { validateImmutable } from '../../validation/printed.ts';
import { validateTypedReference } from './ingress.ts';

const DEFAULT_ANNOTATION = 'ingressclass.kubernetes.io/is-default-class';
const LONGEST_CONTROLLER = 250;
const URL_PATH = "[A-Za-z0-9/\\-._~%!$&'()*+,;=:]+";

function validateController(controller: string, at: FieldPath): void {
  const [, domain, path] = /^([^/]+)\/(.+)$/s.exec(controller) ?? [];
  if (controller.length > LONGEST_CONTROLLER) at.tooLong(LONGEST_CONTROLLER);
  if (!controller) at.required();
  else if (!path) at.invalid(controller, 'must be a domain-prefixed path (such as "acme.io/foo")');
  at.follows(dnsSubdomainProblems, domain);
  if (path && !new RegExp(`^${URL_PATH}$`).test(path)) {
    at.invalid(path, `Invalid path (regex used for validation is '${URL_PATH}')`);
  }
}

function validateParameters(parameters: IngressClassParametersReference, at: FieldPath): void {
  const { scope, namespace } = parameters;
  const because = `\`parameters.scope\` is set to '${scope}'`;
  validateTypedReference(parameters, at);
  at.child('scope').oneOf(scope, ['Cluster', 'Namespace']);
  if (scope === 'Cluster' && namespace !== undefined) at.child('namespace').forbidden(because);
  if (scope === 'Namespace' && namespace === undefined) at.child('namespace').required(because);
  if (scope === 'Namespace') at.child('namespace').follows(dnsLabelProblems, namespace);
}

export const ingressClass: Kind<IngressClass> = {
  resource: INGRESS_CLASSES,
  generationOf: ({ spec }) => spec,
  defaults({ spec }): void {
    if (spec.parameters) spec.parameters.scope ??= 'Cluster';
  },
  validate({ spec }, at): void {
    validateController(spec.controller ?? '', at.child('spec.controller'));
    if (spec.parameters) validateParameters(spec.parameters, at.child('spec.parameters'));
  },
  validateUpdate: ({ spec }, old, at) =>
    validateImmutable(spec.controller ?? '', old.spec.controller, at.child('spec.controller')),
};

/** Of several default classes the newest counts. The clock stands still in a script, so there the later write does. */
export const defaultIngressClass: AdmissionPlugin<Ingress> = {
  resources: [INGRESSES],
  operations: ['create'],
  mutate({ object, call }): void {
    if (object.spec.ingressClassName !== undefined || object.metadata.annotations?.[CLASS_ANNOTATION] !== undefined)
      return;
    const [newest] = call.store
      .list(INGRESS_CLASSES)
      .filter(({ metadata }) => metadata.annotations?.[DEFAULT_ANNOTATION] === 'true')
      .sort(
        (a, b) =>
          Date.parse(b.metadata.creationTimestamp) - Date.parse(a.metadata.creationTimestamp) ||
          Number(b.metadata.resourceVersion) - Number(a.metadata.resourceVersion),
      );
    if (newest) object.spec.ingressClassName = newest.metadata.name;
  },
};

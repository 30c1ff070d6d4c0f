import { dnsSubdomainProblems, type NameRule, patternRule } from '../../../../base/names.ts';
import type { Release } from '../../../../releases/index.ts';
import type {
  HTTPIngressPath,
  Ingress,
  IngressBackend,
  IngressRule,
  IngressServiceBackend,
  TypedLocalObjectReference,
} from '../../../api/generated/types.ts';
import { CLASS_ANNOTATION, INGRESSES } from '../../../api/ingresses.ts';
import type { Kind } from '../../call.ts';
import { withStatusOf } from '../../subresources/status.ts';
import { ipProblems, validatePort } from '../../validation/addresses.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { pathSegmentProblems } from '../../validation/metadata.ts';
import { serviceNameProblems } from '../services/validation.ts';

const PATH_TYPES = ['Exact', 'ImplementationSpecific', 'Prefix'];
const FORBIDDEN_IN_PATHS = ['//', '/./', '/../', '%2f', '%2F'];
const FORBIDDEN_PATH_ENDS = ['/..', '/.'];

const wildcardProblems: NameRule = patternRule({
  regex: '\\*\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*',
  says: "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
  examples: ['*.example.com'],
  maxLength: 253,
});

const hostProblems: NameRule = (host) => (host.includes('*') ? wildcardProblems(host) : dnsSubdomainProblems(host));

const addressAsNameProblems: NameRule = (host) =>
  ipProblems(host).length === 0 ? ['must be a DNS name, not an IP address'] : [];

export function validateTypedReference({ apiGroup, kind, name }: TypedLocalObjectReference, at: FieldPath): void {
  at.child('apiGroup').follows(dnsSubdomainProblems, apiGroup ?? undefined);
  at.child('kind').requiredName(pathSegmentProblems, kind);
  at.child('name').requiredName(pathSegmentProblems, name);
}

function validateServiceBackend({ name, port = {} }: IngressServiceBackend, at: FieldPath, release: Release): void {
  at.child('service.name').requiredName((text) => serviceNameProblems(text, release), name);
  if (port.name && port.number) at.invalid('', 'cannot set both port name & port number');
  else if (port.name) validatePort(port.name, at.child('service.port.name'));
  else if (port.number) validatePort(port.number, at.child('service.port.number'));
  else at.required('port name or number is required');
}

function validateBackend({ resource, service }: IngressBackend, at: FieldPath, release: Release): void {
  if (resource && service) at.invalid('', 'cannot set both resource and service backends');
  else if (resource) validateTypedReference(resource, at.child('resource'));
  else if (service) validateServiceBackend(service, at, release);
  else at.invalid('', 'resource or service backend is required');
}

const absolutePathProblems: NameRule = (path) => (path.startsWith('/') ? [] : ['must be an absolute path']);

const plainPathProblems: NameRule = (path) => [
  ...absolutePathProblems(path),
  ...FORBIDDEN_IN_PATHS.filter((part) => path.includes(part)).map((part) => `must not contain '${part}'`),
  ...FORBIDDEN_PATH_ENDS.filter((end) => path.endsWith(end)).map((end) => `cannot end with '${end}'`),
];

function validatePath({ path = '', pathType, backend }: HTTPIngressPath, at: FieldPath, release: Release): void {
  if (typeof pathType !== 'string') {
    at.child('pathType').required('pathType must be specified');
    return;
  }
  if (pathType === 'Exact' || pathType === 'Prefix') at.child('path').follows(plainPathProblems, path);
  if (pathType === 'ImplementationSpecific' && path) at.child('path').follows(absolutePathProblems, path);
  at.child('pathType').oneOf(pathType, PATH_TYPES);
  validateBackend(backend, at.child('backend'), release);
}

function validateRule({ host, http }: IngressRule, at: FieldPath, release: Release): void {
  at.child('host').follows(addressAsNameProblems, host);
  at.child('host').follows(hostProblems, host);
  if (http && !http.paths?.length) at.child('http.paths').required();
  at.child('http.paths').each(http?.paths, (path, place) => validatePath(path, place, release));
}

export const ingress: Kind<Ingress> = {
  resource: INGRESSES,
  generationOf: ({ spec }) => spec,
  validate({ metadata, spec }, at, { store, release }): void {
    const { rules, defaultBackend, ingressClassName } = spec;
    if (!rules?.length && !defaultBackend) {
      at.child('spec').invalid(rules, 'either `defaultBackend` or `rules` must be specified');
    }
    if (defaultBackend) validateBackend(defaultBackend, at.child('spec.defaultBackend'), release);
    at.child('spec.rules').each(rules, (rule, place) => validateRule(rule, place, release));
    at.child('spec.tls').each(spec.tls, ({ hosts, secretName }, entry) => {
      entry.child('hosts').eachFollows(hostProblems, hosts);
      entry.child('secretName').follows(dnsSubdomainProblems, secretName);
    });
    at.child('spec.ingressClassName').follows(dnsSubdomainProblems, ingressClassName);
    const annotated = metadata.annotations?.[CLASS_ANNOTATION];
    const disagrees = annotated !== undefined && ingressClassName !== undefined && annotated !== ingressClassName;
    // Only a new Ingress is held to this.
    if (disagrees && !store.byUid(metadata.uid)) {
      at.child(`annotations.${CLASS_ANNOTATION}`).invalid(
        annotated,
        'must match `ingressClassName` when both are specified',
      );
    }
  },
  warnings({ metadata, spec }, old): string[] {
    if (old || spec.ingressClassName || metadata.annotations?.[CLASS_ANNOTATION] === undefined) return [];
    return [`annotation "${CLASS_ANNOTATION}" is deprecated, please use 'spec.ingressClassName' instead`];
  },
  subresources: {
    status: {
      write: withStatusOf,
      validate({ status }, _old, at): void {
        at.child('status.loadBalancer.ingress').each(status.loadBalancer?.ingress, ({ ip, hostname }, entry) => {
          entry.child('ip').follows(ipProblems, ip);
          entry.child('hostname').follows(dnsSubdomainProblems, hostname);
          entry.child('hostname').follows(addressAsNameProblems, hostname);
        });
      },
    },
  },
};

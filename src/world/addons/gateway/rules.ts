// The published definitions state these rules in CEL, which the API server does not evaluate. Their errors are the same.
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { AdmissionPlugin } from '../../../kube/apiserver/call.ts';
import { DEFINITIONS } from '../../../kube/apiserver/kinds/custom/cleanup.ts';
import { type FieldPath, refuseInvalid } from '../../../kube/apiserver/validation/field-path.ts';
import {
  GATEWAY_CLASSES,
  GATEWAYS,
  type Gateway,
  type GatewayClass,
  HTTP_ROUTES,
  type HttpRoute,
  type ParentRef,
  type PathModifier,
  type RouteFilter,
  type RouteMatch,
  type RouteRule,
} from '../../../kube/network/routing/gateway/types.ts';
import { BUNDLE_ANNOTATION } from './definitions.ts';

type Rule = [isBroken: unknown, message: string];

const FILTER_FIELDS = new Map([
  ['RequestHeaderModifier', 'requestHeaderModifier'],
  ['ResponseHeaderModifier', 'responseHeaderModifier'],
  ['RequestMirror', 'requestMirror'],
  ['RequestRedirect', 'requestRedirect'],
  ['URLRewrite', 'urlRewrite'],
  ['ExtensionRef', 'extensionRef'],
  ['CORS', 'cors'],
]);
const UNREPEATABLE_FILTERS = ['RequestHeaderModifier', 'ResponseHeaderModifier', 'RequestRedirect', 'URLRewrite'];

/** A CEL rule shows the type of the value, and not the value. */
function enforce(at: FieldPath, type: 'array' | 'object' | 'string', rules: Rule[]): void {
  for (const [isBroken, message] of rules) if (isBroken) at.invalid(type, message);
}

function validateGateway({ spec: { listeners } }: Gateway, at: FieldPath): void {
  const places = listeners.map(({ port, protocol, hostname }) => `${port} ${protocol} ${hostname}`);
  const using = (...protocols: string[]): typeof listeners =>
    listeners.filter(({ protocol }) => protocols.includes(protocol));
  enforce(at.child('spec.listeners'), 'array', [
    [
      using('HTTP', 'TCP', 'UDP').some(({ tls }) => tls),
      "tls must not be specified for protocols ['HTTP', 'TCP', 'UDP']",
    ],
    [using('HTTPS').some(({ tls }) => tls?.mode === 'Passthrough'), 'tls mode must be Terminate for protocol HTTPS'],
    [
      using('TCP', 'UDP').some(({ hostname }) => hostname),
      "hostname must not be specified for protocols ['TCP', 'UDP']",
    ],
    [
      new Set(places).size < places.length,
      'Combination of port, protocol and hostname must be unique for each listener',
    ],
  ]);
  at.child('spec.listeners').each(listeners, ({ tls }, place) => {
    const isBare = tls?.mode === 'Terminate' && !tls.certificateRefs?.length && !tls.options;
    enforce(place.child('tls'), 'object', [
      [isBare, 'certificateRefs or options must be specified when mode is Terminate'],
    ]);
  });
}

function validateMatch({ path: { type, value } }: RouteMatch, at: FieldPath): void {
  if (type === 'RegularExpression') return;
  const when = "when type one of ['Exact', 'PathPrefix']";
  enforce(at.child('path'), 'object', [
    [!value.startsWith('/'), `value must be an absolute path and start with '/' ${when}`],
    ...['//', '/./', '/../', '%2f', '%2F', '#'].map(
      (part): Rule => [value.includes(part), `must not contain '${part}' ${when}`],
    ),
    ...['/..', '/.'].map((end): Rule => [value.endsWith(end), `must not end with '${end}' ${when}`]),
  ]);
}

function validatePathModifier(modifier: PathModifier | undefined, at: FieldPath): void {
  if (!modifier) return;
  const pair = (type: string, field: string): Rule[] => [
    [modifier.type === type && !(field in modifier), `${field} must be specified when type is set to '${type}'`],
    [modifier.type !== type && field in modifier, `type must be '${type}' when ${field} is set`],
  ];
  enforce(at, 'object', [
    ...pair('ReplaceFullPath', 'replaceFullPath'),
    ...pair('ReplacePrefixMatch', 'replacePrefixMatch'),
  ]);
}

function validateFilters(filters: RouteFilter[] | undefined, at: FieldPath): void {
  const count = (wanted: string): number => filters?.filter(({ type }) => type === wanted).length ?? 0;
  enforce(at, 'array', [
    [
      count('RequestRedirect') && count('URLRewrite'),
      'May specify either httpRouteFilterRequestRedirect or httpRouteFilterRequestRewrite, but not both',
    ],
    ...UNREPEATABLE_FILTERS.map((type): Rule => [count(type) > 1, `${type} filter cannot be repeated`]),
  ]);
  at.each(filters, (filter, place) => {
    for (const [type, field] of FILTER_FIELDS) {
      enforce(place, 'object', [
        [filter.type !== type && field in filter, `filter.${field} must be nil if the filter.type is not ${type}`],
        [filter.type === type && !(field in filter), `filter.${field} must be specified for ${type} filter.type`],
      ]);
    }
    validatePathModifier(filter.requestRedirect?.path, place.child('requestRedirect.path'));
    validatePathModifier(filter.urlRewrite?.path, place.child('urlRewrite.path'));
  });
}

function validateRule({ matches, filters = [], backendRefs }: RouteRule, at: FieldPath): void {
  const hasOnePrefix = matches.length === 1 && matches[0]?.path.type === 'PathPrefix';
  const prefixRule = (type: string, field: 'requestRedirect' | 'urlRewrite'): Rule => [
    !hasOnePrefix && filters.some((filter) => filter[field]?.path?.replacePrefixMatch !== undefined),
    `When using ${type} filter with path.replacePrefixMatch, exactly one PathPrefix match must be specified`,
  ];
  enforce(at, 'object', [
    [
      backendRefs?.length && filters.some(({ requestRedirect }) => requestRedirect),
      'RequestRedirect filter must not be used together with backendRefs',
    ],
    prefixRule('RequestRedirect', 'requestRedirect'),
    prefixRule('URLRewrite', 'urlRewrite'),
  ]);
  at.child('backendRefs').each(backendRefs, (backend, place) => {
    const isService = backend.group === '' && backend.kind === 'Service';
    enforce(place, 'object', [[isService && !backend.port, 'Must have port for Service reference']]);
    validateFilters(backend.filters, place.child('filters'));
  });
  validateFilters(filters, at.child('filters'));
  at.child('matches').each(matches, validateMatch);
}

const parentOf = ({ group, kind, namespace, name }: ParentRef): string => [group, kind, namespace, name].join('/');

function validateRoute({ spec: { parentRefs = [], rules } }: HttpRoute, at: FieldPath): void {
  const pairs = parentRefs.flatMap((first, index) =>
    parentRefs.slice(index + 1).map((second) => [first, second] as const),
  );
  const sections = pairs
    .filter((pair) => parentOf(pair[0]) === parentOf(pair[1]))
    .map((pair) => pair.map(({ sectionName }) => sectionName));
  const when = 'when parentRefs includes 2 or more references to the same parent';
  enforce(at.child('spec.parentRefs'), 'array', [
    [sections.some(([first, second]) => !first !== !second), `sectionName must be specified ${when}`],
    [sections.some(([first, second]) => first === second), `sectionName must be unique ${when}`],
  ]);
  at.child('spec.rules').each(rules, validateRule);
}

function validateClass({ spec }: GatewayClass, at: FieldPath, old?: GatewayClass): void {
  const isChanged = old && old.spec.controllerName !== spec.controllerName;
  enforce(at.child('spec.controllerName'), 'string', [[isChanged, 'Value is immutable']]);
}

function rulesFor<T extends KubeObject>(
  resource: string,
  check: (object: T, at: FieldPath, old?: T) => void,
): AdmissionPlugin<T> {
  return {
    resources: [resource],
    operations: ['create', 'update'],
    validate({ object, old, call }): void {
      // A definition of the same name that a learner wrote has no such rules.
      if (!call.store.get(DEFINITIONS, { name: resource })?.metadata.annotations?.[BUNDLE_ANNOTATION]) return;
      refuseInvalid(call.type, object.metadata.name, (at) => check(object, at, old));
    },
  };
}

export const GATEWAY_RULES: readonly AdmissionPlugin[] = [
  rulesFor(GATEWAY_CLASSES, validateClass),
  rulesFor(GATEWAYS, validateGateway),
  rulesFor(HTTP_ROUTES, validateRoute),
];

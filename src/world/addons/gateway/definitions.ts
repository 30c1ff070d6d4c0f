import type {
  CustomResourceColumnDefinition,
  CustomResourceDefinition,
  JSONSchemaProps,
} from '../../../kube/api/generated/types.ts';
import type { Draft } from '../../../kube/api/objects.ts';
import { GATEWAY_GROUP } from '../../../kube/network/routing/gateway/types.ts';
import type { Release } from '../../../releases/index.ts';
import { gatewayClassSchema, gatewaySchema, referenceGrantSchema } from './gateway-schemas.ts';
import { routeSchema } from './route-schema.ts';

interface Outline {
  kind: string;
  plural: string;
  shortNames?: string[];
  scope?: 'Cluster';
  versions?: string[];
  /** The first of the versions by default. */
  stored?: string;
  schema: JSONSchemaProps;
  columns: CustomResourceColumnDefinition[];
}

export const BUNDLE_ANNOTATION = `${GATEWAY_GROUP}/bundle-version`;

function annotationsIn(release: Release): Record<string, string> {
  const [bundle, approval] = release.has('gatewayApi15') ? ['v1.5.1', 4530] : ['v1.4.0', 3328];
  return {
    'api-approved.kubernetes.io': `https://github.com/kubernetes-sigs/gateway-api/pull/${approval}`,
    [BUNDLE_ANNOTATION]: bundle,
    [`${GATEWAY_GROUP}/channel`]: 'standard',
  };
}

const AGE = { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' };

function column(name: string, jsonPath: string): CustomResourceColumnDefinition {
  return { name, type: 'string', jsonPath };
}

function conditionColumn(type: string): CustomResourceColumnDefinition {
  return column(type, `.status.conditions[?(@.type=="${type}")].status`);
}

function define(outline: Outline, release: Release): Draft<CustomResourceDefinition> {
  const { kind, plural, shortNames, scope = 'Namespaced', versions = ['v1', 'v1beta1'], schema, columns } = outline;
  return {
    metadata: { name: `${plural}.${GATEWAY_GROUP}`, annotations: annotationsIn(release) },
    spec: {
      group: GATEWAY_GROUP,
      scope,
      names: { kind, plural, shortNames, categories: ['gateway-api'] },
      versions: versions.map((name) => ({
        name,
        served: true,
        storage: name === (outline.stored ?? versions[0]),
        schema: { openAPIV3Schema: schema },
        additionalPrinterColumns: columns,
        subresources: schema.properties?.status ? { status: {} } : {},
      })),
    },
  };
}

export function gatewayDefinitions(release: Release): Draft<CustomResourceDefinition>[] {
  const outlines: Outline[] = [
    {
      kind: 'GatewayClass',
      plural: 'gatewayclasses',
      shortNames: ['gc'],
      scope: 'Cluster',
      schema: gatewayClassSchema(),
      columns: [
        column('Controller', '.spec.controllerName'),
        conditionColumn('Accepted'),
        AGE,
        { ...column('Description', '.spec.description'), priority: 1 },
      ],
    },
    {
      kind: 'Gateway',
      plural: 'gateways',
      shortNames: ['gtw'],
      schema: gatewaySchema(),
      columns: [
        column('Class', '.spec.gatewayClassName'),
        column('Address', '.status.addresses[*].value'),
        conditionColumn('Programmed'),
        AGE,
      ],
    },
    {
      kind: 'HTTPRoute',
      plural: 'httproutes',
      schema: routeSchema(release),
      columns: [column('Hostnames', '.spec.hostnames'), AGE],
    },
    {
      kind: 'ReferenceGrant',
      plural: 'referencegrants',
      shortNames: ['refgrant'],
      versions: release.has('gatewayApi15') ? ['v1', 'v1beta1'] : ['v1beta1'],
      stored: 'v1beta1',
      schema: referenceGrantSchema(),
      columns: [AGE],
    },
  ];
  return outlines.map((outline) => define(outline, release));
}

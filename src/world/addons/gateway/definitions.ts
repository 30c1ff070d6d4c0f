import type {
  CustomResourceColumnDefinition,
  CustomResourceDefinition,
  JSONSchemaProps,
} from '../../../kube/api/generated/types.ts';
import type { Draft } from '../../../kube/api/objects.ts';
import { GATEWAY_GROUP } from '../../../kube/network/routing/gateway/types.ts';
import { gatewayClassSchema, gatewaySchema, referenceGrantSchema } from './gateway-schemas.ts';
import { routeSchema } from './route-schema.ts';

interface Outline {
  kind: string;
  plural: string;
  shortNames?: string[];
  scope?: 'Cluster';
  /** The first is stored. */
  versions?: string[];
  schema: JSONSchemaProps;
  columns: CustomResourceColumnDefinition[];
}

export const BUNDLE_ANNOTATION = `${GATEWAY_GROUP}/bundle-version`;

const ANNOTATIONS = {
  'api-approved.kubernetes.io': 'https://github.com/kubernetes-sigs/gateway-api/pull/3328',
  [BUNDLE_ANNOTATION]: 'v1.4.0',
  [`${GATEWAY_GROUP}/channel`]: 'standard',
};

const AGE = { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' };

function column(name: string, jsonPath: string): CustomResourceColumnDefinition {
  return { name, type: 'string', jsonPath };
}

function conditionColumn(type: string): CustomResourceColumnDefinition {
  return column(type, `.status.conditions[?(@.type=="${type}")].status`);
}

function define(outline: Outline): Draft<CustomResourceDefinition> {
  const { kind, plural, shortNames, scope = 'Namespaced', versions = ['v1', 'v1beta1'], schema, columns } = outline;
  return {
    metadata: { name: `${plural}.${GATEWAY_GROUP}`, annotations: ANNOTATIONS },
    spec: {
      group: GATEWAY_GROUP,
      scope,
      names: { kind, plural, shortNames, categories: ['gateway-api'] },
      versions: versions.map((name, index) => ({
        name,
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema: schema },
        additionalPrinterColumns: columns,
        subresources: schema.properties?.status ? { status: {} } : {},
      })),
    },
  };
}

export function gatewayDefinitions(): Draft<CustomResourceDefinition>[] {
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
      schema: routeSchema(),
      columns: [column('Hostnames', '.spec.hostnames'), AGE],
    },
    {
      kind: 'ReferenceGrant',
      plural: 'referencegrants',
      shortNames: ['refgrant'],
      versions: ['v1beta1'],
      schema: referenceGrantSchema(),
      columns: [AGE],
    },
  ];
  return outlines.map(define);
}

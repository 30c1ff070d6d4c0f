// The kinds that a CustomResourceDefinition brings into being, one for each version that it serves.
import { clone, type JsonObject } from '../../../../base/json.ts';
import { compareText } from '../../../../base/text.ts';
import { forbidden } from '../../../api/errors.ts';
import type {
  CustomResourceDefinition,
  CustomResourceDefinitionVersion,
  JSONSchemaProps,
} from '../../../api/generated/types.ts';
import { isBeingDeleted, type KubeObject } from '../../../api/objects.ts';
import type { ResourceType } from '../../../api/resource-types.ts';
import { type Decoded, decode } from '../../../api/schema/decode.ts';
import { shapeNamed } from '../../../api/schema/shapes.ts';
import type { Kind, Served } from '../../call.ts';
import { withStatusOf } from '../../subresources/status.ts';
import type { FieldPath } from '../../validation/field-path.ts';
import { releaseIfUnused } from './cleanup.ts';
import { customScale, validateReplicas, valueAt } from './replicas.ts';
import { fillDefaults, prune } from './structure.ts';
import { validateValue } from './value-validation.ts';

type Version = CustomResourceDefinitionVersion;
type CustomObject = KubeObject & { status?: unknown };

const VERBS = ['delete', 'deletecollection', 'get', 'list', 'patch', 'create', 'update', 'watch'];

/** Releases before betas before alphas, the newest first; then names of other forms. */
function byPriority(a: Version, b: Version): number {
  const [first = 0, second = 0] = [a, b].map(({ name }) => {
    const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(name) ?? [];
    return major ? (['alpha', 'beta', undefined].indexOf(stage) + 1) * 1e12 + Number(major) * 1e6 + Number(minor) : 0;
  });
  return second - first || compareText(a.name, b.name);
}

function decodeBySchema(body: JsonObject, schema: JSONSchemaProps): Decoded {
  const metadata = decode(body.metadata, shapeNamed('meta/v1.ObjectMeta'));
  const value = { ...clone(body), metadata: metadata.value };
  const unknownFields = [...metadata.unknownFields.map((path) => `metadata.${path}`), ...prune(value, schema).sort()];
  fillDefaults(value, schema);
  return { value, unknownFields, problem: metadata.problem };
}

function deprecationOf({ spec }: CustomResourceDefinition, version: Version, served: Version[]): string | undefined {
  if (!version.deprecated) return undefined;
  const titleOf = ({ name }: Version): string => `${spec.group}/${name} ${spec.names.kind}`;
  const better = served.slice(0, served.indexOf(version)).find(({ deprecated }) => !deprecated);
  return version.deprecationWarning ?? `${titleOf(version)} is deprecated${better ? `; use ${titleOf(better)}` : ''}`;
}

function customKind(definition: CustomResourceDefinition, version: Version): Kind<CustomObject> {
  const { metadata, spec } = definition;
  const schema = version.schema?.openAPIV3Schema ?? {};
  const { scale, status } = version.subresources ?? {};
  const apiVersion = `${spec.group}/${version.name}`;
  const storedVersion = `${spec.group}/${spec.versions.find(({ storage }) => storage)?.name}`;
  const validate = (object: KubeObject, at: FieldPath): void => {
    validateValue({ value: object, name: '', at }, schema);
    if (scale) validateReplicas(object, scale, at);
  };
  const selectable = version.selectableFields?.map(({ jsonPath }) => [
    jsonPath.slice(1),
    (object: KubeObject) => valueAt(object, jsonPath),
  ]);
  return {
    resource: metadata.name,
    schema,
    decode: (body) => decodeBySchema(body, schema),
    prepare(object, old): void {
      if (old) return;
      if (isBeingDeleted(definition)) {
        throw forbidden(metadata.name, undefined, 'create not allowed while custom resource definition is terminating');
      }
      // The status has just been cleared, and may have a default of its own.
      fillDefaults(object, schema);
    },
    validate,
    generationOf: (object) => ({ ...object, apiVersion, metadata: undefined, ...(status && { status: undefined }) }),
    fields: Object.fromEntries(selectable ?? []),
    subresources: {
      ...(scale && { scale: { ...customScale(scale), validate: (object, _old, at) => validate(object, at) } }),
      status: {
        write: withStatusOf,
        validate(object, _old, at): void {
          const subject = { value: object.status, name: '', at: at.child('status') };
          if (object.status !== undefined) validateValue(subject, schema.properties?.status ?? {});
          if (scale) validateReplicas(object, scale, at);
        },
      },
    },
    conversions: {
      [apiVersion]: {
        toStored: (object) => ({ ...object, apiVersion: storedVersion }),
        fromStored(object): KubeObject {
          const copy = { ...clone(object), apiVersion };
          prune(copy, schema);
          fillDefaults(copy, schema);
          return copy;
        },
      },
    },
    afterDeletion: (_object, { store }) => releaseIfUnused(store, metadata.name),
  };
}

export function servedBy(definition: CustomResourceDefinition): Served[] {
  const { metadata, spec, status } = definition;
  const { kind, plural, singular = '', shortNames = [], categories = [] } = status.acceptedNames ?? spec.names;
  const versions = spec.versions.filter(({ served }) => served).sort(byPriority);
  return versions.map((version, index) => {
    const type: ResourceType = {
      key: metadata.name,
      group: spec.group,
      version: version.name,
      preferred: index === 0,
      kind,
      plural,
      singular,
      namespaced: spec.scope === 'Namespaced',
      verbs: VERBS,
      shortNames,
      categories,
      subresources: Object.keys(version.subresources ?? {}),
    };
    return {
      type,
      kind: { ...customKind(definition, version), deprecation: deprecationOf(definition, version, versions) },
    };
  });
}

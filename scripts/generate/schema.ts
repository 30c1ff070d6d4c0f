// Writes the schema facts of the built-in kinds: OpenAPI's, joined with the Go types inside kube-apiserver.
// Usage: tsx scripts/generate/schema.ts PATH_OF_KUBE_APISERVER, with kubectl pointing at that release.
import { writeFileSync } from 'node:fs';
import type { FieldFacts, ShapeFacts } from '../../src/kube/api/schema/facts.ts';
import { type GoField, type GoType, readGoStructs } from './go-types.ts';
import { discover, type OpenApiSchema, readSchemas } from './real-cluster.ts';

const SCALARS: Record<string, ShapeFacts['type']> = {
  bool: 'boolean',
  string: 'string',
  int32: 'int32',
  int64: 'int64',
  float64: 'double',
  'resource.Quantity': 'quantity',
  'v1.Time': 'time',
  'v1.MicroTime': 'microTime',
  'intstr.IntOrString': 'intOrString',
  '[]uint8': 'bytes',
};

const structs = readGoStructs(process.argv[2] ?? 'kube-apiserver');
const schemas = readSchemas(discover());
const shapes = new Map<string, ShapeFacts>();

const shortName = (type: GoType): string => type.name.slice(type.name.indexOf('.') + 1);
const openApiName = (path: string): string => path.replace('k8s.io', 'io.k8s').replaceAll('/', '.');
const pointee = (type: GoType): GoType => (type.kind === 'pointer' ? type.element : type);

/** Go's name for the type, with the API group before each package: `[]core/v1.Toleration`. */
function idOf(type: GoType): string {
  if (type.packagePath) return `${type.packagePath.split('/').at(-2)}/${type.name}`;
  if (type.kind === 'slice') return `[]${idOf(type.element)}`;
  return type.kind === 'map' ? type.name.replace(/\].*/, `]${idOf(type.element)}`) : type.name;
}

function fieldFacts({ name: goName, tag, type, embedded }: GoField, owner: OpenApiSchema): FieldFacts[] {
  const [name, ...options] = (/json:"([^"]*)"/.exec(tag)?.[1] ?? '').split(',');
  if (embedded && !name) {
    return type.fields.flatMap((field) => fieldFacts(field, owner)).map((facts) => ({ ...facts, embeddedIn: goName }));
  }
  const schema = owner.properties?.[name ?? ''];
  if (!name || !schema) return [];
  const isOmitted = options.includes('omitzero') || (options.includes('omitempty') && type.kind !== 'struct');
  const listType = schema['x-kubernetes-list-type'];
  const facts = {
    name,
    goName: goName === name.charAt(0).toUpperCase() + name.slice(1) ? undefined : goName,
    shape: declare(pointee(type)),
    pointer: type.kind === 'pointer' || undefined,
    always: !isOmitted || undefined,
    required: owner.required?.includes(name) || undefined,
    enum: schema.enum ?? schema.items?.enum,
    mergeKey: schema['x-kubernetes-patch-merge-key'],
    strategy: schema['x-kubernetes-patch-strategy'],
    listType: listType === 'atomic' ? undefined : listType,
    listKeys: schema['x-kubernetes-list-map-keys'],
    atomic: schema['x-kubernetes-map-type'] === 'atomic' || undefined,
  };
  return [facts as FieldFacts];
}

/** The fields of the server's internal twin of a struct, or `true` where they are those of the struct itself. */
function internalFields(type: GoType): string[] | true | undefined {
  const group = /^k8s\.io\/api\/(\w+)\//.exec(type.packagePath)?.[1];
  const twin = structs.get(`k8s.io/kubernetes/pkg/apis/${group}.${shortName(type)}`);
  const namesOf = (struct: GoType): string[] =>
    struct.fields.flatMap((field) => {
      const isInlined = field.embedded && !/json:"\w/.test(field.tag) && field.name !== 'ObjectMeta';
      return isInlined ? namesOf(field.type) : field.name;
    });
  if (!twin) return undefined;
  return namesOf(twin).join() === namesOf(type).join() || namesOf(twin);
}

function shapeFacts(type: GoType): ShapeFacts {
  const scalar = SCALARS[type.name] ?? SCALARS[type.kind];
  if (scalar) return { type: scalar };
  if (type.kind === 'slice') return { type: 'list', of: declare(pointee(type.element)) };
  if (type.kind === 'map') return { type: 'map', of: declare(pointee(type.element)) };
  const name = openApiName(`${type.packagePath}.${shortName(type)}`);
  const schema = schemas[name];
  if (!schema?.properties) return { type: 'any', name };
  return {
    type: 'struct',
    name,
    atomic: schema['x-kubernetes-map-type'] === 'atomic' || undefined,
    internal: internalFields(type),
    fields: type.fields.flatMap((field) => fieldFacts(field, schema)),
  };
}

function declare(type: GoType): string {
  const id = idOf(type);
  if (!shapes.has(id)) {
    shapes.set(id, { type: 'any' });
    shapes.set(id, shapeFacts(type));
  }
  return id;
}

const kinds = new Map<string, string>();
for (const [path, type] of structs) {
  const [known, ...others] = schemas[openApiName(path)]?.['x-kubernetes-group-version-kind'] ?? [];
  if (!known || others.length > 0 || known.kind.endsWith('List')) continue;
  kinds.set(`${known.group ? `${known.group}/` : ''}${known.version}/${known.kind}`, declare(type));
}

const entriesText = (table: Map<string, unknown>): string =>
  [...table.keys()]
    .sort()
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(table.get(key))}`)
    .join(',\n');
writeFileSync(
  'src/kube/api/generated/schema.json',
  `{"kinds":{\n${entriesText(kinds)}\n},"shapes":{\n${entriesText(shapes)}\n}}\n`,
);

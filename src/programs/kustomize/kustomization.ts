import * as z from 'zod';
import { jsonTypeOf } from '../../base/go-format.ts';
import { getKey, isObject } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { parseYaml, YamlError } from '../../base/yaml/read.ts';
import { KustomizeError } from './error.ts';

const text = z.string().optional();
const flag = z.boolean().optional();
const texts = z.array(z.string()).optional();
const pairs = z.record(z.string(), z.string()).optional();
const listOf = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodOptional<z.ZodArray<z.ZodObject<Shape>>> =>
  z.array(z.strictObject(shape)).optional();

const selector = z.strictObject({
  group: text,
  version: text,
  kind: text,
  name: text,
  namespace: text,
  labelSelector: text,
  annotationSelector: text,
});
const generatorOptions = z.strictObject({
  labels: pairs,
  annotations: pairs,
  disableNameSuffixHash: flag,
  immutable: flag,
});
const generator = {
  name: text,
  namespace: text,
  behavior: text,
  literals: texts,
  files: texts,
  envs: texts,
  env: text,
  options: generatorOptions.optional(),
};
const patch = {
  path: text,
  patch: text,
  target: selector.optional(),
  options: z.strictObject({ allowNameChange: flag, allowKindChange: flag }).optional(),
};
const fieldOptions = z.strictObject({ delimiter: text, index: z.number().optional(), create: flag }).optional();

export const replacementSchema = z.strictObject({
  path: text,
  sourceValue: text,
  source: selector.extend({ fieldPath: text, options: fieldOptions }).optional(),
  targets: listOf({
    select: selector.optional(),
    reject: z.array(selector).optional(),
    fieldPaths: texts,
    options: fieldOptions,
  }),
});

const schema = z.strictObject({
  apiVersion: text,
  kind: text,
  metadata: z.strictObject({ name: text, namespace: text, labels: pairs, annotations: pairs }).optional(),
  resources: texts,
  bases: texts,
  components: texts,
  namespace: text,
  namePrefix: text,
  nameSuffix: text,
  commonLabels: pairs,
  commonAnnotations: pairs,
  labels: listOf({ pairs, includeSelectors: flag, includeTemplates: flag }),
  images: listOf({ name: text, newName: text, newTag: text, tagSuffix: text, digest: text }),
  replicas: listOf({ name: text, count: z.number().optional() }),
  patches: listOf(patch),
  patchesJson6902: listOf(patch),
  patchesStrategicMerge: texts,
  replacements: z.array(replacementSchema).optional(),
  configMapGenerator: listOf(generator),
  secretGenerator: listOf({ ...generator, type: text }),
  generatorOptions: generatorOptions.optional(),
  sortOptions: z.strictObject({ order: z.enum(['legacy', 'fifo']) }).optional(),
});

export type Kustomization = z.infer<typeof schema>;
type ItemOf<Field extends keyof Kustomization> = Extract<Kustomization[Field], unknown[]>[number];
export type Selector = z.infer<typeof selector>;
export type Patch = ItemOf<'patches'>;
export type Generator = ItemOf<'secretGenerator'>;
export type ImageChange = ItemOf<'images'>;
export type Replacement = ItemOf<'replacements'>;

const UNSIMULATED_FIELDS = [
  'vars',
  'crds',
  'openapi',
  'configurations',
  'generators',
  'transformers',
  'validators',
  'buildMetadata',
  'helmCharts',
  'helmGlobals',
  'imageTags',
];

const SUCCESSORS = {
  bases: 'resources',
  commonLabels: 'labels',
  patchesJson6902: 'patches',
  patchesStrategicMerge: 'patches',
} as const;

/** The Go type of each list's items, which errors name. */
const ITEM_TYPES: Readonly<Record<string, string>> = {
  labels: 'Label',
  images: 'Image',
  replicas: 'Replica',
  patches: 'Patch',
  patchesJson6902: 'Patch',
  replacements: 'ReplacementField',
  configMapGenerator: 'ConfigMapArgs',
  secretGenerator: 'SecretArgs',
};

function problemText(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `json: unknown field "${issue.keys[0]}"`;
  if (issue.code !== 'invalid_type') return `${issue.path.join('.')}: ${issue.message}`;
  const [top = '', ...inner] = issue.path.filter((step) => typeof step === 'string');
  const item = getKey(ITEM_TYPES, top);
  const itemType = item && inner.length === 0 ? `types.${item}` : 'string';
  const goTypes = {
    array: `[]${itemType}`,
    object: itemType,
    record: 'map[string]string',
    number: 'int64',
    boolean: 'bool',
  };
  const embedded = item?.endsWith('Args') ? ['GeneratorArgs'] : [];
  const field = item && inner.length > 0 ? [item, top, ...embedded, ...inner].join('.') : `Kustomization.${top}`;
  return `json: cannot unmarshal ${jsonTypeOf(issue.input)} into Go struct field ${field} of type ${getKey(goTypes, issue.expected) ?? 'string'}`;
}

/** Go takes a null for a field that is not set. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map(withoutNulls);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, field]) => (field === null ? [] : [[key, withoutNulls(field)]])),
  );
}

export function readYaml(content: string, frame = ''): unknown {
  try {
    return withoutNulls(parseYaml(content));
  } catch (error) {
    throw error instanceof YamlError ? new KustomizeError(frame + error.message) : error;
  }
}

/** Go finds a field whatever the case of its name. */
function withKnownSpelling(data: unknown): unknown {
  if (!isObject(data)) return data;
  const spelling = (key: string): string =>
    Object.keys(schema.shape).find((field) => field.toLowerCase() === key.toLowerCase()) ?? key;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [spelling(key), value]));
}

export function parseKustomization(content: string, folder: string): Kustomization {
  const data = withKnownSpelling(readYaml(content, 'invalid Kustomization: ') ?? {});
  const unsimulated = UNSIMULATED_FIELDS.find((field) => isObject(data) && field in data);
  if (unsimulated)
    throw new NotSimulated(`the kustomization field ${unsimulated}`, 'use resources, patches and replacements');
  const parsed = schema.safeParse(data, { reportInput: true });
  if (!parsed.success) throw new KustomizeError(`invalid Kustomization: ${parsed.error.issues.map(problemText)[0]}`);
  const { kind = 'Kustomization', apiVersion, ...fields } = parsed.data;
  if (Object.keys(fields).length === 0) throw new KustomizeError('kustomization.yaml is empty');
  const wantedVersion = `kustomize.config.k8s.io/${kind === 'Component' ? 'v1alpha1' : 'v1beta1'}`;
  const problems = [
    ...(kind === 'Kustomization' || kind === 'Component' ? [] : ['kind should be Kustomization or Component']),
    ...(apiVersion && apiVersion !== wantedVersion ? [`apiVersion for ${kind} should be ${wantedVersion}`] : []),
  ];
  if (problems.length > 0)
    throw new KustomizeError([`Failed to read kustomization file under ${folder}:`, ...problems].join('\n'));
  return { ...fields, kind };
}

export function deprecationsOf(kustomization: Kustomization): string[] {
  const advice = "Run 'kustomize edit fix' to update your Kustomization automatically.";
  return Object.entries(SUCCESSORS)
    .filter(([field]) => field in kustomization)
    .map(([field, successor]) => `# Warning: '${field}' is deprecated. Please use '${successor}' instead. ${advice}`);
}

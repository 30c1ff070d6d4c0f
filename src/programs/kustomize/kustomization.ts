import * as z from 'zod';
import { isObject } from '../../base/json.ts';
import { NotSimulated } from '../../base/not-simulated.ts';
import { parseYaml, YamlError } from '../../base/yaml/read.ts';
import { problemText, withKnownSpelling } from './decoding.ts';
import { KustomizeError } from './error.ts';

const text = z.string().optional();
const flag = z.boolean().optional();
const texts = z.array(z.string()).optional();
const pairs = z.record(z.string(), z.string()).optional();
const struct = <Shape extends z.ZodRawShape>(goType: string, shape: Shape): z.ZodObject<Shape> =>
  z.strictObject(shape).describe(goType);
const listOf = <Shape extends z.ZodRawShape>(
  goType: string,
  shape: Shape,
): z.ZodOptional<z.ZodArray<z.ZodObject<Shape>>> => z.array(struct(goType, shape)).optional();

const selector = struct('Selector', {
  group: text,
  version: text,
  kind: text,
  name: text,
  namespace: text,
  labelSelector: text,
  annotationSelector: text,
});
const generatorOptions = struct('GeneratorOptions', {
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
  options: z.record(z.string(), z.boolean()).optional(),
};
const fieldOptions = struct('FieldOptions', { delimiter: text, index: z.number().optional(), create: flag }).optional();

export const replacementSchema = struct('ReplacementField', {
  path: text,
  sourceValue: text,
  source: selector.extend({ fieldPath: text, options: fieldOptions }).describe('SourceSelector').optional(),
  targets: listOf('TargetSelector', {
    select: selector.optional(),
    reject: z.array(selector).optional(),
    fieldPaths: texts,
    options: fieldOptions,
  }),
});

const schema = struct('Kustomization', {
  apiVersion: text,
  kind: text,
  metadata: struct('ObjectMeta', { name: text, namespace: text, labels: pairs, annotations: pairs }).optional(),
  resources: texts,
  bases: texts,
  components: texts,
  namespace: text,
  namePrefix: text,
  nameSuffix: text,
  commonLabels: pairs,
  commonAnnotations: pairs,
  labels: listOf('Label', {
    pairs,
    includeSelectors: flag,
    includeTemplates: flag,
    fields: listOf('FieldSpec', { group: text, version: text, kind: text, path: text, create: flag }),
  }),
  images: listOf('Image', { name: text, newName: text, newTag: text, tagSuffix: text, digest: text }),
  replicas: listOf('Replica', { name: text, count: z.number().optional() }),
  patches: listOf('Patch', patch),
  patchesJson6902: listOf('Patch', patch),
  patchesStrategicMerge: z.array(z.string().describe('PatchStrategicMerge')).optional(),
  replacements: z.array(replacementSchema).optional(),
  configMapGenerator: listOf('ConfigMapArgs', generator),
  secretGenerator: listOf('SecretArgs', { ...generator, type: text }),
  generatorOptions: generatorOptions.optional(),
  sortOptions: struct('SortOptions', { order: z.enum(['legacy', 'fifo']) }).optional(),
});

export type Kustomization = z.infer<typeof schema>;
type ItemOf<Field extends keyof Kustomization> = Extract<Kustomization[Field], unknown[]>[number];
export type Selector = z.infer<typeof selector>;
export type Label = ItemOf<'labels'>;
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

export function parseKustomization(content: string, folder: string): Kustomization {
  const data = withKnownSpelling(readYaml(content, 'invalid Kustomization: ') ?? {}, schema);
  const unsimulated = UNSIMULATED_FIELDS.find((field) => isObject(data) && field in data);
  if (unsimulated)
    throw new NotSimulated(`the kustomization field ${unsimulated}`, 'use resources, patches and replacements');
  const parsed = schema.safeParse(data, { reportInput: true });
  if (!parsed.success) {
    const [problem] = parsed.error.issues.map((issue) => problemText(issue, schema));
    throw new KustomizeError(`invalid Kustomization: ${problem}`);
  }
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

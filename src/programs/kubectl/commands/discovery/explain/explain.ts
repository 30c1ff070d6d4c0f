import { once } from 'es-toolkit';
import { goQuote } from '../../../../../base/go-format.ts';
import { getKey } from '../../../../../base/json.ts';
import { NotSimulated } from '../../../../../base/not-simulated.ts';
import { LATER_TYPES } from '../../../../../kube/api/later-types.ts';
import { apiVersionOf, parseApiVersion, type ResourceType } from '../../../../../kube/api/resource-types.ts';
import { shapeOfKind } from '../../../../../kube/api/schema/shapes.ts';
import { flag } from '../../../../command-line/flags.ts';
import type { ClusterAccess } from '../../../cluster-access.ts';
import { typeNames } from '../../../completion.ts';
import { KubectlError } from '../../../errors.ts';
import { mappedType } from '../../../resources/type-names.ts';
import { since } from '../../../revised.ts';
import { defineCommand } from '../../../session.ts';
import readDescriptions from './descriptions.data.ts';
import { kindHeading, plaintext } from './plaintext.ts';
import { plaintextV2 } from './plaintext-v2.ts';
import { builtInTopic, customTopic, type Descriptions, type Topic } from './topic.ts';

const LAYOUTS = new Map([
  ['plaintext', plaintext],
  ['plaintext-openapiv2', plaintextV2],
]);

const descriptionsByType = once(readDescriptions);

const descriptionOf: Descriptions = (type, field = '') =>
  getKey(getKey(descriptionsByType(), type.replace(/\W/g, '').toLowerCase()), field);

/** The type may be followed by its whole group, as in `deployments.apps.spec`. */
function splitPath(types: readonly ResourceType[], text: string): { type: ResourceType; fields: string[] } {
  const [name = '', ...parts] = text.replace(/\.$/, '').split('.');
  if (!name || text.includes('[')) throw new KubectlError('invalid jsonpath syntax, first node must be field node');
  const rest = `${parts.join('.')}.`;
  const group = types.find((type) => type.group && rest.startsWith(`${type.group}.`))?.group;
  const type = mappedType(types, group ? `${name}.${group}` : name);
  return { type, fields: parts.slice(group?.split('.').length) };
}

function inVersion(types: readonly ResourceType[], { plural }: ResourceType, apiVersion: string): ResourceType {
  const served = types.filter((type) => apiVersionOf(type) === apiVersion);
  const type = served.find((each) => each.plural === plural);
  if (type) return type;
  const { group, version } = parseApiVersion(apiVersion);
  const resource = `${group}/${version}, Resource=${plural}`;
  throw new KubectlError(
    served.length > 0
      ? `GVR (${resource}) not found in OpenAPI schema`
      : `couldn't find resource for ${goQuote(resource)}`,
  );
}

/** Every user may read the server's schemas, so a definition is looked up without the right to get it. */
function kindTopic({ context }: ClusterAccess, type: ResourceType, describe: Descriptions): Topic {
  const shape = shapeOfKind({ apiVersion: apiVersionOf(type), kind: type.kind });
  if (shape) return builtInTopic(shape, describe);
  const definition = context.view.get('customresourcedefinitions.apiextensions.k8s.io', { name: type.key });
  const version = definition?.spec.versions.find(({ name }) => name === type.version);
  return customTopic(version?.schema?.openAPIV3Schema ?? {}, describe);
}

function descend(root: Topic, path: readonly string[]): Topic | undefined {
  return path.reduce<Topic | undefined>((topic, field) => topic?.fields().find(({ name }) => name === field), root);
}

function completePath(access: ClusterAccess, word: string): string[] {
  const parent = word.slice(0, word.lastIndexOf('.') + 1);
  if (!parent) return typeNames(access);
  const { type, fields } = splitPath(access.types, parent);
  const root = kindTopic(access, type, () => undefined);
  return (descend(root, fields)?.fields() ?? []).map(({ name }) => parent + name);
}

export const explain = defineCommand({
  name: 'explain',
  summary: 'Show what a kind or one of its fields means, and the fields below it',
  usage: 'TYPE[.FIELD...] [--recursive]',
  examples: [
    ['Read about one field', 'kubectl explain pod.spec.tolerations'],
    ['See the whole tree of names below one', 'kubectl explain deployment.spec.strategy --recursive'],
    ['Read another version', 'kubectl explain hpa.spec --api-version=autoscaling/v1'],
  ],
  flags: {
    recursive: since(
      'explainShortRecursive',
      flag.bool('Show all the fields below, without their descriptions.', { short: 'R' }),
      { short: undefined },
    ),
    maxDepth: since('explainMaxDepth', flag.int('With --recursive, show only so many levels; 0 shows all.')),
    apiVersion: flag.string('The GROUP/VERSION to explain; the preferred one unless given.'),
    output: flag.string('The layout.', { short: 'o', default: 'plaintext', values: [...LAYOUTS.keys()] }),
  },
  complete: (access, _call, word) => completePath(access, word),
  completeFlag: (access, _call, key) =>
    key === 'apiVersion' ? [...new Set(access.types.map(apiVersionOf))] : undefined,
  run(session, { args: [path, ...others], flags }): void {
    if (path === undefined) {
      throw new KubectlError(
        'You must specify the type of resource to explain. Use "kubectl api-resources" for a complete list of supported resources.',
      );
    }
    if (others.length > 0) throw new KubectlError('We accept only this format: explain RESOURCE');
    if (flags.maxDepth > 0 && !flags.recursive) throw new KubectlError('--max-depth requires --recursive');
    if (flags.maxDepth < 0) throw new KubectlError('--max-depth must be non-negative');
    const { type: preferred, fields } = splitPath(session.types, path);
    const type = flags.apiVersion ? inVersion(session.types, preferred, flags.apiVersion) : preferred;
    if (LATER_TYPES.some(([, later]) => later.key === type.key)) {
      throw new NotSimulated(`the fields of a ${type.kind}`, 'read the API reference on kubernetes.io');
    }
    const layout = LAYOUTS.get(flags.output);
    if (!layout) throw new KubectlError(`unrecognized format: ${flags.output}`);
    const root = kindTopic(session, type, descriptionOf);
    const topic = descend(root, fields);
    if (!topic) {
      if (layout === plaintext) session.io.out(`${kindHeading(type).join('\n')}\n`);
      // kubectl names the last field, whichever one is wrong.
      throw new KubectlError(`field ${goQuote(fields.at(-1) ?? '')} does not exist`);
    }
    const depth = flags.recursive ? flags.maxDepth || Number.POSITIVE_INFINITY : undefined;
    session.io.out(`${layout(type, topic, depth).join('\n')}\n`);
  },
});

// From the text of a manifest to the objects in it.
import { goQuote, joinErrors, jsonTypeOf, toGoJson } from '../../../base/go-format.ts';
import { isObject, type JsonObject } from '../../../base/json.ts';
import { matchesRequirements, parseSelector, type Requirement } from '../../../base/labels.ts';
import { messageOf } from '../../../base/text.ts';
import { readManifest, YamlError } from '../../../base/yaml/read.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import { apiVersionOf, BUILT_IN_TYPES, type ResourceType } from '../../../kube/api/resource-types.ts';
import { decode, problemMessage } from '../../../kube/api/schema/decode.ts';
import { shapeNamed } from '../../../kube/api/schema/shapes.ts';
import { attempt, KubectlError } from '../errors.ts';
import { validationOf } from '../flags.ts';
import type { Session } from '../session.ts';
import { listProblems } from './list-validation.ts';
import type { Resource } from './resource.ts';
import { type FileSelection, readSources, type Source } from './sources.ts';

export interface ManifestSelection extends FileSelection {
  selector?: string;
  /** The value of `--validate`, for a command that has it. */
  validate?: string;
  /** Without the server, only the built-in kinds are known, and no namespace is filled in. */
  local?: boolean;
}

type Validation = ReturnType<typeof validationOf>;

/** What kubectl checks for itself; the fields are left to the server, but for those in a List. */
export function documentProblem(document: unknown, validation: Validation): string | undefined {
  if (validation === 'Ignore') return undefined;
  if (!isObject(document)) return 'invalid object to validate';
  const problems = ['apiVersion', 'kind'].flatMap((key) => {
    if (document[key] === undefined || document[key] === null) return [`${key} not set`];
    return typeof document[key] === 'string' ? [] : [`${key} isn't string type`];
  });
  if (String(document.apiVersion).split('/').length > 2)
    problems.unshift(`unexpected GroupVersion string: ${document.apiVersion}`);
  if (validation === 'Strict' && document.kind === 'List' && Array.isArray(document.items))
    problems.push(...listProblems(document.items));
  return problems.length > 0 ? joinErrors(problems) : undefined;
}

function validate(document: unknown, source: string, validation: Validation): void {
  const problem = documentProblem(document, validation);
  if (problem === undefined) return;
  throw new KubectlError(
    `error validating ${goQuote(source)}: error validating data: ${problem}; if you choose to ignore these errors, turn validation off with --validate=false`,
  );
}

function asObject(document: unknown, source: string): KubeObject {
  const fail = (why: string): never => {
    throw new KubectlError(`unable to decode ${goQuote(source)}: ${why}`);
  };
  if (!isObject(document)) {
    return fail(`json: cannot unmarshal ${jsonTypeOf(document)} into Go value of type unstructured.detector`);
  }
  if (!document.kind || typeof document.kind !== 'string') fail(`Object 'Kind' is missing in '${toGoJson(document)}'`);
  const { problem } = decode(
    { apiVersion: document.apiVersion, metadata: document.metadata },
    shapeNamed('core/v1.ConfigMap'),
  );
  if (problem) fail(problemMessage(problem).replace('ConfigMap.', 'metadataOnlyObject.'));
  return { ...document, metadata: document.metadata ?? {} } as KubeObject;
}

function typeOf(
  types: readonly ResourceType[],
  { apiVersion = '', kind, metadata }: KubeObject,
  source: string,
): ResourceType {
  // kubectl also knows each kind in lower case, and leaves it to the server to refuse that.
  const type = types.find(
    (each) => apiVersionOf(each) === apiVersion && [each.kind, each.kind.toLowerCase()].includes(kind),
  );
  if (type) return type;
  const subject = `name: ${goQuote(metadata.name ?? '')} namespace: ${goQuote(metadata.namespace ?? '')}`;
  throw new KubectlError(
    `resource mapping not found for ${subject} from ${goQuote(source)}: no matches for kind ${goQuote(String(kind))} in version ${goQuote(String(apiVersion))}\nensure CRDs are installed first`,
  );
}

function namespaceOf(session: Session, written: string | undefined): string {
  if (written && session.namespaceGiven && written !== session.namespace) {
    throw new KubectlError(
      `the namespace from the provided object ${goQuote(written)} does not match the namespace ${goQuote(session.namespace)}. You must pass '--namespace=${written}' to perform this operation.`,
    );
  }
  return written || session.namespace;
}

function toResource(session: Session, document: unknown, source: string, local = false): Resource {
  const object = asObject(document, source);
  const type = typeOf(local ? BUILT_IN_TYPES : session.types, object, source);
  const { namespace: written, ...metadata } = object.metadata;
  const name = metadata.name ?? '';
  if (local) return { type, namespace: written, name, source, object };
  const namespace = type.namespaced ? namespaceOf(session, written) : undefined;
  return {
    type,
    namespace,
    name,
    source,
    object: { ...object, metadata: namespace ? { ...metadata, namespace } : metadata },
  };
}

/** The items of a typed list, such as a PodList, may leave out their kind. */
function flatten(document: unknown): unknown[] {
  if (!isObject(document) || !Array.isArray(document.items)) return [document];
  const implied: JsonObject = { apiVersion: document.apiVersion, kind: String(document.kind).replace(/List$/, '') };
  return document.items.flatMap((item) => flatten(isObject(item) && !item.kind ? { ...item, ...implied } : item));
}

/** The objects of one text. A mistake in its syntax ends it; any other takes only the place of its object. */
export function* resourcesIn(
  session: Session,
  { name, text }: Source,
  selection: ManifestSelection,
): Generator<Resource | Error> {
  if (text instanceof Error) return yield text;
  const validation = selection.validate === undefined ? 'Ignore' : validationOf(selection.validate);
  try {
    for (const document of readManifest(text)) {
      validate(document, name, validation);
      for (const item of flatten(document)) yield attempt(() => toResource(session, item, name, selection.local));
    }
  } catch (error) {
    if (!(error instanceof YamlError || error instanceof KubectlError)) throw error;
    yield error instanceof YamlError ? new KubectlError(`error parsing ${name}: ${error.message}`) : error;
  }
}

function requirementsOf(selector: string): Requirement[] {
  try {
    return parseSelector(selector);
  } catch (error) {
    throw new KubectlError(`the provided selector ${goQuote(selector)} is not valid: ${messageOf(error)}`);
  }
}

/** The objects as the files of -f or -k have them, each with its namespace filled in. */
export async function readManifests(session: Session, selection: ManifestSelection): Promise<(Resource | Error)[]> {
  const wanted = requirementsOf(selection.selector ?? '');
  const sources = await readSources(session, selection);
  session.sources.push(...sources);
  return sources
    .flatMap((source) => [...resourcesIn(session, source, selection)])
    .filter((each) => each instanceof Error || matchesRequirements(wanted, each.object.metadata.labels));
}

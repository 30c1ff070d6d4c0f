// Finds the objects that a command line means, by name, by selector or by file.
import { goQuote } from '../../../base/go-format.ts';
import { ApiError, isApiError } from '../../../kube/api/errors.ts';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { ResourceType } from '../../../kube/api/resource-types.ts';
import { attempt, isReported, KubectlError, throwAll, throwWithUnread } from '../errors.ts';
import type { Session } from '../session.ts';
import { type Named, parseArguments } from './arguments.ts';
import { type ManifestSelection, readManifests } from './manifests.ts';
import { type Address, fetchObject, type Resource, requireUsableName } from './resource.ts';
import { namesFiles } from './sources.ts';
import { shortNameWarnings, typeNamed, typesNamed } from './type-names.ts';

/** The keys are those of the shared flags, so `{ ...flags, args }` is one. */
export interface Selection extends ManifestSelection {
  args: readonly string[];
  fieldSelector?: string;
  /** A type alone means all of its objects, and names are refused. */
  all?: boolean;
  /** A type alone means all of its objects, as in `get pods`. */
  listsTypes?: boolean;
  allNamespaces?: boolean;
  subresource?: string;
}

/** What a selection asks for, before anything is fetched. */
export type Query =
  | { by: 'selector'; types: ResourceType[] }
  | { by: 'name'; addresses: Address[] }
  | { by: 'file'; entries: (Resource | Error)[] };

const NOTHING_NAMED = `You must provide one or more resources by argument or filename.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'
   '<resource> <name>'
   '<resource>'`;

const LOCAL_NEEDS_FILES = `you must specify resources by --filename when --local is set.
Example resource specifications include:
   '-f rsrc.yaml'
   '--filename=rsrc.json'`;

function selectorQuery(session: Session, named: Named): Query {
  if (named.form === 'types') return { by: 'selector', types: typesNamed(session.types, named.types, session.release) };
  const problems = {
    none: 'at least one resource must be specified to use a selector',
    names: 'name cannot be provided when a selector is specified',
    pairs: 'selectors and the all flag cannot be used when passing resource/name arguments',
  };
  throw new KubectlError(problems[named.form]);
}

function addressOf(
  session: Session,
  pair: { type: string; name: string },
  { allNamespaces, subresource }: Selection,
): Address {
  const [type = typeNamed(session.types, pair.type), another] = typesNamed(session.types, pair.type, session.release);
  if (another) throw new KubectlError('you must specify only one resource');
  if (type.namespaced && allNamespaces)
    throw new KubectlError('a resource cannot be retrieved by name across all namespaces');
  return { type, namespace: type.namespaced ? session.namespace : undefined, name: pair.name, subresource };
}

function warnOfShortNames(session: Session, named: Named): void {
  if (named.form === 'none') return;
  const words = named.form === 'types' ? named.types.split(',') : named.pairs.map(({ type }) => type);
  for (const word of new Set(words)) {
    for (const warning of shortNameWarnings(session.types, word)) session.io.err(`Warning: ${warning}\n`);
  }
}

export async function queryOf(session: Session, selection: Selection): Promise<Query> {
  const { all, selector, fieldSelector, listsTypes } = selection;
  const named = parseArguments(selection.args);
  if (all && (selector || fieldSelector))
    throw new KubectlError("setting 'all' parameter but found a non empty selector. ");
  if (selection.local && named.form !== 'none') throw new KubectlError(LOCAL_NEEDS_FILES);
  if (namesFiles(selection)) {
    if (named.form === 'none') return { by: 'file', entries: await readManifests(session, selection) };
    throw new KubectlError(
      'when paths, URLs, or stdin is provided as input, you may not specify resource arguments as well',
    );
  }
  warnOfShortNames(session, named);
  if (all || selector || fieldSelector || (listsTypes && named.form === 'types')) return selectorQuery(session, named);
  if (named.form === 'none') throw new KubectlError(NOTHING_NAMED);
  if (named.form !== 'types')
    return { by: 'name', addresses: named.pairs.map((pair) => addressOf(session, pair, selection)) };
  typesNamed(session.types, named.types, session.release);
  throw new KubectlError('resource(s) were provided, but no name was specified');
}

export function listResources(session: Session, type: ResourceType, selection: Omit<Selection, 'args'>): Resource[] {
  const { selector = '', fieldSelector = '', subresource } = selection;
  const namespace = type.namespaced && !selection.allNamespaces ? session.namespace : undefined;
  try {
    const options = { labelSelector: selector || undefined, fieldSelector: fieldSelector || undefined };
    const objects = session.client.send<KubeObject[]>({
      verb: 'list',
      resource: type.key,
      version: type.version,
      namespace,
      options,
    });
    return objects.map((object) => {
      const address = { type, namespace: object.metadata.namespace, name: object.metadata.name, subresource };
      return { ...address, source: '', object: subresource ? fetchObject(session, address) : object };
    });
  } catch (error) {
    if (!isApiError(error, 'BadRequest') && !isApiError(error, 'NotFound')) throw error;
    const resource = goQuote(`${type.group}/${type.version}, Resource=${type.plural}`);
    const matching = `that match label selector ${goQuote(selector)}, field selector ${goQuote(fieldSelector)}`;
    const doing = selector || fieldSelector ? `find ${resource} ${matching}` : `list ${resource}`;
    throw new ApiError(error.reason, `Unable to ${doing}: ${error.message}`);
  }
}

/** Where an object is missing because its namespace is, kubectl says that. */
function fetchResource(session: Session, address: Address, source: string): Resource {
  requireUsableName(address.name);
  try {
    return { ...address, source, object: fetchObject(session, address) };
  } catch (error) {
    const { namespace: name } = address;
    const asked =
      name &&
      name !== 'default' &&
      isApiError(error, 'NotFound') &&
      attempt(() => session.client.get('namespaces', { name }));
    throw isApiError(asked, 'NotFound') ? asked : error;
  }
}

/** The objects as the server has them now, or with `local` as the files do. A failure takes its object's place. */
export function runQuery(session: Session, query: Query, selection: Selection): (Resource | Error)[] {
  if (query.by === 'selector') {
    return query.types.flatMap<Resource | Error>((type) => attempt(() => listResources(session, type, selection)));
  }
  if (query.by === 'name') return query.addresses.map((address) => attempt(() => fetchResource(session, address, '')));
  if (selection.local) return query.entries;
  const { subresource } = selection;
  return query.entries.map((entry) =>
    entry instanceof Error ? entry : attempt(() => fetchResource(session, { ...entry, subresource }, entry.source)),
  );
}

export async function findResources(session: Session, selection: Selection): Promise<(Resource | Error)[]> {
  return runQuery(session, await queryOf(session, selection), selection);
}

export function successes<T>(entries: readonly (T | Error)[]): T[] {
  return entries.filter((entry): entry is T => !(entry instanceof Error));
}

export function failures(entries: readonly unknown[]): Error[] {
  return entries.filter((entry) => entry instanceof Error);
}

/** All the objects, or an error if any of them cannot be had. */
export async function requireResources(session: Session, selection: Selection): Promise<Resource[]> {
  const entries = await findResources(session, selection);
  throwAll(failures(entries));
  return successes(entries);
}

/** Acts on each in turn, goes on after a failure, and throws all the failures at the end. */
export async function visitEach<T>(entries: readonly (T | Error)[], action: (entry: T) => unknown): Promise<void> {
  const errors: Error[] = [];
  for (const entry of entries) {
    try {
      if (entry instanceof Error) throw entry;
      await action(entry);
    } catch (error) {
      if (!isReported(error)) throw error;
      errors.push(error);
    }
  }
  throwAll(errors);
}

/** As `visitEach`, for commands that act on each object of a file as they read it. */
export function visitReadable(entries: readonly (Resource | Error)[], action: (resource: Resource) => void): void {
  const outcomes = successes(entries).map((resource) => attempt(() => action(resource)));
  throwWithUnread(failures(outcomes), failures(entries));
}

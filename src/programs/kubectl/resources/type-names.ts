// What `po`, `Deployment`, `deployments.v1.apps` and `all` stand for.

import { goQuote } from '../../../base/go-format.ts';
import type { ResourceType } from '../../../kube/api/resource-types.ts';
import type { Release } from '../../../releases/index.ts';
import { attempt, KubectlError, PlainError } from '../errors.ts';

function isInGroup({ group, version, preferred }: ResourceType, qualifier: string): boolean {
  if (qualifier === `${version}.${group}`) return true;
  // The start of a group's name is enough, as in `storageclass.storage`.
  return preferred && group.startsWith(qualifier);
}

export function findType(types: readonly ResourceType[], typed: string): ResourceType | undefined {
  const [word = '', ...rest] = typed.split('.');
  const name = word.toLowerCase();
  const candidates = types.filter((type) => isInGroup(type, rest.join('.')));
  return (
    candidates.find(
      ({ plural, singular, kind }) => name === plural || name === singular || name === kind.toLowerCase(),
    ) ?? candidates.find(({ shortNames }) => shortNames.includes(word))
  );
}

export function typeNamed(types: readonly ResourceType[], typed: string, release?: Release): ResourceType {
  const type = findType(types, typed);
  if (type) return type;
  const [name = '', group] = typed.split(/\.(.*)/);
  const where = group && release?.has('unknownTypeNamesGroup') ? ` in group ${goQuote(group)}` : '';
  throw new KubectlError(`the server doesn't have a resource type ${goQuote(name)}${where}`);
}

/** As `typeNamed`, for the commands that report an unknown type without `error: ` in front. */
export function mappedType(types: readonly ResourceType[], typed: string): ResourceType {
  const type = attempt(() => typeNamed(types, typed));
  if (type instanceof Error) throw new PlainError(type.message);
  return type;
}

/** A warning for each further type that has the same short name, as the two kinds of events do. */
export function shortNameWarnings(types: readonly ResourceType[], typed: string): string[] {
  const [, ...others] = types.filter(({ preferred, shortNames }) => preferred && shortNames.includes(typed));
  return others.map(({ key }) => `short name ${goQuote(typed)} could also match lower priority resource ${key}`);
}

/** The types of a list such as `all,cm`, each once. */
export function typesNamed(types: readonly ResourceType[], list: string, release: Release): ResourceType[] {
  const named = list.split(',').flatMap((name) => {
    const category = types.filter(({ preferred, categories }) => preferred && categories.includes(name));
    return category.length > 0 ? category : [typeNamed(types, name, release)];
  });
  return [...new Set(named)];
}

import { goValue } from '../../../base/go-format.ts';
import { compareText } from '../../../base/text.ts';
import type { PolicyRule, Role, RoleBinding } from '../../../kube/api/generated/types.ts';
import { fields, type Lines, labelsAndAnnotations, section } from './layout.ts';

/** What is allowed on one resource or URL. */
interface Grant {
  verbs: string[];
  group?: string;
  resource?: string;
  name?: string | undefined;
  url?: string;
}

function grantsOf({ verbs, apiGroups = [], resources = [], resourceNames, nonResourceURLs = [] }: PolicyRule): Grant[] {
  const names = resourceNames?.length ? resourceNames : [undefined];
  return [
    ...apiGroups.flatMap((group) =>
      resources.flatMap((resource) => names.map((name) => ({ verbs, group, resource, name }))),
    ),
    ...nonResourceURLs.flatMap((url) => verbs.map((verb) => ({ verbs: [verb], url }))),
  ];
}

/** kubectl sorts rules by the way that Go prints them. */
function sortKey({ verbs, group, resource, name, url }: Grant): string {
  return [verbs, [group], [resource], [name], [url]].map((part) => `[${part.join(' ')}]`).join();
}

function resourceText({ group, resource = '' }: Grant): string {
  return group ? resource.replace(/\/|$/, (slash) => `.${group}${slash}`) : resource;
}

/** The table that `describe role` and `auth can-i --list` show: a row for each resource, with its verbs merged. */
export function policyRuleLines(rules: readonly PolicyRule[]): Lines {
  const merged = new Map<string | Grant, Grant>();
  for (const grant of rules.flatMap(grantsOf)) {
    // Rows for a URL are never merged, so one that two roles allow comes twice.
    const key = grant.url === undefined ? sortKey({ ...grant, verbs: [] }) : grant;
    merged.set(key, { ...grant, verbs: [...new Set([...(merged.get(key)?.verbs ?? []), ...grant.verbs])] });
  }
  const rows = [...merged.values()]
    .sort((a, b) => compareText(sortKey(a), sortKey(b)))
    .map((grant) => `${resourceText(grant)}\t[${grant.url ?? ''}]\t[${grant.name ?? ''}]\t${goValue(grant.verbs)}`);
  return [
    'Resources\tNon-Resource URLs\tResource Names\tVerbs',
    '---------\t-----------------\t--------------\t-----',
    ...rows,
  ];
}

export function describeRole({ metadata, rules }: Role): Lines {
  return [
    ...fields({ Name: metadata.name }),
    ...labelsAndAnnotations(metadata),
    ...section('PolicyRule', policyRuleLines(rules ?? [])),
  ];
}

export function describeRoleBinding({ metadata, roleRef, subjects = [] }: RoleBinding): Lines {
  return [
    ...fields({ Name: metadata.name }),
    ...labelsAndAnnotations(metadata),
    ...section('Role', fields({ Kind: roleRef.kind, Name: roleRef.name })),
    ...section('Subjects', [
      'Kind\tName\tNamespace',
      '----\t----\t---------',
      ...subjects.map(({ kind, name, namespace = '' }) => `${kind}\t${name}\t${namespace}`),
    ]),
  ];
}

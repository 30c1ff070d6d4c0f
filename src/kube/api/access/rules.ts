import type { PolicyRule } from '../generated/types.ts';

export const RBAC_GROUP = 'rbac.authorization.k8s.io';

export interface ResourceAction {
  verb: string;
  group: string;
  /** The plural, such as `pods`. */
  resource: string;
  subresource?: string | undefined;
  name?: string | undefined;
  /** Left out for the whole cluster. */
  namespace?: string | undefined;
}

export interface PathAction {
  verb: string;
  /** Such as `/healthz`. */
  path: string;
  namespace?: undefined;
}

export type Action = ResourceAction | PathAction;

export type RuleField = keyof PolicyRule;

const covers = (allowed: readonly string[] | undefined, wanted: string): boolean =>
  allowed !== undefined && (allowed.includes(wanted) || allowed.includes('*'));

export function resourcePathOf({ resource, subresource }: ResourceAction): string {
  return subresource ? `${resource}/${subresource}` : resource;
}

/** For a learner: `get pods/log named web in shop`. */
export function describeAction(action: Action): string {
  if ('path' in action) return `${action.verb} ${action.path}`;
  const { verb, name, namespace } = action;
  return `${verb} ${resourcePathOf(action)}${name ? ` named ${name}` : ''} ${namespace ? `in ${namespace}` : 'across the cluster'}`;
}

function coversResource({ resources }: PolicyRule, action: ResourceAction): boolean {
  if (covers(resources, resourcePathOf(action))) return true;
  return Boolean(action.subresource && resources?.includes(`*/${action.subresource}`));
}

function coversPath({ nonResourceURLs = [] }: PolicyRule, path: string): boolean {
  return nonResourceURLs.some((url) => url === path || (url.endsWith('*') && path.startsWith(url.slice(0, -1))));
}

/** The fields of a rule that keep it from allowing an action; none where it allows it. */
export function mismatchesOf(rule: PolicyRule, action: Action): RuleField[] {
  const fields: RuleField[] = covers(rule.verbs, action.verb) ? [] : ['verbs'];
  if ('path' in action) return coversPath(rule, action.path) ? fields : [...fields, 'nonResourceURLs'];
  if (!covers(rule.apiGroups, action.group)) fields.push('apiGroups');
  if (!coversResource(rule, action)) fields.push('resources');
  if (rule.resourceNames?.length && !rule.resourceNames.includes(action.name ?? '')) fields.push('resourceNames');
  return fields;
}

export const ruleAllows = (rule: PolicyRule, action: Action): boolean => mismatchesOf(rule, action).length === 0;

/** A rule taken apart into single actions. A wildcard stays one, so only a wildcard allows it. */
export function actionsOf(rule: PolicyRule): Action[] {
  const { verbs = [], apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [] } = rule;
  const names = resourceNames.length > 0 ? resourceNames : [undefined];
  const targets = apiGroups.flatMap((group) =>
    resources.map((path) => {
      const [resource = '', subresource] = path.split(/\/(.*)/);
      return { group, resource, subresource };
    }),
  );
  return [
    ...targets.flatMap((target) => verbs.flatMap((verb) => names.map((name) => ({ ...target, verb, name })))),
    ...nonResourceURLs.flatMap((path) => verbs.map((verb) => ({ verb, path }))),
  ];
}

export function ruleOf(action: Action): PolicyRule {
  const verbs = [action.verb];
  if ('path' in action) return { verbs, nonResourceURLs: [action.path] };
  const rule = { verbs, apiGroups: [action.group], resources: [resourcePathOf(action)] };
  return action.name === undefined ? rule : { ...rule, resourceNames: [action.name] };
}

/** The single actions of `wanted` that `held` does not allow. */
export function actionsBeyond(held: readonly PolicyRule[], wanted: readonly PolicyRule[]): Action[] {
  return wanted.flatMap(actionsOf).filter((action) => !held.some((rule) => ruleAllows(rule, action)));
}

/** Joins the verbs of rules that name one and the same resource. */
export function compactRules(rules: readonly PolicyRule[]): PolicyRule[] {
  const joined = new Map<string | PolicyRule, PolicyRule>();
  for (const rule of rules) {
    const key = rule.resources ? JSON.stringify([rule.apiGroups, rule.resources, rule.resourceNames]) : rule;
    joined.set(key, { ...rule, verbs: [...new Set([...(joined.get(key)?.verbs ?? []), ...rule.verbs])] });
  }
  return [...joined.values()];
}

/** As the API server and kubectl quote a rule: `{APIGroups:[""], Resources:["pods"], Verbs:["get"]}`. */
export function formatRule({ apiGroups, resources, nonResourceURLs, resourceNames, verbs }: PolicyRule): string {
  const fields = {
    APIGroups: apiGroups,
    Resources: resources,
    NonResourceURLs: nonResourceURLs,
    ResourceNames: resourceNames,
    Verbs: verbs,
  };
  const parts = Object.entries(fields)
    .filter(([, values]) => values?.length)
    .map(([label, values = []]) => `${label}:[${values.map((value) => JSON.stringify(value)).join(' ')}]`);
  return `{${parts.join(', ')}}`;
}

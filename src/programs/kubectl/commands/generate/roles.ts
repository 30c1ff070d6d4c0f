import { getKey } from '../../../../base/json.ts';
import { cut } from '../../../../base/text.ts';
import { RBAC_GROUP } from '../../../../kube/api/access/rules.ts';
import type { PolicyRule } from '../../../../kube/api/generated/types.ts';
import { type Flag, flag } from '../../../command-line/flags.ts';
import type { ClusterAccess } from '../../cluster-access.ts';
import { typeNames } from '../../completion.ts';
import { KubectlError, PlainError } from '../../errors.ts';
import { findType } from '../../resources/type-names.ts';
import { defineGenerator, type Order } from './generator.ts';

const ROLES = [`roles.${RBAC_GROUP}`, `clusterroles.${RBAC_GROUP}`];
/** The verbs that mean something only for a few resources. */
const SPECIAL_VERBS: Readonly<Record<string, readonly string[]>> = {
  use: ['podsecuritypolicies.policy', 'podsecuritypolicies.extensions'],
  bind: ROLES,
  escalate: ROLES,
  impersonate: ['users', 'groups', 'serviceaccounts', 'userextras.authentication.k8s.io'],
};
const VERBS = [
  'get',
  'list',
  'watch',
  'create',
  'update',
  'patch',
  'delete',
  'deletecollection',
  'proxy',
  '*',
  ...Object.keys(SPECIAL_VERBS),
];
const URL_VERBS = ['*', 'get', 'post', 'put', 'delete', 'patch', 'head', 'options'];

const RULE_FLAGS = {
  verb: flag.stringSlice('What may be done, such as get,list,watch.', { values: VERBS }),
  resource: flag.stringSlice('What it may be done to, as RESOURCE[.GROUP][/SUBRESOURCE].'),
  resourceName: flag.stringArray('Only the object with this name. May be repeated.'),
};

type RuleOrder = Order<typeof RULE_FLAGS>;

function verbsOf({ flags }: RuleOrder): string[] {
  if (flags.verb.length === 0) throw new KubectlError('at least one verb must be specified');
  return flags.verb.includes('*') ? ['*'] : [...new Set(flags.verb)];
}

function resolve({ session }: RuleOrder, text: string, verbs: readonly string[]): { group: string; resource: string } {
  const [qualified, subresource] = cut(text, '/');
  const [typed, typedGroup = ''] = cut(qualified, '.');
  if (!typed) throw new KubectlError('resource must be specified if apiGroup/subresource specified');
  const type = findType(
    session.types.filter(({ group }) => group.startsWith(typedGroup)),
    typed,
  );
  const { plural = typed, group = typedGroup } = type ?? {};
  const special = verbs.filter((verb) => typed !== '*' && getKey(SPECIAL_VERBS, verb));
  const unfit = special.find((verb) => !SPECIAL_VERBS[verb]?.includes(group ? `${plural}.${group}` : plural));
  if (unfit) throw new KubectlError(`can not perform '${unfit}' on '${plural}' in group '${group}'`);
  if (!type && typed !== '*' && special.length === 0) {
    throw new PlainError(`the server doesn't have a resource type "${typed}"${group && ` in group "${group}"`}`);
  }
  return { group, resource: subresource ? `${plural}/${subresource}` : plural };
}

/** One rule for each API group. */
function resourceRules(order: RuleOrder, verbs: string[]): PolicyRule[] {
  const { flags, session } = order;
  if (flags.resource.length === 0) return [];
  for (const verb of verbs) {
    if (!VERBS.includes(verb)) session.io.err(`Warning: '${verb}' is not a standard resource verb\n`);
  }
  const targets = flags.resource.map((text) => resolve(order, text, verbs));
  return [...new Set(targets.map(({ group }) => group))].sort().map((group) => ({
    verbs,
    apiGroups: [group],
    resources: [...new Set(targets.filter((target) => target.group === group).map(({ resource }) => resource))],
    resourceNames: [...new Set(flags.resourceName)],
  }));
}

function urlRules(urls: readonly string[], verbs: string[]): PolicyRule[] {
  if (urls.length === 0) return [];
  const unfit = verbs.find((verb) => !URL_VERBS.includes(verb));
  if (unfit !== undefined) throw new KubectlError(`invalid verb: '${unfit}' for nonResourceURL`);
  for (const url of urls) {
    if (url !== '*' && !url.startsWith('/')) throw new KubectlError('nonResourceURL should start with /');
    if (url.slice(0, -1).includes('*')) {
      throw new KubectlError("nonResourceURL only supports wildcard matches when '*' is at the end");
    }
  }
  return [{ verbs, nonResourceURLs: [...new Set(urls)] }];
}

function completeResource(access: ClusterAccess, _call: unknown, key: string): string[] | undefined {
  return key === 'resource' ? typeNames(access) : undefined;
}

export const role = defineGenerator({
  name: 'role',
  summary: 'Make a Role, which allows actions in one namespace',
  usage: 'NAME --verb=VERB,... --resource=RESOURCE,... [--resource-name=NAME]',
  examples: [
    ['Allow reading Pods and their logs', 'kubectl create role reader --verb=get,list,watch --resource=pods,pods/log'],
    [
      'Allow changing one ConfigMap',
      'kubectl create role tuner --verb=get,update --resource=configmaps --resource-name=shop',
    ],
  ],
  flags: RULE_FLAGS,
  completeFlag: completeResource,
  resource: 'roles.rbac.authorization.k8s.io',
  build(order) {
    const verbs = verbsOf(order);
    if (order.flags.resource.length === 0) throw new KubectlError('at least one resource must be specified');
    return { rules: resourceRules(order, verbs) };
  },
});

function parsePairs(text: string): string[] {
  const pairs = text.split(',').filter(Boolean);
  if (pairs.some((pair) => !pair.includes('='))) throw new Error('malformed pair, expect string=string');
  return pairs;
}

const aggregationRule: Flag<readonly string[]> = {
  ...flag.stringSlice('Gather the rules of the ClusterRoles with these labels, as KEY=VALUE.'),
  parse: parsePairs,
};

export const clusterRole = defineGenerator({
  name: 'clusterrole',
  summary: 'Make a ClusterRole, which allows actions anywhere it is bound',
  usage: 'NAME --verb=VERB,... --resource=RESOURCE,... [--resource-name=NAME]',
  examples: [
    ['Allow reading nodes and volumes', 'kubectl create clusterrole auditor --verb=get,list --resource=nodes,pv'],
    ["Allow a path of the server's own", 'kubectl create clusterrole scraper --verb=get --non-resource-url=/metrics'],
    ['Gather other roles by label', 'kubectl create clusterrole support --aggregation-rule=team=support'],
  ],
  flags: {
    ...RULE_FLAGS,
    nonResourceUrl: flag.stringSlice('A path that is no resource, such as /healthz.'),
    aggregationRule,
  },
  completeFlag: completeResource,
  resource: 'clusterroles.rbac.authorization.k8s.io',
  build(order) {
    const { verb, resource, resourceName, nonResourceUrl, aggregationRule: pairs } = order.flags;
    if (pairs.length > 0) {
      if ([verb, resource, resourceName, nonResourceUrl].flat().length > 0) {
        throw new KubectlError(
          'aggregation rule must be specified without nonResourceURLs, verbs, resources or resourceNames',
        );
      }
      const matchLabels = Object.fromEntries(pairs.map((pair) => cut(pair, '=')));
      return { aggregationRule: { clusterRoleSelectors: [{ matchLabels }] } };
    }
    const verbs = verbsOf(order);
    if (resource.length + nonResourceUrl.length === 0)
      throw new KubectlError('one of resource or nonResourceURL must be specified');
    return { rules: [...resourceRules(order, verbs), ...urlRules(nonResourceUrl, verbs)] };
  },
});

import { minBy } from 'es-toolkit';
import { decideAccess } from '../../../kube/api/access/decision.ts';
import {
  allBindings,
  type Binding,
  bindingsIn,
  type Grant,
  grantsOf,
  roleOf,
} from '../../../kube/api/access/grants.ts';
import {
  describeAction,
  formatRule,
  mismatchesOf,
  type ResourceAction,
  resourcePathOf,
  ruleAllows,
} from '../../../kube/api/access/rules.ts';
import { serviceAccountName, serviceAccountOf, withImpliedGroups } from '../../../kube/api/access/users.ts';
import type { Subject as BoundSubject, PolicyRule } from '../../../kube/api/generated/types.ts';
import type { UserInfo } from '../../../kube/api/request.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { RequestError } from '../../errors.ts';
import { typeNamed } from '../../grader/target.ts';
import { likelyTypo, listed } from '../../wording.ts';
import { type Inquiry, indented, type Subject } from './subject.ts';

const USAGE = 'can VERB KIND[/NAME] --as USER';

function actionOf({ world, operands: [verb, target], namespace = 'default', flags }: Inquiry): ResourceAction {
  if (!verb || !target) throw new RequestError(`ask as you would ask kubectl auth can-i: \`why ${USAGE}\``);
  const [word = '', name] = target.split('/');
  const type = typeNamed(word, world.view);
  if (!type) throw new RequestError(`there is no kind "${word}"`);
  const group = type.key.slice(type.plural.length + 1);
  return {
    verb,
    group,
    resource: type.plural,
    subresource: flags.subresource,
    name,
    namespace: type.namespaced ? namespace : undefined,
  };
}

function bindingText({ kind, metadata, roleRef }: Binding): string {
  return `${kind} ${metadata.name}${metadata.namespace ? ` in ${metadata.namespace}` : ''}, to ${roleRef.kind} ${roleRef.name}`;
}

function lackText(rule: PolicyRule, action: ResourceAction): string {
  const lacks = {
    verbs: `the verb ${action.verb}`,
    apiGroups: `the API group "${action.group}"`,
    resources: `the resource ${resourcePathOf(action)}`,
    resourceNames: action.name ? `the name ${action.name}` : 'the freedom from resourceNames that this request needs',
    nonResourceURLs: 'the URL',
  };
  return listed(mismatchesOf(rule, action).map((field) => lacks[field]));
}

function refusalLines({ binding, role }: Grant, action: ResourceAction): string[] {
  if (!role) return [`✗ ${bindingText(binding)}`, `    that ${binding.roleRef.kind} does not exist`];
  const distance = (rule: PolicyRule): number =>
    mismatchesOf(rule, action).length + Number(mismatchesOf(rule, action).includes('resources'));
  const closest = minBy(role.rules ?? [], distance);
  const lines = closest
    ? [`its closest rule is ${formatRule(closest)}`, `which lacks ${lackText(closest, action)}`]
    : ['it has no rules'];
  return [`✗ ${bindingText(binding)}`, ...indented(lines, 2)];
}

/** Says how a subject differs from the user, where it looks meant for them. */
function subjectSlip({ kind, name, namespace }: BoundSubject, binding: Binding, user: UserInfo): string | undefined {
  const shortName = serviceAccountOf(user.name)?.name ?? user.name;
  if (name !== shortName && !likelyTypo(shortName, [name])) return undefined;
  const home = namespace ?? binding.metadata.namespace ?? '';
  return `it names ${kind === 'ServiceAccount' ? serviceAccountName({ namespace: home, name }) : `the ${kind} ${name}`}, who is someone else`;
}

/** Bindings whose role has the right, but which miss the user or the namespace. */
function nearMisses(view: ClusterView, user: UserInfo, action: ResourceAction, counted: readonly Grant[]): string[] {
  return allBindings(view).flatMap((binding) => {
    const role = roleOf(view, binding.roleRef, binding.metadata.namespace);
    if (counted.some((grant) => grant.binding === binding) || !role?.rules?.some((rule) => ruleAllows(rule, action)))
      return [];
    const reach = action.namespace
      ? `it counts only in ${binding.metadata.namespace}`
      : 'only a ClusterRoleBinding reaches outside namespaces';
    const namesUser = grantsOf(view, user, [binding]).length > 0;
    const slip = namesUser
      ? reach
      : binding.subjects?.map((subject) => subjectSlip(subject, binding, user)).find(Boolean);
    return slip ? [`✗ ${bindingText(binding)}`, `    it has the right, but ${slip}`] : [];
  });
}

export const access: Subject = {
  names: ['can', 'can-i', 'forbidden'],
  usage: USAGE,
  summary: 'which binding allows it, or what each one lacks',
  flags: ['as', 'as-group', 'subresource'],
  explain(inquiry): string[] {
    const { view } = inquiry.world;
    const { as: name, 'as-group': group } = inquiry.flags;
    const action = actionOf(inquiry);
    if (!name) throw new RequestError('for whom? Add --as USER, or --as system:serviceaccount:NAMESPACE:NAME');
    const user = withImpliedGroups({ name, groups: group ? [group] : [] });
    const { allowed, grant } = decideAccess(view, user, action);
    const verdict = `${name} may ${allowed ? '' : 'not '}${describeAction(action)}.`;
    if (grant)
      return [
        verdict,
        `✓ ${bindingText(grant.binding)}`,
        `    it names the ${grant.subject.kind} ${grant.subject.name}`,
      ];
    if (allowed) return [verdict, '✓ The API server allows that without any binding.'];
    const grants = grantsOf(view, user, bindingsIn(view, action.namespace));
    // What every user or account is given has nothing to do with the question.
    const own = grants.filter(({ binding }) => !binding.metadata.labels?.['kubernetes.io/bootstrapping']);
    const none = `No binding that counts here names them, or one of their groups: ${listed(user.groups)}.`;
    return [
      verdict,
      ...(own.length > 0 ? own.flatMap((each) => refusalLines(each, action)) : [none]),
      ...nearMisses(view, user, action, grants),
    ];
  },
};

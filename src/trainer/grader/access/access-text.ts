import type { Decision } from '../../../kube/api/access/decision.ts';
import { allBindings, type Binding, grantsOf } from '../../../kube/api/access/grants.ts';
import { type Action, describeAction } from '../../../kube/api/access/rules.ts';
import { serviceAccountOf } from '../../../kube/api/access/users.ts';
import type { UserInfo } from '../../../kube/api/request.ts';
import { listed } from '../../wording.ts';
import type { Scene } from '../scene.ts';

/** As a user's name, it stands for whoever is in the groups. */
export const ANY_MEMBER = 'any-member';

/** `ann`, `ServiceAccount ci/deployer`, or `a member of group ops`. */
export function describeUser(name: string, groups: readonly string[] = []): string {
  const account = serviceAccountOf(name);
  if (account) return `ServiceAccount ${account.namespace}/${account.name}`;
  const own = groups.filter((group) => group !== 'system:authenticated' || groups.length === 1);
  const membership = `${own.length > 1 ? 'groups' : 'group'} ${listed(own)}`;
  if (name === ANY_MEMBER) return `a member of ${membership}`;
  return own.length > 0 ? `${name} (${membership})` : name;
}

/** A rule's `*` in words. */
export function describeRight(action: Action): string {
  return describeAction(action)
    .replace(/^\* /, 'do anything with ')
    .replace(/ \*(\.\*)? /, ' every resource ');
}

function describeBinding({ kind, metadata }: Binding): string {
  return `${kind} ${metadata.namespace ? `${metadata.namespace}/` : ''}${metadata.name}`;
}

export function whyAllowed({ grant }: Decision): string | undefined {
  if (!grant) return undefined;
  const { binding, subject } = grant;
  const { kind, name } = binding.roleRef;
  return `${describeBinding(binding)} gives ${kind} ${name} to ${subject.kind} ${subject.name}.`;
}

/** What every user is given has nothing to do with the task, so only other bindings are spoken of. */
export function whyDenied(user: UserInfo, action: Action, { view }: Scene): string {
  const grants = grantsOf(view, user, allBindings(view)).filter(
    ({ binding, subject }) =>
      !(binding.metadata.labels?.['kubernetes.io/bootstrapping'] && subject.name.startsWith('system:')),
  );
  const sentences = grants.map(({ binding, role }) => {
    const { namespace } = binding.metadata;
    const title = describeBinding(binding);
    const given = `${binding.roleRef.kind} ${binding.roleRef.name}`;
    if (!role) return `${title} refers to ${given}, which does not exist.`;
    if (namespace && namespace !== action.namespace) return `${title} counts only inside ${namespace}.`;
    return `${title} gives ${given}, which has no rule for that.`;
  });
  return [...new Set(sentences)].join(' ') || 'No role is bound to them.';
}

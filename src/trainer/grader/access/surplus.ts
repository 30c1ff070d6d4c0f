import { decideAccess } from '../../../kube/api/access/decision.ts';
import { allBindings, grantsOf } from '../../../kube/api/access/grants.ts';
import { type Action, actionsOf, type ResourceAction, ruleAllows, ruleOf } from '../../../kube/api/access/rules.ts';
import type { UserInfo } from '../../../kube/api/request.ts';
import type { Scene } from '../scene.ts';
import { typeNamed } from '../target.ts';

/** A rule may name what does not exist, such as `pods` in `apps`, or nodes in a namespace. That allows nothing. */
function isPossible(action: Action, namespace: string | undefined, { view }: Scene): boolean {
  if ('path' in action) return namespace === undefined;
  const { group, resource } = action;
  if (group === '*' || resource === '*') return true;
  const key = group ? `${resource}.${group}` : resource;
  const type = typeNamed(key, view);
  return type?.key === key && (type.namespaced || namespace === undefined);
}

/** What a user may do now that they could not at the start, and that is no part of `needed`. */
export function surplusOf(user: UserInfo, needed: readonly ResourceAction[], scene: Scene): Action[] {
  const { view, start } = scene;
  const granted = grantsOf(view, user, allBindings(view)).flatMap(({ binding: { metadata }, role }) =>
    (role?.rules ?? [])
      .flatMap(actionsOf)
      .filter((action) => isPossible(action, metadata.namespace, scene))
      .map((action): Action => ('path' in action ? action : { ...action, namespace: metadata.namespace })),
  );
  const isNeeded = (action: Action): boolean =>
    needed.some(
      (wanted) => ruleAllows(ruleOf(wanted), action) && (!wanted.namespace || wanted.namespace === action.namespace),
    );
  return granted.filter((action) => !isNeeded(action) && !decideAccess(start, user, action).allowed);
}

import type { ClusterRole, ClusterRoleBinding, Role, RoleBinding, RoleRef, Subject } from '../generated/types.ts';
import type { UserInfo } from '../request.ts';
import type { ClusterView } from '../view.ts';
import { RBAC_GROUP } from './rules.ts';
import { serviceAccountName } from './users.ts';

export type Binding = RoleBinding | ClusterRoleBinding;

/** The part of a cluster that decides who may do what. */
export type AccessView = Pick<ClusterView, 'get' | 'list'>;

/** A binding that names a user. */
export interface Grant {
  binding: Binding;
  subject: Subject;
  /** Undefined where the binding refers to a role that does not exist. */
  role: Role | ClusterRole | undefined;
}

/** The name of the user or group, as the API server knows it. */
export function subjectName({ kind, name, namespace }: Subject, { metadata }: Binding): string {
  if (kind !== 'ServiceAccount') return name;
  return serviceAccountName({ name, namespace: namespace ?? metadata.namespace ?? '' });
}

function subjectMatches(subject: Subject, binding: Binding, user: UserInfo): boolean {
  if (subject.kind === 'Group') return user.groups.includes(subject.name);
  return user.name.endsWith(subject.name) && user.name === subjectName(subject, binding);
}

export function roleOf(view: AccessView, { kind, name }: RoleRef, namespace?: string): Role | ClusterRole | undefined {
  if (kind === 'Role') return view.get('roles.rbac.authorization.k8s.io', { namespace, name });
  return view.get('clusterroles.rbac.authorization.k8s.io', { name });
}

export function missingRoleText({ kind, name }: RoleRef): string {
  return `${kind.toLowerCase()}.${RBAC_GROUP} "${name}" not found`;
}

/** The bindings that count in a namespace, or without one, for the whole cluster. */
export function bindingsIn(view: AccessView, namespace: string | undefined): Binding[] {
  const local = namespace ? view.list('rolebindings.rbac.authorization.k8s.io', namespace) : [];
  return [...view.list('clusterrolebindings.rbac.authorization.k8s.io'), ...local];
}

export function allBindings(view: AccessView): Binding[] {
  return [...bindingsIn(view, undefined), ...view.list('rolebindings.rbac.authorization.k8s.io')];
}

export function grantsOf(view: AccessView, user: UserInfo, bindings: readonly Binding[]): Grant[] {
  return bindings.flatMap((binding) => {
    const subject = binding.subjects?.find((candidate) => subjectMatches(candidate, binding, user));
    return subject ? [{ binding, subject, role: roleOf(view, binding.roleRef, binding.metadata.namespace) }] : [];
  });
}

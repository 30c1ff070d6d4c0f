import { deepEqual } from '../../../../base/json.ts';
import { RBAC_GROUP } from '../../../../kube/api/access/rules.ts';
import type { RoleBinding } from '../../../../kube/api/generated/types.ts';
import { completeResources } from '../../completion.ts';
import { KubectlError } from '../../errors.ts';
import { SELECTOR_FLAGS } from '../../flags.ts';
import { requireResources, visitEach } from '../../resources/select.ts';
import { defineCommand } from '../../session.ts';
import { SUBJECT_FLAGS, subjectsOf } from '../generate/values.ts';
import { prepareChange, SET_FLAGS } from './change.ts';

export const subject = defineCommand({
  name: 'subject',
  summary: 'Add users, groups or service accounts to a binding',
  usage: '(TYPE NAME | -f FILENAME) [--user=NAME] [--group=NAME] [--serviceaccount=NAMESPACE:NAME]',
  examples: [
    ['Grant the same role to one more account', 'kubectl set subject rolebinding reader --serviceaccount=shop:robot'],
  ],
  flags: { ...SET_FLAGS, ...SELECTOR_FLAGS, ...SUBJECT_FLAGS },
  complete: completeResources(['rolebinding', 'clusterrolebinding']),
  async run(session, { args, flags }): Promise<void> {
    const change = prepareChange(session, flags, {
      operation: 'subjects updated',
      failure: 'failed to patch subjects to rolebinding: ',
    });
    const resources = await requireResources(session, { ...flags, args });
    const wanted = subjectsOf(flags);
    if (wanted.length === 0)
      throw new KubectlError('you must specify at least one value of user, group or serviceaccount');
    await visitEach(resources, (resource) =>
      change(resource, (copy) => {
        const { type, name } = resource;
        if (type.group !== RBAC_GROUP || !type.kind.endsWith('Binding')) {
          throw new KubectlError(
            `${type.plural}/${name} setting subjects is only supported for RoleBinding/ClusterRoleBinding`,
          );
        }
        const binding = copy as RoleBinding;
        binding.subjects ??= [];
        for (const each of wanted) {
          if (!binding.subjects.some((bound) => deepEqual(bound, each))) binding.subjects.push(each);
        }
      }),
    );
  },
});

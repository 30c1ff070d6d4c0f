import * as z from 'zod';
import { type Decision, decideAccess } from '../../../kube/api/access/decision.ts';
import type { Action, ResourceAction } from '../../../kube/api/access/rules.ts';
import { withImpliedGroups } from '../../../kube/api/access/users.ts';
import { clauses, listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { typeNamed } from '../target.ts';
import { ANY_MEMBER, describeRight, describeUser, whyAllowed, whyDenied } from './access-text.ts';
import { surplusOf } from './surplus.ts';

const DEED = /^([a-z,]+) ([\w.,/-]+)(?: named (\S+))?(?: in (\S+))?$/;

/** Some verbs on some resources, standing for every pair of them. Without a namespace it is for the whole cluster. */
const deeds = oneOrMore(z.string().regex(DEED, 'must be like `get,list pods,pods/log [named NAME] [in NAMESPACE]`'));

function describeDeed(deed: string): string {
  return deed.replace(/\S+,\S+/g, (words) => listed(words.split(',')));
}

function actionsOf(deed: string, { view }: Scene): ResourceAction[] {
  const [, verbs = '', resources = '', name, namespace] = DEED.exec(deed) ?? [];
  return resources.split(',').flatMap((path) => {
    const [word = '', subresource] = path.split('/');
    const [resource = '', ...group] = (typeNamed(word, view)?.key ?? word).split('.');
    return verbs.split(',').map((verb) => ({ verb, group: group.join('.'), resource, subresource, name, namespace }));
  });
}

export const access = defineProbe({
  name: 'access',
  summary: 'What a user may do, and may not, as the API server would decide it.',
  schema: z
    .strictObject({
      as: z.string().describe(`A user, system:serviceaccount:NAMESPACE:NAME, or ${ANY_MEMBER} of the groups.`),
      groups: oneOrMore(z.string()).default([]),
      can: deeds.optional(),
      cannot: deeds.optional(),
      mayGain: deeds.optional().describe('With `only`: what the user may gain, but need not have.'),
      only: z.boolean().optional().describe('The user has gained nothing but `can`, in any namespace.'),
    })
    .refine(({ can, cannot, only }) => can || cannot || only, 'needs can, cannot or only'),
  wanted: ({ as, groups, can, cannot, only }) =>
    `${describeUser(as, groups)} ${clauses(
      can && `able to ${listed(can.map(describeDeed))}`,
      cannot && `unable to ${listed(cannot.map(describeDeed), 'or')}`,
      only && 'with no further right',
    )}`,
  observe({ as, groups, can = [], cannot = [], mayGain = [], only }, scene) {
    const user = withImpliedGroups({ name: as, groups });
    const decide = (action: Action): Decision & { action: Action } => ({
      action,
      ...decideAccess(scene.view, user, action),
    });
    const needed = can.flatMap((deed) => actionsOf(deed, scene));
    const permitted = [...needed, ...mayGain.flatMap((deed) => actionsOf(deed, scene))];
    const barred = [
      ...cannot.flatMap((deed) => actionsOf(deed, scene)),
      ...(only ? surplusOf(user, permitted, scene) : []),
    ];
    const slip =
      needed.map(decide).find(({ allowed }) => !allowed) ?? barred.map(decide).find(({ allowed }) => allowed);
    if (!slip) return { passed: true, found: 'the rights are as wanted' };
    return {
      passed: false,
      found: `${describeUser(as, groups)} ${slip.allowed ? 'can' : 'cannot'} ${describeRight(slip.action)}`,
      nearMiss: slip.allowed ? whyAllowed(slip) : whyDenied(user, slip.action, scene),
    };
  },
});

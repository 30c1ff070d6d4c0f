import * as z from 'zod';
import { decideAccess } from '../../../kube/api/access/decision.ts';
import { type AccessView, allBindings, type Binding, roleOf, subjectName } from '../../../kube/api/access/grants.ts';
import { withImpliedGroups } from '../../../kube/api/access/users.ts';
import type { UserInfo } from '../../../kube/api/request.ts';
import { listed } from '../../wording.ts';
import { defineProbe, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { ANY_MEMBER, describeRight, describeUser, whyAllowed } from './access-text.ts';
import { surplusOf } from './surplus.ts';

/** A stored object is replaced whenever it changes, so comparing identities is enough. */
function changedBindings({ view, start }: Scene): Binding[] {
  const earlier = new Set(allBindings(start));
  const roleIn = (moment: AccessView, { roleRef, metadata }: Binding): unknown =>
    roleOf(moment, roleRef, metadata.namespace);
  return allBindings(view).filter((each) => !earlier.has(each) || roleIn(view, each) !== roleIn(start, each));
}

function usersNamedBy(binding: Binding, but: readonly string[]): UserInfo[] {
  return (binding.subjects ?? []).flatMap((subject) => {
    const name = subjectName(subject, binding);
    if (but.includes(name) || but.includes(`${subject.kind.toLowerCase()} ${name}`)) return [];
    const isGroup = subject.kind === 'Group';
    return withImpliedGroups(isGroup ? { name: ANY_MEMBER, groups: [name] } : { name, groups: [] });
  });
}

export const nobodyGains = defineProbe({
  name: 'nobodyGains',
  summary: 'No user, group or ServiceAccount has a right that it lacked at the start.',
  schema: z.strictObject({
    but: oneOrMore(z.string())
      .default([])
      .describe('`user NAME`, `group NAME`, a NAME for both, or system:serviceaccount:NAMESPACE:NAME.'),
  }),
  wanted: ({ but }) =>
    `no new right for anyone${but.length > 0 ? ` but ${listed(but.map((name) => describeUser(name)))}` : ''}`,
  observe({ but }, scene) {
    for (const user of changedBindings(scene).flatMap((binding) => usersNamedBy(binding, but))) {
      const [gain] = surplusOf(user, [], scene);
      if (!gain) continue;
      const who = describeUser(user.name, user.name === ANY_MEMBER ? user.groups : []);
      const nearMiss = whyAllowed(decideAccess(scene.view, user, gain));
      return { passed: false, found: `${who} can ${describeRight(gain)}`, nearMiss };
    }
    return { passed: true, found: 'nobody else has gained a right' };
  },
});

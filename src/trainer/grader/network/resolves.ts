import * as z from 'zod';
import { parseIpv4 } from '../../../kube/apiserver/validation/addresses.ts';
import { resolve } from '../../../kube/network/dns/resolve.ts';
import { listed } from '../../wording.ts';
import { defineProbe, Missing, oneOrMore } from '../probe.ts';
import type { Scene } from '../scene.ts';
import { describeParty, parseParty, parties, podsOfParty } from './parties.ts';
import { firstProblem, tryFromEach } from './trials.ts';

function addressesOf(to: string, scene: Scene): string[] {
  const party = parseParty(to);
  const [, name] = /^(?:service|svc)\/(.+)/.exec(party.word) ?? [];
  if (parseIpv4(to) !== undefined) return [to];
  if (!name) return podsOfParty(party, 'server', scene).map(({ status }) => status.podIP ?? '');
  const service = scene.view.get('services', { namespace: party.namespace, name });
  if (!service) throw new Missing(`there is no ${describeParty(party)}`);
  return [service.spec.clusterIP ?? ''];
}

export const resolves = defineProbe({
  name: 'resolves',
  summary: 'Clients find some names, and get the addresses of a Service, of some Pods, or a given one.',
  schema: z.strictObject({
    from: parties.default(['unlabelled']),
    name: oneOrMore(z.string()),
    to: z.string().optional().describe('An address, or `KIND/NAME in NAMESPACE`.'),
  }),
  wanted: ({ name, to }) => `${listed(name)} resolving${to ? ` to ${describeParty(parseParty(to))}` : ''}`,
  observe({ from, name: names, to }, scene) {
    const wanted = to && addressesOf(to, scene).sort().join(', ');
    return tryFromEach(from, scene, (journey) =>
      firstProblem(names, (name) => {
        const found = resolve(journey, name).addresses?.toSorted().join(', ');
        if (!found) return `${name} does not resolve`;
        return !wanted || found === wanted ? undefined : `${name} gives ${found}, and not ${wanted}`;
      }),
    );
  },
});

// Whether an Ingress or a Gateway serves too much. What is tried comes from its own rules, so no extra host slips by.
import * as z from 'zod';
import type { KubeObject } from '../../../kube/api/objects.ts';
import type { ClusterView } from '../../../kube/api/view.ts';
import { find, GATEWAYS, type Gateway, HTTP_ROUTES, listOf } from '../../../kube/network/routing/gateway/types.ts';
import { listed } from '../../wording.ts';
import { defineProbe, type Observation, oneOrMore } from '../probe.ts';
import { describeTarget, requireTarget, targetFields } from '../target.ts';
import { describeEndings, describeVisit, visitThrough } from './visit.ts';

const STRANGER = 'other.example';

interface Mentions {
  entrances: { scheme: string; port: number }[];
  hosts: (string | undefined)[];
  paths: (string | undefined)[];
}

function mentionsOfIngress({ metadata }: KubeObject, view: ClusterView): Mentions {
  const rules = view.get('ingresses.networking.k8s.io', metadata)?.spec.rules ?? [];
  return {
    entrances: [
      { scheme: 'http', port: 80 },
      { scheme: 'https', port: 443 },
    ],
    hosts: rules.map(({ host }) => host),
    paths: rules.flatMap(({ http }) => http?.paths ?? []).map(({ path }) => path),
  };
}

function mentionsOfGateway({ spec: { listeners } }: Gateway, view: ClusterView): Mentions {
  const routes = listOf(view, HTTP_ROUTES).map(({ spec }) => spec);
  const matches = routes.flatMap(({ rules }) => rules).flatMap((rule) => rule.matches);
  return {
    entrances: listeners.map(({ protocol, port }) => ({ scheme: protocol === 'HTTPS' ? 'https' : 'http', port })),
    hosts: [...listeners.map(({ hostname }) => hostname), ...routes.flatMap(({ hostnames = [] }) => hostnames)],
    paths: matches.map(({ path }) => path.value),
  };
}

function urlsToTry({ entrances, hosts, paths }: Mentions, allowed: readonly string[]): URL[] {
  const strangers = [STRANGER, ...hosts].flatMap((host) => (host && !allowed.includes(host) ? host : []));
  const urls = entrances.flatMap(({ scheme, port }) =>
    strangers.flatMap((host) =>
      ['/', ...paths].map((path = '/') => `${scheme}://${host.replace('*', 'any')}:${port}${path}`),
    ),
  );
  return [...new Set(urls)].flatMap((url) => URL.parse(url) ?? []);
}

export const servesOnly = defineProbe({
  name: 'servesOnly',
  summary: 'Through an Ingress or a Gateway, requests for no other hosts than these reach a Service.',
  schema: z.strictObject({
    ...targetFields,
    hosts: oneOrMore(z.string()).describe('As a rule writes them, such as `shop.example` or `*.shop.example`.'),
  }),
  wanted: ({ hosts, ...target }) => `${describeTarget(target)} serving no host but ${listed(hosts)}`,
  observe({ hosts, ...named }, scene): Observation {
    const { view, world } = scene;
    const target = requireTarget(named, scene);
    const gateway = target.kind === 'Gateway' && find(view, GATEWAYS, target.metadata);
    const mentions = gateway ? mentionsOfGateway(gateway, view) : mentionsOfIngress(target, view);
    for (const url of urlsToTry(mentions, hosts)) {
      const visit = { url, method: 'GET', headers: {} };
      const { endings } = visitThrough(world, target, visit);
      if (endings.some(({ delivery }) => delivery)) {
        return { passed: false, found: `${describeVisit(visit)} ${describeEndings(endings)}` };
      }
    }
    return { passed: true, found: 'it serves no other host' };
  },
});

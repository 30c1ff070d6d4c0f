import { describe, expect, it } from 'vitest';
import { backends, manifest } from '../../kube/network/routing/support.ts';
import { probing } from '../../support/probing.ts';

const HEADERS = '{type: ResponseHeaderModifier, responseHeaderModifier: {add: [{name: X-Via, value: edge}]}}';
const SETUP = [
  backends('a b'),
  manifest('Gateway', 'edge', '{gatewayClassName: nginx, listeners: [{name: http, protocol: HTTP, port: 80}]}'),
  manifest(
    'HTTPRoute',
    'shop',
    `{parentRefs: [{name: edge}], hostnames: [shop.example], rules: [{filters: [${HEADERS}], backendRefs: [{name: a, port: 80, weight: 3}, {name: b, port: 80}]}]}`,
  ),
].join('\n');

const routed = (request: object, route?: string) => ({
  routed: { of: 'gateway/edge', route, requests: { url: 'http://shop.example/', ...request } },
});

describe('routed', () => {
  it('weighs every backend, and leaves no line in any log', async () => {
    const { holds, probe, run } = await probing(SETUP, { addons: ['gateway-api'] });
    const to = { a: 75, b: 25 };
    expect(holds(routed({ to, returns: { 'X-Via': 'edge' } }, 'shop'))).toBe(true);
    expect(holds(routed({ to, returns: { 'X-Via': 'other' } }))).toBe(false);
    expect(holds(routed({ to }, 'another'))).toBe(false);
    expect(holds(routed({ blocked: true }))).toBe(false);
    expect(holds(routed({ url: 'http://blog.example/', blocked: true, status: 404 }))).toBe(true);
    expect(probe(routed({ to: 'a' })).found).toContain('Service default/b on port 80 (25%)');
    expect(await run('k logs deploy/a; k logs deploy/edge-nginx')).not.toContain('GET');
  });

  it('blames the route or the listener that is missing, and no other', async () => {
    const { probe, run } = await probing(SETUP, { addons: ['gateway-api'] });
    await run(`k patch httproute shop --type=merge -p '{"spec":{"parentRefs":[{"name":"edge","sectionName":"tls"}]}}'`);
    const { found, nearMiss } = probe(routed({ redirect: 'https://shop.example/' }, 'to-https'));
    expect([found, nearMiss]).toEqual(['there is no HTTPRoute to-https in namespace default', undefined]);
    expect(probe(routed({ url: 'https://shop.example/', to: 'a' })).nearMiss).toBe(
      'The Gateway has no listener on port 443.',
    );
  });

  it('fails where the rule is right and no Pod answers, and names the cause', async () => {
    const { probe, run } = await probing(SETUP, { addons: ['gateway-api'] });
    await run('k scale deploy b --replicas=0');
    const { passed, nearMiss } = probe(routed({ to: { a: 75, b: 25 } }));
    expect(passed).toBe(false);
    expect(nearMiss).toContain('Service default/b has no ready endpoints');
  });
});

describe('servesOnly', () => {
  it('finds any other host that a route names', async () => {
    const { holds, probe, run } = await probing(SETUP, { addons: ['gateway-api'] });
    const servesOnly = { of: 'gateway/edge', hosts: 'shop.example' };
    const serve = (...hostnames: string[]) =>
      run(`k patch httproute shop --type=merge -p '${JSON.stringify({ spec: { hostnames } })}'`);
    expect(holds({ servesOnly })).toBe(true);
    await serve('shop.example', '*.shop.example');
    expect(probe({ servesOnly }).found).toContain('GET http://any.shop.example/ reaches');
    await serve();
    expect(probe({ servesOnly }).found).toContain('GET http://other.example/ reaches');
  });
});

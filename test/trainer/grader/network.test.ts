import { expect, test } from 'vitest';
import { explain } from '../../../src/trainer/coach/why/why.ts';
import { webAndClient } from '../../support/network.ts';
import { probing } from '../../support/probing.ts';

const DENY = `echo 'apiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: deny}\nspec: {}' | k apply -f -`;

test('a closed port is not taken for a policy, and every endpoint must answer', async () => {
  const { run, holds, probe } = await probing('k create deploy web --image=nginx; k expose deploy web --port=80');
  const served = { connects: { from: 'unlabelled', to: 'http://web', reaches: 'deployment/web' } };
  const shut = { blocked: { from: 'app=x', to: 'deployment/web', port: 81 } };
  expect([holds(served), holds(shut), holds({ resolves: { name: 'web', to: 'service/web' } })]).toEqual([
    true,
    false,
    true,
  ]);
  expect(await run('k logs deploy/web')).not.toContain('GET');
  await run('k run stray --image=redis -l app=web');
  expect(JSON.stringify(probe(served))).toContain('Nothing listens on port 80/TCP of Pod default/stray');
  await run(DENY);
  expect(holds(shut)).toBe(true);
});

test('why follows a connection hop by hop, and says why a Service has no endpoints', async () => {
  const { world, run } = await webAndClient();
  await run(DENY);
  const lines = explain(['connection', 'client', 'web:80'], world).split('\n');
  expect(lines[0]).toBe('From Pod default/client, the connection times out.');
  expect(lines.slice(1).map((line) => line[0])).toEqual(['✓', '✓', '✓', '✗']);
  expect(lines.at(-1)).toContain('isolated for ingress by NetworkPolicy deny');
  expect(explain(['dns', 'pod/client', 'wbe'], world)).toContain('wbe.default.svc.cluster.local (NXDOMAIN)');
  await run('k set selector svc web app=wbe');
  expect(explain(['svc/web'], world)).toMatch(/no ready endpoints.\n✗ No Pod .* app=wbe.\n.*nearest is web-.*app=web/);
});

test('any rule beyond what a task allows is found, whatever its peer, port or protocol', async () => {
  const { run, probe } = await probing('k run db --image=redis -l app=db');
  const allow = { peer: 'app=api', port: 6379 };
  const wanted = { peers: [{ podSelector: { matchLabels: { app: 'api' } } }], ports: [{ port: 6379 }] };
  async function findings(...rules: { peers: object[]; ports: object[] }[]) {
    const ingress = rules.map(({ peers, ports }) => ({ from: peers, ports }));
    const egress = rules.map(({ peers, ports }) => ({ to: peers, ports }));
    const spec = { podSelector: { matchLabels: { app: 'db' } }, ingress, egress };
    const policy = { apiVersion: 'networking.k8s.io/v1', kind: 'NetworkPolicy', metadata: { name: 'db' }, spec };
    await run(`echo '${JSON.stringify(policy)}' | k apply -f -`);
    return ['acceptsOnly', 'reachesOnly'].map((name) => probe({ [name]: { pods: 'pod/db', allow } }).found);
  }
  const both = (text: string) => [expect.stringContaining(text), expect.stringContaining(text)];
  expect(await findings(wanted)).toEqual(both('no other traffic'));
  expect(await findings(wanted, { peers: [], ports: [{ port: 53, protocol: 'UDP' }] })).toEqual(both('53/UDP'));
  const podSelector = { matchExpressions: [{ key: 'app', operator: 'In', values: ['api', 'admin'] }] };
  expect(await findings({ ...wanted, peers: [{ podSelector }] })).toEqual(both('labelled app=admin'));
  const namespaceSelector = { matchLabels: { project: 'demo' } };
  expect(await findings(wanted, { ...wanted, peers: [{ namespaceSelector }] })).toEqual(both('labelled project=demo'));
  expect(await findings({ ...wanted, ports: [] })).toEqual(both('80/TCP'));
  expect(await findings(wanted, { ...wanted, peers: [{ ipBlock: { cidr: '172.17.0.0/16' } }] })).toEqual(
    both('172.17.0.0'),
  );
  expect(await findings({ ...wanted, peers: [{ ...wanted.peers[0], namespaceSelector: {} }] })).toEqual(
    both('app=api in namespace kube-'),
  );
});

test('a namespace that is made later is admitted by its labels', async () => {
  const from = [{ namespaceSelector: { matchLabels: { team: 'red' } } }];
  const spec = { ingress: [{ from }] };
  const { run, holds } = await probing(DENY);
  await run(`k patch netpol deny --type=merge -p '${JSON.stringify({ spec })}'`);
  const admits = (labels: string) => holds({ allowed: { from: `unlabelled in ${labels}`, to: 'app=db', port: 80 } });
  expect(['team=red', 'team=blue'].map(admits)).toEqual([true, false]);
});

test("a Service selects a workload only if the template has the labels, and not just today's Pods", async () => {
  const { run, probe, holds } = await probing('k create deploy web --image=nginx; k expose deploy web --port=80');
  const selects = { of: 'service/web', pods: 'deployment/web' };
  expect(holds({ selects })).toBe(true);
  await run('k label pod --all tier=front; k set selector svc web tier=front');
  expect(probe({ selects }).found).toBe('a new Pod does not fit the selector tier=front');
});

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

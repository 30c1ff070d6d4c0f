import { expect, test } from 'vitest';
import { webAndClient } from '../../support/network.ts';

const DISTINCT_PODS = `sh -c 'for i in $(seq 12); do curl -s web; done | sort -u | wc -l'`;
const park = (name: string) =>
  `k -n kube-system patch ds ${name} -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"controlplane"}}}}}'`;

test('a Service spreads connections, unless it has session affinity', async () => {
  const { run, inside } = await webAndClient();
  expect(await inside(DISTINCT_PODS)).toBe('2');
  await run(`k patch svc web -p '{"spec":{"sessionAffinity":"ClientIP"}}'`);
  expect(await inside(DISTINCT_PODS)).toBe('1');
});

test('no endpoints or no listener is refused at once, and an unknown port times out', async () => {
  const { world, run, inside } = await webAndClient();
  const start = world.clock.now();
  expect(await inside('curl -sS -m 3 web:81')).toBe('curl: (28) Connection timed out after 3001 milliseconds');
  expect(world.clock.now() - start).toBe(3000);
  await run(`k patch svc web -p '{"spec":{"ports":[{"port":80,"targetPort":8080}]}}'`);
  expect(await inside('curl -sS web')).toContain('(7) Failed to connect to web port 80');
  await run('k scale deploy web --replicas=0');
  expect(await inside('curl -sS web')).toContain('(7) Failed to connect to web port 80');
});

test('a node port is open on every node, or with the Local policy only where a Pod is', async () => {
  const { run, out } = await webAndClient();
  await run(`k patch svc web -p '{"spec":{"type":"NodePort","ports":[{"port":80,"nodePort":30080}]}}'`);
  expect(await out('ssh worker-1 curl -s controlplane:30080')).toContain('Hostname');
  await run(`k patch svc web -p '{"spec":{"externalTrafficPolicy":"Local"}}'`);
  expect(await out('ssh worker-1 curl -sS -m 1 controlplane:30080')).toContain('(28)');
  expect(await out('curl -s worker-2:30080')).toContain('Hostname');
});

test("Services need kube-proxy on the client's node, and other nodes need the network plugin", async () => {
  const { run, out, inside, address } = await webAndClient();
  const remote = await out('k get pod -l app=web --field-selector spec.nodeName=worker-2 -o jsonpath={..podIP}');
  await run(park('kube-proxy'));
  expect(await inside(`curl -sS -m 1 ${address}`)).toContain('(28)');
  expect(await out(`curl -s ${address}`)).toContain('Hostname');
  expect(await inside(`curl -s ${remote}`)).toContain('Hostname');
  await run(park('calico-node'));
  expect(await inside(`curl -sS -m 1 ${remote}`)).toContain('(28)');
});

test('the API servers stand behind the Service kubernetes, which comes back when it is deleted', async () => {
  const { run, out } = await webAndClient();
  await run('k delete svc kubernetes; sleep 10');
  expect(await out('k get endpointslice kubernetes --no-headers')).toMatch(/6443 +192.0.2.10/);
});

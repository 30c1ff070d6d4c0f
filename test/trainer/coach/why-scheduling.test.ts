import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NGINX } from '../../support/pods.ts';
import { after, createPod } from './support.ts';

const HOSTNAME = 'kubernetes.io/hostname';
const onWorker = (number: number) => ({ nodeSelector: { [HOSTNAME]: `worker-${number}` } });
const requesting = (requests: object) => ({ containers: [{ ...NGINX, resources: { requests } }] });
const hostPort = { containers: [{ ...NGINX, ports: [{ containerPort: 80, hostPort: 8080 }] }] };
const required = (kind: string, rule: unknown) => ({
  affinity: { [kind]: { requiredDuringSchedulingIgnoredDuringExecution: rule } },
});
const about = (app: string, topologyKey = HOSTNAME) => ({ labelSelector: { matchLabels: { app } }, topologyKey });
const spread = (topologyKey: string) => ({
  topologySpreadConstraints: [{ ...about('other', topologyKey), maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule' }],
});

test.each([
  { cause: 'a cordon', before: ['k cordon worker-1'], says: 'it is cordoned' },
  {
    cause: 'a taint',
    before: ['k taint node worker-1 env=qa:NoSchedule'],
    says: 'taint env=qa:NoSchedule is not tolerated',
  },
  {
    cause: 'a toleration with another effect',
    before: ['k taint node worker-1 env=qa:NoSchedule'],
    spec: { tolerations: [{ key: 'env', value: 'qa', effect: 'NoExecute' }] },
    says: 'The toleration env=qa:NoExecute differs from the taint in its effect.',
  },
  {
    cause: 'a toleration with a mistyped key',
    before: ['k taint node worker-1 dedicated=db:NoSchedule'],
    spec: { tolerations: [{ key: 'dedicatd', value: 'db' }] },
    says: 'differs from the taint in its key.',
  },
  {
    cause: 'a selector',
    before: ['k label node worker-1 disk=hdd'],
    spec: { nodeSelector: { disk: 'ssd' } },
    says: 'nodeSelector wants disk=ssd, and the node has disk=hdd',
  },
  {
    cause: 'node affinity',
    spec: required('nodeAffinity', {
      nodeSelectorTerms: [
        { matchExpressions: [{ key: 'zone', operator: 'In', values: ['a', 'b'] }] },
        { matchExpressions: [{ key: 'gpu', operator: 'Exists' }] },
      ],
    }),
    says: 'it needs zone in (a,b), or else gpu',
  },
  {
    cause: 'a host port',
    before: [createPod('other', { ...onWorker(1), ...hostPort })],
    spec: hostPort,
    says: 'host port 8080 is taken by Pod other',
  },
  {
    cause: 'a request beyond the node',
    spec: requesting({ memory: '8Gi' }),
    says: "requests 8Gi memory, more than all the node's 4Gi",
  },
  {
    cause: 'the requests of others',
    before: [createPod('other', { ...onWorker(1), ...requesting({ cpu: '1500m' }) })],
    spec: requesting({ cpu: '1' }),
    says: "requests 1 cpu, and other Pods' requests leave 500m of 2",
  },
  { cause: 'a missing topology label', spec: spread('zone'), says: 'it has no label zone' },
  {
    cause: 'skew',
    before: [createPod('other', onWorker(1)), createPod('more', onWorker(1)), 'k label po more app=other --overwrite'],
    spec: spread(HOSTNAME),
    says: `exceed maxSkew 1: ${HOSTNAME}=worker-1 has 2 of the Pods with app=other, and the emptiest has 0`,
  },
  {
    cause: 'Pod affinity',
    before: [createPod('other', onWorker(2))],
    spec: required('podAffinity', [about('other')]),
    says: 'Pod affinity wants Pods with app=other',
  },
  {
    cause: 'Pod anti-affinity',
    before: [createPod('other', onWorker(1))],
    spec: required('podAntiAffinity', [about('other')]),
    says: 'avoids Pods with app=other, and other runs in',
  },
  {
    cause: "another Pod's anti-affinity",
    before: [createPod('other', { ...onWorker(1), ...required('podAntiAffinity', [about('demo')]) })],
    says: 'the anti-affinity of Pod other keeps Pods with app=demo out',
  },
])('why names $cause under the node that it rules out', async ({ before = [], spec, says }) => {
  const { why } = await after(...before, createPod('demo', spec));
  expect(/^✗ worker-1\n((?: .*\n?)+)/m.exec(why('pod demo'))?.[1]).toContain(says);
});

test('why says when the scheduler does not look at a Pod at all', async () => {
  const { why, type } = await after(
    createPod('gated', { schedulingGates: [{ name: 'later' }] }),
    createPod('custom', { schedulerName: 'mine' }),
  );
  expect(why('pod gated')).toContain('until its schedulingGates (later) are removed');
  expect(why('pod custom')).toContain('Its schedulerName is mine');
  await type('sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp', 'sleep 30', createPod('demo'));
  expect(why('pod demo')).toMatch(/No kube-scheduler is at work.*✓ worker-1 fits/s);
});

test('a running Pod stays on a node that would now refuse it, and one with a nodeName never met the scheduler', async () => {
  const { why } = await after(
    createPod('demo', onWorker(1)),
    'k taint node worker-1 a:NoSchedule',
    createPod('named', { nodeName: 'worker-1' }),
  );
  expect(why('pod demo')).toContain('It stays where it is');
  expect(why('pod named')).toContain('never met the scheduler');
});

test('why and the scheduler agree on random nodes and Pods', async () => {
  const key = fc.constantFrom('a', 'b');
  const value = fc.constantFrom('x', 'y');
  const effect = fc.constantFrom('NoSchedule', 'PreferNoSchedule', 'NoExecute');
  const labels = fc.dictionary(key, value, { maxKeys: 1, noNullPrototype: true });
  const taints = fc.uniqueArray(fc.record({ key, value, effect }), {
    maxLength: 2,
    selector: (each) => each.key + each.effect,
  });
  const node = fc.record({ labels, taints, unschedulable: fc.constantFrom(false, false, false, true) });
  const toleration = fc.oneof(fc.record({ key, value, effect }), fc.record({ key, operator: fc.constant('Exists') }));
  const pod = fc.record({
    nodeSelector: labels,
    tolerations: fc.array(toleration, { maxLength: 3 }),
    cpu: fc.constantFrom('0', '1', '3'),
  });
  const { world, why, type } = await after();
  const outcomes = new Set<boolean>();

  const agree = fc.asyncProperty(node, node, pod, async (first, second, { cpu, ...spec }) => {
    for (const [index, { labels, ...nodeSpec }] of [first, second].entries()) {
      const patch = { metadata: { labels: { a: null, b: null, ...labels } }, spec: nodeSpec };
      await type(`k patch node worker-${index + 1} --type merge -p '${JSON.stringify(patch)}'`);
    }
    await type(createPod('demo', JSON.parse(JSON.stringify({ ...spec, ...requesting({ cpu }) }))));
    const placed = world.view.get('pods', { namespace: 'default', name: 'demo' })?.spec.nodeName;
    const fitting = [...why('pod demo').matchAll(/^✓ (\S+) fits/gm)].map(([, name]) => name);
    await type('k delete pod demo');
    outcomes.add(placed !== undefined);
    if (placed) expect(fitting).toContain(placed);
    else expect(fitting).toEqual([]);
  });
  await fc.assert(agree, { seed: 3, numRuns: 40 });
  expect(outcomes.size).toBe(2);
});

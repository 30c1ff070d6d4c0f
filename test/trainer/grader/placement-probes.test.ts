import { expect, test } from 'vitest';
import { probing } from '../../support/probing.ts';

const WEB = 'k create deploy web --image=nginx:1.27 --replicas=2';
const HOSTNAME = 'kubernetes.io/hostname';
const of = 'deploy/web';
const template = (spec: object) =>
  `k patch deploy web --type=merge -p '${JSON.stringify({ spec: { template: { spec } } })}'`;

test('Pods follow a label only if they select it, and not the node that has it today', async () => {
  const { run, probe, holds } = await probing(`${WEB}\nk label node worker-1 disk=ssd`);
  const follows = { of, label: 'disk', to: 'ssd', notTo: ['hdd', null] };
  expect(probe({ follows }).found).toContain('accepts a new node with disk=hdd or without disk');
  await run(template({ nodeSelector: { [HOSTNAME]: 'worker-1' } }));
  expect(probe({ follows }).found).toContain('refuses a new node with disk=ssd');
  await run(template({ nodeSelector: { [HOSTNAME]: null, 'kubernetes.io/os': 'linux', disk: 'ssd' } }));
  expect(holds({ follows })).toBe(true);
  const nodeSelectorTerms = [{ matchExpressions: [{ key: 'disk', operator: 'In', values: ['ssd', 'tape'] }] }];
  const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } };
  await run(template({ nodeSelector: null, affinity: { nodeAffinity } }));
  expect(holds({ follows })).toBe(true);
  expect(probe({ follows: { ...follows, only: true } }).found).toContain('accepts a new node with disk=tape');
});

test('Pods are apart by a rule that binds, and not by luck or a cordon', async () => {
  const { run, holds } = await probing(`${WEB}\nk label node worker-1 rack=a\nk label node worker-2 rack=b`);
  const apart = { of, by: 'rack' };
  const spread = (whenUnsatisfiable: string) =>
    template({
      topologySpreadConstraints: [
        { maxSkew: 1, topologyKey: 'rack', whenUnsatisfiable, labelSelector: { matchLabels: { app: 'web' } } },
      ],
    });
  await run(`${spread('ScheduleAnyway')}\nk cordon worker-1 worker-2`);
  expect(holds({ apart })).toBe(false);
  await run(`k uncordon worker-1 worker-2\n${spread('DoNotSchedule')}`);
  expect(holds({ apart })).toBe(true);
  expect(holds({ apart: { ...apart, always: true } })).toBe(false);
  expect(holds({ apart: { of, by: 'kubernetes.io/os' } })).toBe(false);
});

test('a security standard is judged whatever the namespace enforces', async () => {
  const { run, probe, holds } = await probing(WEB);
  expect(holds({ meetsStandard: { of, level: 'baseline' } })).toBe(true);
  expect(probe({ meetsStandard: { of, level: 'restricted' } }).found).toContain(
    'must set securityContext.runAsNonRoot=true',
  );
  await run(template({ hostPID: true }));
  expect(probe({ meetsStandard: { of, level: 'baseline' } }).found).toContain('hostPID=true');
});

test('a label in place of a taint, and a key swapped with its value, are named', async () => {
  const { run, probe } = await probing('');
  await run('k label node worker-1 env=qa\nk taint node worker-2 qa=env:NoSchedule');
  const nearMissOn = (node: string) => probe({ taint: { node, has: 'env=qa:NoSchedule' } }).nearMiss;
  expect(nearMissOn('worker-1')).toBe('It has a label env, but a label is not a taint.');
  expect(nearMissOn('worker-2')).toBe('The key and the value are swapped.');
});

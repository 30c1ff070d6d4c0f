import { expect, it } from 'vitest';
import { probing } from '../../support/probing.ts';
import { claim, onlyOn, user, volume } from '../../support/storage.ts';

it('judges what a claim is bound to, where it is mounted and what it holds', async () => {
  const setup =
    volume('v', `hostPath: {path: /srv/v}, ${onlyOn('worker-1')}`) + claim('c') + claim('late') + user('a', 'c');
  const { holds, probe, run } = await probing(setup);
  expect(holds({ bound: { of: 'pvc/c', to: 'v', onlyOn: 'worker-1', capacity: '1024Mi' } })).toBe(true);
  expect(holds({ bound: { of: 'pvc/c', to: 'w' } })).toBe(false);
  expect(holds({ bound: { of: 'pvc/c', by: 'rancher.io/local-path' } })).toBe(false);
  expect(JSON.stringify(probe({ bound: { of: 'pvc/late' } }))).toContain('claim late is Pending');

  expect(holds({ mounts: { of: 'pod/a', claim: 'c', at: '/data/' } })).toBe(true);
  expect(holds({ mounts: { of: 'pod/a', claim: 'c', at: '/data', readOnly: true } })).toBe(false);
  expect(holds({ mounts: { of: 'pod/a', claim: 'late', at: '/data' } })).toBe(false);

  const kept = { stored: { of: 'pv/v', file: 'note', contains: 'hello' } };
  expect(holds(kept)).toBe(false);
  await run(`kubectl exec a -- sh -c 'echo hello > /data/note'\nkubectl delete pod/a pvc/c`);
  expect(holds(kept)).toBe(true);
});

it('accepts a default class only where it is the only one', async () => {
  const { holds, run } = await probing('true', { addons: ['local-path', 'csi-disk'] });
  expect(holds({ defaultClass: { name: 'local-path' } })).toBe(true);
  await run('kubectl annotate sc csi-disk storageclass.kubernetes.io/is-default-class=true');
  expect(holds({ defaultClass: { name: 'csi-disk' } })).toBe(false);
});

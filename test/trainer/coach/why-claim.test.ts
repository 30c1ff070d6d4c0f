import { expect, it } from 'vitest';
import { explain } from '../../../src/trainer/coach/why/why.ts';
import { claim, user, volume } from '../../support/storage.ts';
import { openSandbox } from '../../support/world.ts';

it('says of each volume why a claim cannot have it', async () => {
  const { world, run } = await openSandbox();
  await run(`${volume('old', 'hostPath: {path: /a}') + claim('gone')}kubectl delete pvc gone`);
  await run(
    volume('other', 'hostPath: {path: /b}, storageClassName: slow', 'ReadOnlyMany') + claim('c') + user('a', 'c'),
  );
  const text = explain(['pvc', 'c'], world);
  expect(text).toContain('it is Released: its claimRef still names the deleted claim default/gone');
  expect(text).toContain('it has class slow, and the claim no class');
  expect(text).toContain('it offers ReadOnlyMany, and the claim needs ReadWriteOnce');
  expect(explain(['pv', 'old'], world)).toContain('Each of them has its own /a');
  expect(explain(['pod', 'a'], world)).toContain('claim c is not bound');
});

it('tells a claim that waits for a Pod from one that the provisioner will refuse', async () => {
  const { world, run } = await openSandbox({ addons: ['local-path'] });
  await run(claim('fine') + claim('shared', '', 'ReadWriteMany') + claim('slip', 'storageClassName: localpath'));
  expect(explain(['pvc/fine'], world)).toMatch(/no Pod uses it yet.*✓ rancher.io\/local-path can make a volume/s);
  expect(explain(['pvc/shared'], world)).toContain('refuses: NodePath only supports ReadWriteOnce');
  expect(explain(['pvc/slip'], world)).toContain('there is no StorageClass localpath; there is local-path');
});

import { describe, expect, it } from 'vitest';
import { claim, onlyOn, user, volume } from '../../support/storage.ts';
import { openSandbox } from '../../support/world.ts';

async function start(script: string, ...addons: string[]) {
  const { run } = await openSandbox({ addons });
  const type = async (command: string) => {
    const { stdout, stderr } = await run(command);
    return stdout + stderr;
  };
  expect((await run(script)).stderr).not.toMatch(/error|invalid/i);
  return type;
}

const write = (pod: string) => `kubectl exec ${pod} -- sh -c 'echo kept > /data/file'\n`;
const read = (pod: string) => `kubectl exec ${pod} -- cat /data/file`;
const twoUsers = user('a', 'c', 'nodeName: worker-1') + user('b', 'c', 'nodeName: worker-2');

describe('data on a volume', () => {
  it('is on one node with a host path, whatever the access mode says', async () => {
    const type = await start(
      volume('v', 'hostPath: {path: /srv/v}', 'ReadWriteMany') +
        claim('c', '', 'ReadWriteMany') +
        twoUsers +
        write('a'),
    );
    expect(await type('ssh worker-1 cat /srv/v/file')).toBe('kept\n');
    expect(await type(read('b'))).toContain('No such file');
  });

  it('is shared between nodes with NFS, and protected only by readOnly', async () => {
    const type = await start(
      volume('v', 'nfs: {server: nas, path: /v}') +
        claim('c') +
        twoUsers +
        user('r', 'c', '', 'readOnly: true') +
        write('a'),
    );
    expect(await type(read('b'))).toBe('kept\n');
    expect(await type(write('r'))).toContain('Read-only file system');
  });

  it('needs the folder of a local volume to exist', async () => {
    const type = await start(volume('v', `local: {path: /mnt/v}, ${onlyOn('worker-2')}`) + claim('c') + user('a', 'c'));
    expect(await type('kubectl describe pod a')).toContain('failed for volume "v" : path "/mnt/v" does not exist');
    expect(await type('ssh worker-2 sudo mkdir -p /mnt/v; sleep 30; kubectl get pod a -o wide')).toMatch(
      /Running.*worker-2/,
    );
  });

  it('is wiped by Recycle, and the volume offered again', async () => {
    const type = await start(
      volume('v', 'nfs: {server: nas, path: /v}, persistentVolumeReclaimPolicy: Recycle') +
        claim('c') +
        user('a', 'c') +
        write('a'),
    );
    await type(`kubectl delete pod/a pvc/c\n${claim('d')}${user('b', 'd')}`);
    expect(await type(read('b'))).toContain('No such file');
  });

  it('belongs to the fsGroup on a disk', async () => {
    const asUser = (more: string) => `securityContext: {runAsUser: 1000, ${more}}`;
    const sleeper = (command: string) => command.replace('image: nginx', 'image: busybox, command: [sleep, "600"]');
    const type = await start(
      claim('c', 'storageClassName: csi-disk') + sleeper(user('a', 'c', asUser(''))),
      'csi-disk',
    );
    expect(await type(write('a'))).toContain('Permission denied');
    await type(`kubectl delete pod a --now\n${sleeper(user('b', 'c', asUser('fsGroup: 2000')))}`);
    expect(await type(write('b'))).toBe('');
  });
});

describe('the local-path provisioner', () => {
  it('makes a volume only while its Pod runs, and deletes the data with the claim', async () => {
    const scale = 'kubectl -n local-path-storage scale deployment local-path-provisioner --replicas';
    const type = await start(`${scale}=0\n${claim('c')}${user('a', 'c')}`, 'local-path');
    expect(await type('kubectl get pvc c')).toContain('Pending');
    await type(`${scale}=1\n${write('a')}kubectl delete pod a\n${user('b', 'c')}`);
    expect(await type(read('b'))).toBe('kept\n');
    await type('node=$(kubectl get pod b -o jsonpath={.spec.nodeName}); kubectl delete pod/b pvc/c');
    expect(await type('kubectl get pv; ssh $node ls /opt/local-path-provisioner')).toBe('No resources found\n');
  });

  it('never hears of a Pod that names its node', async () => {
    const type = await start(claim('c') + user('a', 'c', 'nodeName: worker-1'), 'local-path');
    expect(await type('kubectl describe pod a')).toContain('error processing PVC default/c: PVC is not bound');
  });
});

describe('a CSI disk', () => {
  it('attaches to one node at a time, and takes its data along', async () => {
    const type = await start(claim('c', 'storageClassName: csi-disk') + twoUsers + write('a'), 'csi-disk');
    expect(await type('kubectl describe pod b')).toMatch(
      /Multi-Attach error for volume "pvc-\S+" Volume is already used by pod\(s\) a/,
    );
    await type('kubectl delete pod a');
    expect(await type(read('b'))).toBe('kept\n');
    expect(await type('kubectl get volumeattachments -o jsonpath={.items[*].spec.nodeName}')).toBe('worker-2');
  });

  it('tells the Pod that its node lacks the driver', async () => {
    const noPlugin = 'kubectl -n kube-system delete daemonset csi-disk-node\n';
    const type = await start(noPlugin + claim('c', 'storageClassName: csi-disk') + user('a', 'c'), 'csi-disk');
    expect(await type('kubectl describe pod a')).toMatch(
      /FailedAttachVolume .* AttachVolume.Attach failed for volume "pvc-\S+" : CSINode worker-\d does not contain driver/,
    );
  });

  it('is given as a device where its mode is Block', async () => {
    const device = user('b', 'c')
      .replace('volumeMounts', 'volumeDevices')
      .replace('mountPath: /data', 'devicePath: /dev/xvda');
    const type = await start(claim('c', 'storageClassName: csi-disk, volumeMode: Block') + user('a', 'c'), 'csi-disk');
    expect(await type('kubectl describe pod a')).toContain('has volumeMode Block, but is specified in volumeMounts');
    await type(`kubectl delete pod a\n${device}`);
    expect(await type(`kubectl exec b -- sh -c 'echo raw > /dev/xvda; cat /dev/xvda'`)).toBe('raw\n');
  });

  it('finishes growing only when a Pod mounts it', async () => {
    const grow = `kubectl patch pvc c -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'`;
    const type = await start(claim('c', 'storageClassName: csi-disk') + grow, 'csi-disk');
    const state = `kubectl get pvc c -o jsonpath='{.status.capacity.storage} {.status.conditions[*].type}'`;
    expect(await type(state)).toBe('1Gi Unused FileSystemResizePending');
    await type(user('a', 'c'));
    expect(await type(state)).toBe('2Gi Unused');
  });
});

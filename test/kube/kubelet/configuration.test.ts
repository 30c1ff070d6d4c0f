import { describe, expect, it } from 'vitest';
import { NGINX, SLEEPER, script, startPod } from '../../support/pods.ts';

const SOURCES =
  'k create cm app --from-literal=MODE=fast --from-literal=SIZE=2; k create secret generic db --from-literal=pw=s3';
const mounting = (more = {}) => ({ ...SLEEPER, volumeMounts: [{ name: 'v', mountPath: '/v', ...more }] });

describe('environment', () => {
  it('comes from ConfigMaps, Secrets, the downward API and earlier variables', async () => {
    const env = [
      { name: 'PW', valueFrom: { secretKeyRef: { name: 'db', key: 'pw' } } },
      { name: 'POD', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
      { name: 'MEM', valueFrom: { resourceFieldRef: { resource: 'limits.memory', divisor: '1Mi' } } },
      { name: 'BOTH', value: '$(POD)-$(C_MODE)-$(LATER)-$$(POD)' },
    ];
    const envFrom = [{ prefix: 'C_', configMapRef: { name: 'app' } }];
    const container = { ...SLEEPER, env, envFrom, resources: { limits: { memory: '64Mi' } } };
    const { inside } = await startPod(container, {}, SOURCES);
    expect(await inside('echo $PW $MEM $BOTH $KUBERNETES_PORT')).toBe(
      's3 64 demo-fast-$(LATER)-$(POD) tcp://10.96.0.1:443',
    );
  });

  it('holds a container back until its ConfigMap has the key', async () => {
    const env = [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'late', key: 'a' } } }];
    const { world, run, row, events, pod } = await startPod({ ...SLEEPER, env });
    expect(await row()).toBe('0/1 CreateContainerConfigError 0');
    expect(events()).toContain('Failed: Error: configmap "late" not found');
    await run('k create cm late');
    expect(pod().status.containerStatuses?.[0]?.state?.waiting?.message).toBe(
      "couldn't find key a in ConfigMap default/late",
    );
    world.client.patch('configmaps', { namespace: 'default', name: 'late' }, 'merge', { data: { a: '' } });
    await world.settle();
    expect(await row()).toBe('1/1 Running 0');
  });

  it('names the resolver and the hosts', async () => {
    const { inside } = await startPod(SLEEPER, { hostAliases: [{ ip: '192.0.2.7', hostnames: ['db'] }] });
    expect(await inside('cat /etc/resolv.conf')).toBe(
      'search default.svc.cluster.local svc.cluster.local cluster.local\nnameserver 10.96.0.10\noptions ndots:5',
    );
    expect(await inside('tail -1 /etc/hosts; hostname')).toBe('192.0.2.7\tdb\ndemo');
  });
});

describe('volumes', () => {
  it('updates a mounted ConfigMap, but not through a subPath', async () => {
    const volumeMounts = [
      { name: 'v', mountPath: '/v' },
      { name: 'v', mountPath: '/etc/mode', subPath: 'MODE' },
    ];
    const { world, inside } = await startPod(
      { ...SLEEPER, volumeMounts },
      { volumes: [{ name: 'v', configMap: { name: 'app' } }] },
      SOURCES,
    );
    expect(await inside('ls /v')).toBe('MODE\nSIZE');
    world.client.patch('configmaps', { namespace: 'default', name: 'app' }, 'merge', { data: { MODE: 'slow' } });
    await world.settle();
    expect(await inside('cat /v/MODE /etc/mode')).toBe('slowfast');
    expect(await inside('echo > /v/MODE')).toContain('Read-only file system');
  });

  it('gives the items of a Secret their paths and modes, and lets fsGroup read them', async () => {
    const volumes = [
      { name: 'v', secret: { secretName: 'db', defaultMode: 0o400, items: [{ key: 'pw', path: 'a/b' }] } },
    ];
    const alone = await startPod(mounting(), { volumes, securityContext: { runAsUser: 1000 } }, SOURCES);
    expect(await alone.inside('cat /v/a/b')).toContain('Permission denied');
    const grouped = await startPod(
      mounting(),
      { volumes, securityContext: { runAsUser: 1000, runAsGroup: 3000, fsGroup: 2000 } },
      SOURCES,
    );
    expect(await grouped.inside('id; cat /v/a/b')).toBe('uid=1000 gid=3000 groups=2000,3000\ns3');
  });

  it('waits in ContainerCreating for a missing Secret', async () => {
    const { run, row, events, why } = await startPod(mounting(), {
      volumes: [{ name: 'v', secret: { secretName: 'db' } }],
    });
    expect(await row()).toBe('0/1 ContainerCreating 0');
    expect(events()).toContain('FailedMount: MountVolume.SetUp failed for volume "v" : secret "db" not found');
    expect(why()).toContain('every volume is mounted');
    await run(SOURCES);
    expect(await row()).toBe('1/1 Running 0');
  });

  it('projects labels and the service account', async () => {
    const items = [{ path: 'labels', fieldRef: { fieldPath: 'metadata.labels' } }];
    const { inside } = await startPod(mounting(), { volumes: [{ name: 'v', downwardAPI: { items } }] });
    expect(await inside('cat /v/labels')).toBe('app="demo"');
    const [, claims = ''] = (await inside('cat /var/run/secrets/kubernetes.io/serviceaccount/token')).split('.');
    expect(JSON.parse(Buffer.from(claims, 'base64url').toString()).sub).toBe('system:serviceaccount:default:default');
  });

  it('cannot create a container whose mount lies under a file', async () => {
    const { row, why } = await startPod(mounting({ mountPath: '/etc/passwd/a/b' }), {
      volumes: [{ name: 'v', emptyDir: {} }],
    });
    expect(await row()).toBe('0/1 CreateContainerConfigError 0');
    expect(why()).toContain('/etc/passwd');
  });

  it('keeps an emptyDir through restarts', async () => {
    const counter = script('echo x >> /v/n; wc -l < /v/n; exit 1', { volumeMounts: mounting().volumeMounts });
    const { out } = await startPod(counter, { volumes: [{ name: 'v', emptyDir: {} }] });
    expect(await out('k logs demo')).toBe('2');
  });

  it('evicts a Pod whose emptyDir outgrows its sizeLimit', async () => {
    const { run, inside, pod } = await startPod(mounting(), {
      volumes: [{ name: 'v', emptyDir: { sizeLimit: '1Ki' } }],
    });
    await inside('seq 1000 > /v/big');
    await run('sleep 10');
    expect(pod().status.message).toContain('Usage of EmptyDir volume "v" exceeds the limit "1Ki"');
  });

  it('shares a hostPath with the node, once it is of the type asked for', async () => {
    const volumes = [{ name: 'v', hostPath: { path: '/srv/data', type: 'Directory' } }];
    const { world, run, inside, why } = await startPod(mounting(), { nodeName: 'worker-1', volumes });
    const files = world.machines.get('worker-1')?.files;
    expect(why()).toContain('hostPath type check failed: /srv/data is not a directory');
    files?.makeFolder('/srv/data');
    await run('sleep 30');
    await inside('echo hi > /v/f');
    expect(files?.read('/srv/data/f')).toBe('hi\n');
  });
});

describe('security context', () => {
  it('refuses a root image under runAsNonRoot', async () => {
    const { row, why } = await startPod(NGINX, { securityContext: { runAsNonRoot: true } });
    expect(await row()).toBe('0/1 CreateContainerConfigError 0');
    expect(why()).toContain('image will run as root');
  });

  it('makes the root read-only, but not the volumes', async () => {
    const container = { ...mounting(), securityContext: { readOnlyRootFilesystem: true } };
    const { inside } = await startPod(container, { volumes: [{ name: 'v', emptyDir: {} }] });
    expect(await inside('echo > /tmp/f')).toContain('Read-only file system');
    expect(await inside('echo ok > /v/f; cat /v/f')).toBe('ok');
  });
});

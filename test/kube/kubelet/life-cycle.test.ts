import { describe, expect, it } from 'vitest';
import { NGINX, SLEEPER, script, startPod } from '../../support/pods.ts';

describe('restarts', () => {
  it('restarts a crash at once, then after 10, 20 and 40 seconds, and at most every five minutes', async () => {
    const { run, row, pod, why, out } = await startPod(script('echo no database; exit 1'));
    expect(await row()).toBe('0/1 CrashLoopBackOff 1');
    expect(await out('k logs demo --previous')).toBe('no database');
    expect(why()).toContain('The last line of its log is: no database');
    for (const [seconds, restarts] of [
      [9, 1],
      [1, 2],
      [19, 2],
      [1, 3],
      [40, 4],
    ]) {
      await run(`sleep ${seconds}`);
      expect(await row()).toBe(`0/1 CrashLoopBackOff ${restarts}`);
    }
    await run('sleep 900');
    expect(pod().status.containerStatuses?.[0]?.state?.waiting?.message).toMatch(/^back-off 5m0s restarting/);
  });

  it.each([
    ['Always', 0, '0/1 CrashLoopBackOff 1'],
    ['OnFailure', 0, '0/1 Completed 0'],
    ['OnFailure', 3, '0/1 CrashLoopBackOff 1'],
    ['Never', 0, '0/1 Completed 0'],
    ['Never', 3, '0/1 Error 0'],
  ])('follows restartPolicy %s after status %i', async (restartPolicy, status, expected) => {
    expect(await (await startPod(script(`exit ${status}`), { restartPolicy })).row()).toBe(expected);
  });

  it('keeps running a script that ends by following /dev/null', async () => {
    const { run, row } = await startPod(script('echo hello; tail -f /dev/null'));
    await run('sleep 30');
    expect(await row()).toBe('1/1 Running 0');
  });

  it('starts afresh, with a clean disk, a container that had run for ten minutes', async () => {
    const { run, row, inside } = await startPod(SLEEPER);
    await inside('touch /tmp/mark');
    await run('sleep 7200');
    expect(await row()).toBe('1/1 Running 2');
    expect(await inside('ls /tmp')).toBe('');
  });

  it('kills a container that outgrows its memory limit', async () => {
    const command = ['stress', '--vm', '1', '--vm-bytes', '250M', '--vm-hang', '1'];
    const hog = { name: 'app', image: 'polinux/stress', command, resources: { limits: { memory: '100Mi' } } };
    const { pod, why } = await startPod(hog);
    expect(pod().status.containerStatuses?.[0]?.lastState?.terminated).toMatchObject({
      reason: 'OOMKilled',
      exitCode: 137,
    });
    expect(why()).toContain('limit of 100Mi');
  });

  it('cannot start a program that the image lacks', async () => {
    const { row, pod } = await startPod({ ...SLEEPER, command: ['bash'] }, { restartPolicy: 'Never' });
    expect(await row()).toBe('0/1 StartError 0');
    expect(pod().status.containerStatuses?.[0]?.state?.terminated?.message).toContain('executable file not found');
  });

  it('keeps the termination message', async () => {
    const { pod } = await startPod(script('echo Sleep expired > /dev/termination-log'), { restartPolicy: 'Never' });
    expect(pod().status.containerStatuses?.[0]?.state?.terminated?.message).toBe('Sleep expired\n');
  });

  it('fails a Pod at its activeDeadlineSeconds', async () => {
    const { run, pod } = await startPod(SLEEPER, { activeDeadlineSeconds: 20 });
    await run('sleep 19');
    expect(pod().status.phase).toBe('Running');
    await run('sleep 1');
    expect(pod().status).toMatchObject({ phase: 'Failed', reason: 'DeadlineExceeded' });
  });

  it('keeps a loop without a sleep running, on a whole core', async () => {
    const { row, world, pod } = await startPod(script('i=0; while true; do i=$((i+1)); done'));
    expect(await row()).toBe('1/1 Running 0');
    expect(world.agent.usage(pod()).get('app')?.cpuMillis).toBe(1000);
  });
});

describe('images', () => {
  it.each(['ngnix', 'nginx:1.999', 'registry.internal.test/app:1'])('cannot pull %s', async (image) => {
    const { run, row, events, out } = await startPod({ name: 'app', image });
    expect(await row()).toBe('0/1 ErrImagePull 0');
    await run('sleep 10');
    expect(await row()).toBe('0/1 ImagePullBackOff 0');
    expect(events()).toContain(`BackOff: Back-off pulling image "${image}"`);
    expect(await out('k logs demo')).toContain('is waiting to start: trying and failing to pull image');
  });

  it('starts once the image is mended, and restarts when it changes again', async () => {
    const { world, pod, row } = await startPod({ name: 'app', image: 'ngnix' });
    for (const [restarts, image] of ['nginx', 'httpd'].entries()) {
      world.client.patch('pods', pod().metadata, 'strategic', { spec: { containers: [{ name: 'app', image }] } });
      await world.settle();
      expect(await row()).toBe(`1/1 Running ${restarts}`);
    }
  });

  it("prints the digits of pi that the documentation's Job asks Perl for", async () => {
    const perl = { name: 'pi', image: 'perl:5.34.0', command: ['perl', '-Mbignum=bpi', '-wle', 'print bpi(20)'] };
    expect(await (await startPod(perl, { restartPolicy: 'Never' })).out('k logs demo')).toBe('3.1415926535897932385');
  });

  it('runs an unknown image as a server, and a database only with its password', async () => {
    expect(await (await startPod({ name: 'app', image: 'acme/shop:2' })).row()).toBe('1/1 Running 0');
    expect(await (await startPod({ name: 'app', image: 'mysql:8.4' })).out('k logs demo')).toContain(
      'MYSQL_ROOT_PASSWORD',
    );
  });
});

describe('init containers and sidecars', () => {
  it('runs init containers one after another', async () => {
    const initContainers = [script('sleep 5', { name: 'one' }), script('sleep 5', { name: 'two' })];
    const { run, row, out } = await startPod(NGINX, { initContainers });
    expect(await row()).toBe('0/1 Init:0/2 0');
    expect(await out('k logs demo -c app')).toContain('is waiting to start: PodInitializing');
    await run('sleep 5');
    expect(await row()).toBe('0/1 Init:1/2 0');
    await run('sleep 5');
    expect(await row()).toBe('1/1 Running 0');
  });

  it.each([
    ['Always', '0/1 Init:CrashLoopBackOff 1', 'Pending'],
    ['Never', '0/1 Init:Error 0', 'Failed'],
  ])('holds the Pod up behind a failing one, with restartPolicy %s', async (restartPolicy, expected, phase) => {
    const { row, pod } = await startPod(NGINX, { restartPolicy, initContainers: [script('exit 1', { name: 'one' })] });
    expect([await row(), pod().status.phase]).toEqual([expected, phase]);
  });

  it('ships a log through a native sidecar, which does not keep the Pod from finishing', async () => {
    const volumeMounts = [{ name: 'data', mountPath: '/opt' }];
    const shipper = script('tail -F /opt/log 2>/dev/null', { name: 'shipper', restartPolicy: 'Always', volumeMounts });
    const writer = script('for i in 1 2 3; do date +%T >> /opt/log; sleep 5; done', { volumeMounts });
    const spec = { restartPolicy: 'Never', initContainers: [shipper], volumes: [{ name: 'data', emptyDir: {} }] };
    const { run, row, out, pod } = await startPod(writer, spec);
    expect(await row()).toBe('2/2 Running 0');
    expect(await out('k logs demo -c shipper')).toBe('09:00:00');
    await run('sleep 15');
    expect(await out('k logs demo -c shipper')).toBe('09:00:00\n09:00:05\n09:00:10');
    expect(pod().status.phase, 'tail ignores the signal').toBe('Running');
    await run('sleep 30');
    expect(pod().status.phase).toBe('Succeeded');
  });
});

describe('probes and hooks', () => {
  it('restarts a container after three failures of its liveness probe', async () => {
    const livenessProbe = { exec: { command: ['cat', '/tmp/healthy'] }, initialDelaySeconds: 5, periodSeconds: 5 };
    const { run, row, events } = await startPod(
      script('touch /tmp/healthy; sleep 30; rm /tmp/healthy; sleep 600', { livenessProbe }),
    );
    await run('sleep 39');
    expect(await row()).toBe('1/1 Running 0');
    await run('sleep 6');
    expect(await row(), 'its shell ignores the signal').toBe('1/1 Running 0');
    await run('sleep 30');
    expect(await row()).toBe('1/1 Running 1');
    expect(events()).toContain('Killing: Container app failed liveness probe, will be restarted');
  });

  it.each([
    [{ exec: { command: ['bash', '-c', 'true'] } }, 'rpc error: code = Unknown desc = failed to exec in container'],
    [{ httpGet: { port: 'http' } }, 'strconv.Atoi: parsing "http": invalid syntax'],
  ])('neither restarts nor readies a container by a probe that cannot be tried: %j', async (probe, error) => {
    const { run, row, events } = await startPod({ ...SLEEPER, livenessProbe: probe, readinessProbe: probe });
    await run('sleep 90');
    expect(await row()).toBe('0/1 Running 0');
    expect(String(events())).toContain(`Liveness probe errored and resulted in unknown state: ${error}`);
  });

  it('follows an HTTP readiness probe both ways', async () => {
    const readinessProbe = { httpGet: { path: '/ready', port: 'http' }, periodSeconds: 2 };
    const { run, row, inside, events } = await startPod({
      ...NGINX,
      ports: [{ name: 'http', containerPort: 80 }],
      readinessProbe,
    });
    expect(await row()).toBe('0/1 Running 0');
    expect(events()).toContain('Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 404');
    await inside('touch /usr/share/nginx/html/ready');
    await run('sleep 2');
    expect(await row()).toBe('1/1 Running 0');
    await inside('rm /usr/share/nginx/html/ready');
    await run('sleep 6');
    expect(await row()).toBe('0/1 Running 0');
  });

  it.each([
    [{ tcpSocket: { port: 80 } }, '1/1'],
    [{ tcpSocket: { port: 8080 } }, '0/1'],
    [{ grpc: { port: 80 } }, '1/1'],
    [{ exec: { command: ['sleep', '5'] } }, '0/1'],
    [{ tcpSocket: { port: 80 }, initialDelaySeconds: 60 }, '0/1'],
  ])('judges readiness by %j', async (readinessProbe, ready) => {
    const { run, row } = await startPod({ ...NGINX, readinessProbe });
    await run('sleep 30');
    expect(await row()).toBe(`${ready} Running 0`);
  });

  it('notices that a port has closed', async () => {
    const { run, row, inside } = await startPod(
      script('httpd -p 80; sleep 600', { readinessProbe: { tcpSocket: { port: 80 } } }),
    );
    expect(await row()).toBe('1/1 Running 0');
    await inside('pkill httpd');
    await run('sleep 30');
    expect(await row()).toBe('0/1 Running 0');
  });

  it('shields a slow start with a startup probe', async () => {
    const probe = { exec: { command: ['test', '-f', '/tmp/up'] } };
    const probes = { livenessProbe: probe, startupProbe: { ...probe, failureThreshold: 30 } };
    const { run, row } = await startPod(script('sleep 95; touch /tmp/up; sleep 600', probes));
    await run('sleep 90');
    expect(await row()).toBe('0/1 Running 0');
    await run('sleep 10');
    expect(await row()).toBe('1/1 Running 0');
  });

  it('runs postStart, and makes a deletion wait for preStop', async () => {
    const lifecycle = {
      postStart: { exec: { command: ['sh', '-c', 'echo hi > /m'] } },
      preStop: { sleep: { seconds: 5 } },
    };
    const { world, run, row, inside, pod } = await startPod({ ...NGINX, lifecycle });
    expect(await inside('cat /m')).toBe('hi');
    world.client.delete('pods', pod().metadata);
    await run('sleep 4');
    expect(await row()).toBe('1/1 Terminating 0');
    await run('sleep 1');
    expect(pod()).toBeUndefined();
  });

  it('kills a container whose postStart hook fails', async () => {
    const { row, why } = await startPod({ ...NGINX, lifecycle: { postStart: { exec: { command: ['false'] } } } });
    expect(await row()).toBe('0/1 CrashLoopBackOff 1');
    expect(why()).toContain('postStart hook failed');
  });
});

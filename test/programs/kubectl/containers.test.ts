import { describe, expect, it } from 'vitest';
import type { Container } from '../../../src/kube/api/generated/types.ts';
import { manifestOf, NGINX, SLEEPER, script, startPod } from '../../support/pods.ts';
import { openSandbox, runScript } from '../../support/world.ts';

const COUNTER = script('i=0; while true; do echo $i; i=$((i+1)); sleep 5; done');
const creating = (container: Container = NGINX) =>
  `k create -f - >/dev/null <<'END'\n${manifestOf({ containers: [container] })}END\n`;

describe('logs', () => {
  it('selects lines by count, age and size, and follows', async () => {
    const { run, out } = await startPod(COUNTER);
    await run('sleep 60');
    expect(await out('k logs demo --tail=2')).toBe('11\n12');
    expect(await out('k logs demo --since=6s --timestamps')).toBe(
      '2026-03-02T09:00:55.000000000Z 11\n2026-03-02T09:01:00.000000000Z 12',
    );
    expect(await out('k logs demo --limit-bytes=3')).toBe('0\n1');
    expect((await out('k logs -l app=demo')).split('\n')).toHaveLength(10);
    expect(await out('timeout 11 kubectl logs demo -f --tail=0')).toBe('13\n14');
  });

  it('says which container it chose', async () => {
    const { run, out } = await startPod(COUNTER, { initContainers: [script('echo ready', { name: 'setup' })] });
    expect(await run('k logs demo')).toMatchObject({
      stdout: '0\n',
      stderr: 'Defaulted container "app" out of: app, setup (init)\n',
    });
    expect(await out('k logs demo --all-containers --prefix')).toBe('[pod/demo/setup] ready\n[pod/demo/app] 0');
    expect(await out('k logs demo -c app -p')).toBe(
      'Error from server (BadRequest): previous terminated container "app" in pod "demo" not found',
    );
  });

  it('needs the right to read pods/log', async () => {
    const { out } = await startPod(
      COUNTER,
      {},
      'k create role r --verb=get --resource=pods; k create rolebinding r --role=r --user=jo',
    );
    expect(await out('k logs demo --as=jo')).toContain('cannot get resource "pods/log"');
    expect(await out('k exec demo --as=jo -- ls')).toContain('cannot create resource "pods/exec"');
  });
});

describe('exec and attach', () => {
  it('passes on input and the exit status', async () => {
    const { run, out } = await startPod(SLEEPER);
    expect(await out('echo hi | k exec -i demo -- cat')).toBe('hi');
    expect(await run('k exec demo -- sh -c "exit 3"')).toEqual({
      stdout: '',
      stderr: 'command terminated with exit code 3\n',
      status: 3,
    });
    expect(await out('k exec demo -- bash')).toContain('exec: "bash": executable file not found in $PATH');
  });

  it('opens a shell that lasts until exit', async () => {
    const { stdout } = await runScript(`${creating()}k exec -it demo -- bash\ncd /etc/nginx\npwd\nexit\npwd\n`);
    expect(stdout).toBe('/etc/nginx\n/home/student\n');
  });

  it('ends the container with the shell that it attached to', async () => {
    const box = { name: 'app', image: 'busybox', stdin: true, tty: true };
    const { stdout } = await runScript(`${creating(box)}k attach -it -q demo\nhostname\nexit\nk logs demo -p\n`);
    expect(stdout).toBe('demo\ndemo\n');
  });
});

it('copies files into a container and folders out of it', async () => {
  const { run, out, inside } = await startPod(NGINX);
  await run(
    'echo hello > page.html; k cp page.html demo:/usr/share/nginx/html; k cp default/demo:/usr/share/nginx/html site',
  );
  expect(await inside('cat /usr/share/nginx/html/page.html')).toBe('hello');
  expect(await out('ls site')).toBe('50x.html\nindex.html\npage.html');
});

describe('debug', () => {
  it("adds an ephemeral container that sees its target's processes", async () => {
    const { out, row } = await startPod(NGINX);
    expect(await out('k debug demo -it -q --image=busybox --target=app --profile=general -- ps')).toContain(
      'nginx -g daemon off;',
    );
    expect(await row()).toBe('1/1 Running 0');
  });

  it("shows a node's files under /host", async () => {
    const { stdout } = await runScript('k debug node/worker-2 -it -q --image=busybox\ncat /host/etc/hostname\nexit\n');
    expect(stdout).toBe('worker-2\n');
  });
});

describe('top', () => {
  it('sorts Pods by use, which their limits cap', async () => {
    const { run } = await openSandbox({ addons: ['metrics-server'] });
    await run(creating(script('while true; do :; done', { resources: { limits: { cpu: '300m' } } })));
    expect((await run('k top pod -A --sort-by=cpu --no-headers')).stdout).toMatch(/^default +demo +300m +0Mi/);
    expect((await run('k top node')).stdout).toMatch(
      /^NAME +CPU\(cores\) +CPU\(%\) +MEMORY\(bytes\) +MEMORY\(%\) +\ncontrolplane +\d+m/,
    );
  });

  it('fails while metrics-server is down', async () => {
    const { world, run } = await openSandbox({ addons: ['metrics-server'] });
    world.client.patch('deployments.apps', { namespace: 'kube-system', name: 'metrics-server' }, 'merge', {
      spec: { replicas: 0 },
    });
    await world.settle();
    expect((await run('k top node')).stderr).toBe(
      'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)\n',
    );
  });
});

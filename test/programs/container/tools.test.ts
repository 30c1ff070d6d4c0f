import { expect, it } from 'vitest';
import { NGINX, SLEEPER, startPod } from '../../support/pods.ts';

it('has only the tools of its image, until more are installed', async () => {
  const { inside } = await startPod(NGINX);
  expect(await inside('ps')).toContain('not found');
  expect(await inside('apt-get update && apt-get install -y procps >/dev/null; ps')).toMatch(
    / 1 root +0:00 nginx: master process nginx -g daemon off;/,
  );
});

it('restarts when a server is killed from inside, which a sleep ignores', async () => {
  for (const [container, expected] of [
    [NGINX, '1/1 Running 1'],
    [SLEEPER, '1/1 Running 0'],
  ] as const) {
    const { inside, row } = await startPod(container);
    await inside('kill 1');
    expect(await row()).toBe(expected);
  }
});

it('sees the other containers with shareProcessNamespace', async () => {
  const { inside } = await startPod(SLEEPER, {
    shareProcessNamespace: true,
    containers: [SLEEPER, { ...NGINX, name: 'web' }],
  });
  expect(await inside('ps')).toMatch(/pause\n.*nginx.*\n.*sleep 3600/);
});

it('lists its volumes in mount and df', async () => {
  const container = { ...SLEEPER, volumeMounts: [{ name: 'v', mountPath: '/cache' }] };
  const { inside } = await startPod(container, { volumes: [{ name: 'v', emptyDir: { medium: 'Memory' } }] });
  expect(await inside('mount | grep cache')).toBe('tmpfs on /cache type tmpfs (rw,relatime)');
  expect(await inside('df -h /cache')).toMatch(/\ntmpfs +4.0G .* \/cache$/);
});

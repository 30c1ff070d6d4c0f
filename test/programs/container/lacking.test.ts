import { expect, it } from 'vitest';
import { startPod } from '../../support/pods.ts';

it('tells a program that the trainer lacks from one that the image lacks', async () => {
  const env = [{ name: 'MYSQL_ROOT_PASSWORD', value: 'secret' }];
  const { out, inside } = await startPod({ name: 'app', image: 'mysql:8', env });
  expect(await out('k exec demo -- mysql')).toMatch(/^not simulated: mysql in a container/);
  expect(await inside('lscpu')).toMatch(/^not simulated: lscpu in a container/);
  expect(await inside('psql')).toMatch(/psql: (command )?not found/);
  expect(await inside('mysqladmin ping')).toBe('mysqld is alive');
  expect(await inside('curl --proxy a b')).toMatch(/^not simulated: curl --proxy;/);
  expect(await inside('curl --proxi a b')).toMatch(/^curl: option --proxi: is unknown/);
});

it('knows the port of an image of the documentation, and claims none for an unknown image', async () => {
  const unknown = { name: 'app', image: 'acme/shop', ports: [{ containerPort: 80 }] };
  const { out, pod } = await startPod(unknown, {}, 'k run known --image=registry.k8s.io/serve_hostname');
  expect(await out("curl -s $(k get pod known -o jsonpath='{.status.podIP}'):9376")).toBe('known');
  for (const port of [80, 81]) {
    expect(await out(`curl -s ${pod().status.podIP}:${port}`)).toMatch(/^not simulated: the ports that the image acme/);
  }
});

// What the recordings in conformance/cases/tools cannot show.
import { beforeAll, expect, it } from 'vitest';
import { openSandbox } from '../../support/world.ts';

let run: Awaited<ReturnType<typeof openSandbox>>['run'];

beforeAll(async () => {
  ({ run } = await openSandbox());
});

it('tells the simulated time, and shuffles alike in a replay', async () => {
  const command = `yq -n 'now, ([1, 2, 3, 4, 5, 6, 7, 8] | shuffle | join(""))'`;
  const first = await (await openSandbox()).run(command);
  expect(first.stdout).toMatch(/^2026-03-02T09:00:00Z\n(?!12345678)\d{8}\n$/);
  expect(await (await openSandbox()).run(command)).toEqual(first);
});

it.each([
  `yq -n '[[1]] | pivot'`,
  `yq -n 'to_xml'`,
  `yq -n 'now | tz("Asia/Tokyo")'`,
  `yq -n -o toml`,
  `yq -n -C`,
  `yq -n --front-matter=process`,
  `yq completion bash`,
])('says that %s is not simulated', async (command) => {
  expect(await run(command)).toEqual({ stdout: '', stderr: expect.stringContaining('not simulated'), status: 1 });
});

it.each([
  ['a: []', `'.a[99999999999] = 1'`],
  ['a: eval(.a)', `'eval(.a)'`],
  ['a: &a [*a]', '-o json'],
  ['a: &a {<<: *a}', '.a.b'],
  ['a: x', `'.a * 99999999999'`],
])('stops an endless run on %s, and leaves the file alone', async (content, args) => {
  const { stdout, stderr } = await run(`echo '${content}' > a.yaml; yq -i ${args} a.yaml; cat a.yaml`);
  expect([stdout, stderr]).toEqual([`${content}\n`, expect.stringContaining('the trainer stops at')]);
});

it('reads a file with a byte-order mark and Windows line ends', async () => {
  const { stdout } = await run(`printf '\\xef\\xbb\\xbf# top\\r\\na: 1 # one\\r\\n' | yq '.a += 1'`);
  expect(stdout).toBe('# top\na: 2 # one\n');
});

it('edits what kubectl prints into something that kubectl applies', async () => {
  const { stdout } = await run(`kubectl create deployment web --image=nginx --dry-run=client -o yaml |
yq '.spec.replicas = 2 | .spec.template.spec.containers[0].env += [{"name": "PORT", "value": "80"}]' | kubectl apply -f -
kubectl get deployment web -o yaml | yq '.spec.replicas, (.spec.template.spec.containers[0].env[0].value | tag)'`);
  expect(stdout).toBe('deployment.apps/web created\n2\n!!str\n');
});

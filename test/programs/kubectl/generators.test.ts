import { expect, test } from 'vitest';
import { createScriptTerminal } from '../../../src/shell/script-terminal.ts';
import { openSandbox } from '../../support/world.ts';

test('Tab completes what the generators, rollout, config, explain and helm take', async () => {
  const expected = {
    'k create rolebinding a --clusterrole cluster-ad': ['cluster-admin'],
    'k create rolebinding a --serviceaccount default:': ['default:default'],
    'k set env deploy/web --from configmap/k': ['configmap/kube-root-ca.crt'],
    'k rollout undo deployment ': ['web'],
    'helm ins': ['install'],
    'k config use-context ': ['kubernetes-admin@kubernetes'],
    'k explain pod.spec.tolerations.op': ['pod.spec.tolerations.operator'],
  };
  const { world, run } = await openSandbox();
  await run('k create deploy web --image=nginx');
  const script = createScriptTerminal('', () => {});
  let offered = {};
  function readLine(request) {
    offered = Object.fromEntries(Object.keys(expected).map((line) => [line, request.complete(line).candidates]));
    return script.readLine(request);
  }
  await world.openShell({ terminal: { ...script, interactive: true, readLine } }).interact();
  expect(offered).toEqual(expected);
});

test('a second restart at the same instant is a rollout of its own', async () => {
  const { run } = await openSandbox();
  await run('k create deploy web --image=nginx; k rollout restart deploy web; k rollout restart deploy web');
  expect((await run('k get rs -o name | wc -l')).stdout).toBe('3\n');
});

test('a file that is not text goes into binaryData', async () => {
  const { run } = await openSandbox();
  const { stdout } = await run('echo //4= | base64 -d > bin; k create cm a --from-file=bin -o jsonpath={.binaryData}');
  expect(stdout).toBe('{"bin":"//4="}');
});

test('explain describes a field, and every object has a described kind', async () => {
  const { run } = await openSandbox();
  expect((await run('k explain pod.spec.nodeName')).stdout).toMatch(/DESCRIPTION:\n {4}NodeName \w+/);
  expect((await run('k explain configmap')).stdout).not.toContain('<no description>');
});

test('cluster-info names the server of the kubeconfig', async () => {
  const { run } = await openSandbox();
  const server = (await run('k config view -o jsonpath={..server}')).stdout;
  expect((await run('k cluster-info')).stdout).toContain(`Kubernetes control plane is running at ${server}\n`);
});

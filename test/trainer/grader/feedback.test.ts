import { describe, expect, test } from 'vitest';
import { describeExpression } from '../../../src/trainer/grader/expression-text.ts';
import { formatDifferences } from '../../../src/trainer/grader/objects/difference-text.ts';
import { differences } from '../../../src/trainer/grader/objects/pattern.ts';
import { formatPattern } from '../../../src/trainer/grader/objects/pattern-text.ts';
import { probing } from '../../support/probing.ts';

test.each([
  ['^(node/)?worker-1$', '"worker-1"'],
  ['^web\\.shop\\.svc\\.?$', '"web.shop.svc"'],
  ['^cp-[23]_', 'text that starts with "cp-2_" or "cp-3_"'],
  ['(^|\\n)"?maxPods"?: +150\\b', 'text with "maxPods: 150"'],
  ['\\n\\s*192\\.0\\.2\\.80\\s+files', 'text with "192.0.2.80 files"'],
  ['^mkdir.*done$', '"mkdir…done"'],
  ['alive|9090', 'text with "alive" or text with "9090"'],
])('the expression %s reads as %s', (source, words) => {
  expect(describeExpression(source)).toBe(words);
});

test.each([
  [{ containers: [{ name: 'web', image: 'nginx' }] }, 'a container named web that has image: nginx'],
  [{ spec: { replicas: 2, paused: null } }, 'spec.replicas: 2 and no spec.paused'],
  [{ probe: { $anyOf: [{ port: 80 }, { path: '/' }] } }, 'either probe.port: 80, or probe.path: /'],
])('the pattern %j reads as %s', (pattern, words) => {
  expect(formatPattern(pattern)).toBe(words);
});

describe('a list item that is wanted', () => {
  const app = { name: 'app', image: 'alpine' };
  const tail = { name: 'tail', image: 'busybox' };
  test.each([
    [{ containers: [app] }, 'there is no container named tail'],
    [{ containers: [app, { ...tail, image: 'nginx' }] }, 'image of container tail is nginx, not busybox'],
    [{ containers: [app, { ...tail, name: 'logs' }] }, 'the container is named logs, not tail'],
    [
      { containers: [app], initContainers: [tail] },
      'tail is an init container without restartPolicy: Always, so it does not run beside the others',
    ],
  ])('is not confused with another in %j', (spec, words) => {
    expect(formatDifferences(differences({ containers: [tail] }, spec))).toBe(words);
  });
});

test('a condition is known by its type, and a missing block is named once', () => {
  const conditions = [
    { type: 'AbleToScale', status: 'True' },
    { type: 'ScalingActive', status: 'False' },
  ];
  const pattern = { conditions: [{ type: 'ScalingActive', status: 'True' }], limits: { cpu: 1, memory: '1Gi' } };
  expect(formatDifferences(differences(pattern, { conditions }))).toBe(
    'status of condition ScalingActive is False, not True; limits is not set',
  );
});

test('a stuck rollout is blamed on the new Pod, and not on the old one', async () => {
  const { run, probe } = await probing('k create deploy web --image=nginx:1.270');
  await run(`k patch deploy web -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","image":"nginx:1.27",
    "envFrom":[{"secretRef":{"name":"absent"}}]}]}}}}'`);
  const of = 'deploy/web';
  expect(probe({ podSpec: { of, has: { containers: [{ image: 'nginx:1.27' }] } } })).toMatchObject({
    found: expect.stringMatching(
      /^the template passes this check, but the rollout is stuck: .*CreateContainerConfigError/,
    ),
    nearMiss: expect.stringContaining('absent'),
  });
  expect(probe({ running: { of, image: 'nginx:1.27' } }).found).toContain('CreateContainerConfigError');
  expect(probe({ rolledOut: { of } }).found).toBe('it still has 1 Pod from an older template');
});

test('placement is explained by the rules that the Pod has', async () => {
  const { run, probe } = await probing('k create deploy web --image=nginx:1.27');
  const schedulable = { of: 'deploy/web', confinedTo: 'worker-1' };
  expect(probe({ schedulable }).nearMiss).toBe('It has no nodeSelector or required node affinity.');
  await run(`k label nodes --all disk=ssd
k patch deploy web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'`);
  expect(probe({ schedulable }).nearMiss).toBe('Its nodeSelector or required node affinity matches worker-2 too.');
  await run('k cordon worker-1 worker-2\nk run late --image=nginx:1.27');
  expect(probe({ running: { of: 'pod/late', on: 'worker-1' } }).nearMiss).toMatch(/^Not on worker-1: it is cordoned/);
});

test('rights are spoken of by who has them, and through which binding', async () => {
  const { run, probe } = await probing('true');
  const access = { as: 'any-member', groups: 'ops', can: 'get,list nodes' };
  expect(probe({ access })).toMatchObject({
    wanted: 'a member of group ops able to get and list nodes',
    found: 'a member of group ops cannot get nodes across the cluster',
  });
  await run(
    "k create clusterrole all --verb='*' --resource=nodes,pods\nk create rolebinding ops --clusterrole=all --group=ops",
  );
  expect(probe({ access }).nearMiss).toBe('RoleBinding default/ops counts only inside default.');
  expect(probe({ access: { as: 'any-member', groups: 'ops', only: true } })).toMatchObject({
    found: 'a member of group ops can do anything with pods in default',
    nearMiss: 'RoleBinding default/ops gives ClusterRole all to Group ops.',
  });
});

test('neither base64 nor a whole file is shown', async () => {
  const { run, probe } = await probing('k create secret generic db --from-literal=user=ann\nseq 50 | remember numbers');
  await run(`k patch secret db -p '{"stringData":{"user":"bob"}}'
seq 51 > /tmp/longer
seq 50 | base64 > /tmp/encoded
k create cm numbers --from-file=all=/tmp/longer`);
  expect(probe({ unchanged: { of: 'secret/db' } }).found).toBe('data.user was changed');
  expect(probe({ fields: { of: 'secret/db', has: { data: { user: 'YW5u' } } } }).found).toBe(
    'data.user is bob, not ann',
  );
  const foundIn = (path: string) => probe({ file: { path, remembered: 'numbers' } }).found;
  expect(foundIn('/tmp/longer')).toBe('it has "51", which should not be there');
  expect(foundIn('/tmp/encoded')).toBe('it is still encoded as base64');
  expect(probe({ fields: { of: 'cm/numbers', has: { data: { all: { $matches: '\\b52\\b' } } } } }).found).toBe(
    'data.all has no text with "52"',
  );
});

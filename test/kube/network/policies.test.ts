// Expected values follow https://kubernetes.io/docs/concepts/services-networking/network-policies/
import { beforeAll, expect, test } from 'vitest';
import { openSandbox } from '../../support/world.ts';

const CLIENTS = ['default/front', 'default/other', 'team/front', 'team/other', 'rest/front'];
const FRONT = 'podSelector: {matchLabels: {role: front}}';
const TEAM = 'namespaceSelector: {matchLabels: {project: mine}}';
const DNS = '{ports: [{port: 53, protocol: UDP}]}';

let run: Awaited<ReturnType<typeof openSandbox>>['run'];

beforeAll(async () => {
  ({ run } = await openSandbox());
  await run(`k create ns team; k label ns team project=mine; k create ns rest
    k run db --image=redis -l role=db --overrides='{"spec":{"nodeName":"worker-1","containers":[{"name":"db","image":"redis","ports":[{"name":"redis","containerPort":6379}]}]}}'
    k expose pod db --port=7000 --target-port=6379`);
  for (const [namespace, name] of CLIENTS.map((client) => client.split('/'))) {
    await run(`k -n ${namespace} run ${name} --image=busybox -l role=${name} -- sleep 1d`);
  }
});

async function apply(specs: string[]) {
  await run('k delete netpol --all');
  for (const [index, spec] of specs.entries()) {
    const manifest = `{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: p${index}}, spec: {${spec}}}`;
    expect((await run(`echo 'apiVersion: v1\nkind: List\nitems: [${manifest}]' | k create -f -`)).stderr).toBe('');
  }
}

// One letter for each client, in the order above: Y gets through to the Service db, and - does not.
test.each([
  ['no policy', 'YYYYY', []],
  ['default deny', '-----', ['podSelector: {}']],
  ['allow all', 'YYYYY', ['podSelector: {}, ingress: [{}]']],
  ['an empty from', 'YYYYY', ['podSelector: {}, ingress: [{from: []}]']],
  ['a policy for other Pods', 'YYYYY', [FRONT]],
  ['a Pod selector, in its own namespace', 'Y----', [`ingress: [{from: [{${FRONT}}]}]`]],
  ['an empty Pod selector', 'YY---', ['ingress: [{from: [{podSelector: {}}]}]']],
  ['a namespace selector', '--YY-', [`ingress: [{from: [{${TEAM}}]}]`]],
  ['both in one entry', '--Y--', [`ingress: [{from: [{${TEAM}, ${FRONT}}]}]`]],
  ['each in an entry of its own', 'Y-YY-', [`ingress: [{from: [{${TEAM}}, {${FRONT}}]}]`]],
  ['a label in any namespace', 'Y-Y-Y', [`ingress: [{from: [{namespaceSelector: {}, ${FRONT}}]}]`]],
  [
    'a namespace by name',
    '----Y',
    ['ingress: [{from: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: rest}}}]}]'],
  ],
  [
    'policies that add up',
    'Y-YY-',
    ['podSelector: {}', `ingress: [{from: [{${TEAM}}]}]`, `ingress: [{from: [{${FRONT}}]}]`],
  ],
  ["the Pod's port", 'YYYYY', ['ingress: [{ports: [{port: 6379}]}]']],
  ["the Service's port", '-----', ['ingress: [{ports: [{port: 7000}]}]']],
  ['a named port', 'YYYYY', ['ingress: [{ports: [{port: redis}]}]']],
  ['a range of ports', 'YYYYY', ['ingress: [{ports: [{port: 6000, endPort: 6379}]}]']],
  ['another protocol', '-----', ['ingress: [{ports: [{port: 6379, protocol: UDP}]}]']],
  ['peer and port in one rule', '-----', [`ingress: [{from: [{${TEAM}}], ports: [{port: 80}]}]`]],
  ['a block of addresses', 'YYYYY', ['ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/8}}]}]']],
  ['an exception to a block', '-----', ['ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/8, except: [10.244.0.0/16]}}]}]']],
  ['denied egress', '--YYY', ['policyTypes: [Egress]']],
  ['egress that forgets DNS', '--YYY', ['policyTypes: [Egress], egress: [{to: [{podSelector: {}}]}]']],
  ['egress with DNS', 'YYYYY', [`policyTypes: [Egress], egress: [{to: [{podSelector: {}}]}, ${DNS}]`]],
  ['egress rules without policyTypes, which isolate ingress too', '-----', ['egress: [{}]']],
  ['rules of a type that is not listed', 'YYYYY', [`policyTypes: [Ingress], ingress: [{}], egress: [${DNS}]`]],
])('%s gives %s', async (_name, expected, specs) => {
  await apply(specs);
  let found = '';
  for (const [namespace, name] of CLIENTS.map((client) => client.split('/'))) {
    found += (await run(`k -n ${namespace} exec ${name} -- nc -z -w1 db.default 7000`)).status === 0 ? 'Y' : '-';
  }
  expect(found).toBe(expected);
});

test('an isolated Pod is still reached by its own node, and by no other', async () => {
  await apply(['podSelector: {}']);
  const address = (await run('k get pod db -o jsonpath={.status.podIP}')).stdout;
  expect((await run(`ssh worker-1 nc -z -w1 ${address} 6379`)).status).toBe(0);
  expect((await run(`ssh worker-2 nc -z -w1 ${address} 6379`)).status).toBe(1);
});

test('a label that is added to a running Pod counts at once', async () => {
  await apply(['ingress: [{from: [{podSelector: {matchLabels: {pass: late}}}]}]']);
  expect((await run('k label pod other pass=late; k exec other -- nc -z -w1 db 7000')).status).toBe(0);
});

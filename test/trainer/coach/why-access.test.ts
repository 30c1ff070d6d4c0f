import { beforeAll, expect, it } from 'vitest';
import { explain } from '../../../src/trainer/coach/why/why.ts';
import { openSandbox } from '../../support/world.ts';

let why: (line: string) => string;

beforeAll(async () => {
  const { world, run } = await openSandbox();
  await run(`kubectl create namespace shop
kubectl create clusterrole reader --verb=get --resource=pods,nodes
kubectl -n shop create rolebinding dev --clusterrole=reader --user=dev --serviceaccount=default:robot
kubectl -n shop create rolebinding ghost --role=missing --user=ops`);
  why = (line) => explain(line.split(' '), world);
});

it.each([
  ['get pods -n shop --as dev', '✓ RoleBinding dev in shop, to ClusterRole reader'],
  ['list pods -n shop --as dev', 'which lacks the verb list'],
  ['get pods --subresource log -n shop --as dev', 'which lacks the resource pods/log'],
  ['get pods --as dev', 'it counts only in shop'],
  ['get nodes --as dev', 'only a ClusterRoleBinding reaches outside namespaces'],
  ['get pods -n shop --as ops', 'that Role does not exist'],
  ['get pods -n shop --as system:serviceaccount:shop:robot', 'it names system:serviceaccount:default:robot'],
  ['get pods -n shop --as nobody', 'No binding that counts here names them'],
])('why can %s', (question, answer) => {
  expect(why(`can ${question}`)).toContain(answer);
});

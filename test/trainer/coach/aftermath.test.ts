import { expect, test } from 'vitest';
import { sandboxQuestion } from '../../../src/trainer/attempt/free-shells.ts';
import { aftermathOf } from '../../../src/trainer/coach/aftermath.ts';
import { explain } from '../../../src/trainer/coach/why/why.ts';
import { openStage } from '../../../src/trainer/stage/stage.ts';
import { START_TIME } from '../../support/world.ts';

const SETUP = `k create ns red; k label ns red team=red
k run db --image=nginx -l app=db --port=80; k run api --image=nginx -l app=api; k run web --image=nginx
k -n red run guest --image=nginx
k create role reader --verb=get,list --resource=pods,nodes; k create rolebinding readers --role=reader --user=ann
k apply -f - <<EOF
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: only-api}
spec:
  podSelector: {matchLabels: {app: db}}
  ingress:
  - from: [{namespaceSelector: {matchLabels: {team: red}}}, {podSelector: {matchLabels: {app: api}}}]
EOF`;

const { world } = await openStage({ ...sandboxQuestion(), setups: [SETUP] }, START_TIME);

const POLICY_STORY = `NetworkPolicy only-api applies to Pods with app=db in namespace default.
Ingress that it allows:
  on every port, from every Pod in namespaces with team=red
    or from Pods with app=api in namespace default
Who can reach Pod db, under only-api:
  ✓ default/api on 80/TCP
  ✗ default/web
  ✓ red/guest on 80/TCP`;

test('why reads a policy out, and tries the Pods against it', () => {
  expect(explain(['netpol', 'only-api'], world)).toBe(POLICY_STORY);
});

test("a Pod on its node's network is not isolated, and its labels let it in nowhere", async () => {
  const onHost = (name, app) =>
    `k run ${name} --image=busybox -l app=${app} --overrides='{"spec":{"hostNetwork":true}}' -- sleep 1d`;
  const setups = [SETUP, onHost('agent', 'api'), onHost('backup', 'db')];
  const story = explain(['netpol', 'only-api'], (await openStage({ ...sandboxQuestion(), setups }, START_TIME)).world);
  expect(story).toContain("✗ Pod backup uses its node's network, where no policy applies.");
  expect(story).toContain('Who can reach Pod db, under only-api:\n  ✗ default/agent\n');
});

test.each([
  ['network-policy', POLICY_STORY],
  [
    'access-control',
    'RoleBinding readers gives Role reader to User ann, in namespace default:\n  ✓ get and list on pods (the core group)\n  ✗ nothing on nodes, which only a ClusterRoleBinding can give',
  ],
  ['gateway-api', 'There is no Ingress, Gateway or route.'],
  ['persistent-volumes', 'There is no claim and no volume.'],
])('the picture that is kept for a task on %s is of that', (competency, picture) => {
  expect(aftermathOf(world, { competency })).toBe(picture);
});

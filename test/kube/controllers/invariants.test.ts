import { expect, test } from 'vitest';
import { milliOf } from '../../../src/base/quantity.ts';
import { Random } from '../../../src/base/random.ts';
import { controllerOf } from '../../../src/kube/api/objects.ts';
import { podRequests } from '../../../src/kube/api/pod-resources.ts';
import { isPodActive, isPodReady } from '../../../src/kube/api/pods.ts';
import { untoleratedTaints } from '../../../src/kube/api/taints.ts';
import type { ClusterView } from '../../../src/kube/api/view.ts';
import { targetNodeOf } from '../../../src/kube/controllers/daemon-set/daemon-pod.ts';
import { daemonFitOn } from '../../../src/kube/controllers/daemon-set/eligibility.ts';
import { favouriteNodes } from '../../../src/kube/scheduler/placement.ts';
import { openSandbox } from '../../support/world.ts';

function randomCommand(random: Random) {
  const node = random.pick(['worker-1', 'worker-2']);
  const name = random.pick(['a', 'b']);
  const kind = random.pick(['Deployment', 'Deployment', 'StatefulSet', 'DaemonSet']);
  const app = `${kind.toLowerCase()}-${name}`;
  const target = `${kind.toLowerCase()} ${app}`;
  const labels = { app };
  const containers = [{ name: 'app', image: 'nginx', resources: { requests: { cpu: `${random.below(4) * 200}m` } } }];
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } };
  const apply = `apply -f - <<< '${JSON.stringify({ apiVersion: 'apps/v1', kind, metadata: { name: app }, spec })}'`;
  const kubectl = random.pick([
    apply,
    apply,
    apply,
    `scale ${target} --replicas=${random.below(7)}`,
    `scale ${target} --replicas=${random.below(7)}`,
    `rollout ${random.pick(['undo', 'restart', 'pause', 'resume'])} ${target}`,
    `patch ${target} -p '{"spec":{"template":{"spec":{"tolerations":[{"operator":"Exists","key":"t"}]}}}}'`,
    `delete ${target} --wait=false --cascade=${random.pick(['background', 'foreground', 'orphan'])}`,
    `delete pods -l app=${app} --wait=false`,
    `label pods -l app=${app} app=stray --overwrite`,
    `taint node ${node} t=1:${random.pick(['NoSchedule', 'NoExecute', 'PreferNoSchedule'])}`,
    `taint node ${node} t-`,
    `drain ${node} --ignore-daemonsets --force --timeout=10s`,
    `uncordon ${node}`,
    `create job ${name} --image=busybox -- sleep 20`,
    `delete job ${name}`,
  ]);
  return `kubectl ${kubectl}; sleep ${random.pick([0, 0, 30])}`;
}

function expectSoundPlacement(view: ClusterView) {
  for (const { metadata, spec, status } of view.list('nodes')) {
    const pods = view.podsOn(metadata.name).filter(isPodActive);
    const requested = pods.reduce((sum, pod) => sum + milliOf(podRequests(pod.spec).get('cpu')), 0);
    expect(requested, 'no node is overbooked').toBeLessThanOrEqual(milliOf(status.allocatable?.cpu));
    const intruders = pods.filter((pod) => untoleratedTaints(spec.taints, pod.spec.tolerations, ['NoExecute']).length);
    expect(intruders, 'no Pod stays beside a NoExecute taint').toEqual([]);
  }
  const waiting = view.list('pods').filter((pod) => !pod.spec.nodeName && isPodActive(pod));
  expect(
    waiting.flatMap((pod) => favouriteNodes(view, pod)),
    'no Pod waits while it fits',
  ).toEqual([]);
}

function expectSoundOwners(view: ClusterView) {
  for (const object of view.resources().flatMap((resource) => view.list(resource))) {
    expect(object.metadata.deletionTimestamp, 'nothing is left half deleted').toBeUndefined();
    const owner = controllerOf(object);
    if (owner) expect(view.byUid(owner.uid), 'nothing outlives its owner').toBeDefined();
  }
  for (const { metadata, spec, status } of view.list('replicasets.apps')) {
    const pods = view.ownedBy('pods', metadata.uid).filter(isPodActive);
    expect([pods.length, status.replicas]).toEqual([spec.replicas, spec.replicas]);
    expect(status.readyReplicas ?? 0).toBe(pods.filter(isPodReady).length);
  }
  for (const { metadata, spec, status } of view.list('deployments.apps')) {
    const total = view.ownedBy('replicasets.apps', metadata.uid).reduce((sum, set) => sum + set.status.replicas, 0);
    expect([status.replicas ?? 0, status.observedGeneration]).toEqual([total, metadata.generation]);
    expect(total, 'a rollout stays within its surge').toBeLessThanOrEqual(Math.ceil((spec.replicas ?? 0) * 1.25));
  }
  for (const daemonSet of view.list('daemonsets.apps')) {
    const places = view.ownedBy('pods', daemonSet.metadata.uid).map(targetNodeOf);
    for (const node of view.list('nodes')) {
      const { shouldRun, mayStay } = daemonFitOn(daemonSet, node);
      const count = places.filter((name) => name === node.metadata.name).length;
      expect(count, 'a daemon runs wherever it should').toBeGreaterThanOrEqual(Number(shouldRun));
      expect(count, 'and only once, where it may').toBeLessThanOrEqual(Number(mayStay));
    }
  }
}

test.each([1, 2, 3])('the cluster stays sound through random commands, from seed %i', async (seed) => {
  const { world, run } = await openSandbox({ seed });
  const random = new Random(seed);
  for (let step = 0; step < 60; step++) {
    await run(randomCommand(random));
    expectSoundPlacement(world.view);
    expectSoundOwners(world.view);
  }
});

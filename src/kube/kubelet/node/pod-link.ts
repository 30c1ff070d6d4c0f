import type { Client } from '../../api/client.ts';
import type { Controller, ControllerContext, Reconcile } from '../../api/controller.ts';
import { isApiError } from '../../api/errors.ts';
import type { Pod, ServiceAccountTokenProjection } from '../../api/generated/types.ts';
import { controllerOf, isBeingDeleted, keyOf, refOf } from '../../api/objects.ts';
import { isMirrorPod, isPodFinished } from '../../api/pods.ts';
import { CLAIMS } from '../../api/storage/claims.ts';
import { ATTACHMENTS, CSI_NODES } from '../../api/storage/csi.ts';
import type { Change } from '../../api/view.ts';
import { hasSameIntent, type PodWorker } from '../pod/pod-worker.ts';
import { isStaticPod } from '../pod/static.ts';
import { writeStatus } from '../pod/status.ts';
import { refusalOf } from './admission.ts';
import type { Fleet } from './fleet.ts';
import type { Kubelet } from './kubelet.ts';
import { localUidOf } from './manifests.ts';
import { createMirror } from './mirror-pods.ts';
import { STATUS_CHECK_PERIOD } from './node-status.ts';
import { refusalUnder } from './pressure.ts';

function requestToken(client: Client, { metadata, spec }: Pod, projection: ServiceAccountTokenProjection): string {
  const { audience, expirationSeconds } = projection;
  const boundObjectRef = { apiVersion: 'v1', kind: 'Pod', name: metadata.name, uid: metadata.uid };
  const body = {
    apiVersion: 'authentication.k8s.io/v1',
    kind: 'TokenRequest',
    spec: { audiences: audience ? [audience] : [], expirationSeconds, boundObjectRef },
  };
  const account = { resource: 'serviceaccounts', namespace: metadata.namespace, name: spec.serviceAccountName };
  try {
    return client.send<{ status: { token: string } }>({ verb: 'create', ...account, subresource: 'token', body }).status
      .token;
  } catch (error) {
    if (isApiError(error)) return '';
    throw error;
  }
}

/** Keeps the Pods of the API and those of each kubelet in step. */
class PodLink {
  readonly #context: ControllerContext;
  #isPublishing = false;

  constructor(context: ControllerContext) {
    this.#context = context;
  }

  /** A status that someone else wrote stands until the kubelet's next look, unless readiness gates depend on it. */
  onChange({ object: pod, previous }: Change<Pod>): void {
    if (!pod.spec.nodeName || this.#isPublishing) return;
    const { clock, enqueue, enqueueAt } = this.#context;
    const key = keyOf(pod.metadata);
    const isNews = !previous || pod.spec.readinessGates || !hasSameIntent(pod, previous);
    if (isNews) enqueue(key);
    else enqueueAt(key, clock.now() + STATUS_CHECK_PERIOD);
  }

  reconcile(kubelet: Kubelet, key: string, pod: Pod | undefined): void {
    const worker = kubelet.workers.get(key);
    if (worker && isStaticPod(worker.pod)) this.#mirror(kubelet, worker, pod);
    else if (worker && (worker.pod.metadata.uid !== pod?.metadata.uid || (isPodFinished(pod) && !worker.outcome()))) {
      kubelet.remove(key);
      this.reconcile(kubelet, key, pod);
    } else if (pod && worker) this.#follow(worker, pod);
    else if (pod && (isBeingDeleted(pod) || isMirrorPod(pod))) this.#delete(pod);
    else if (pod && !isPodFinished(pod)) this.#admit(kubelet, pod);
  }

  #admit(kubelet: Kubelet, pod: Pod): void {
    const { node, pressures, workers } = kubelet;
    const residents = (): Pod[] => [...workers.values()].flatMap((worker) => (worker.outcome() ? [] : worker.pod));
    const isUnchecked = node && !this.#context.view.wasScheduled(pod);
    const refusal = refusalUnder(pressures, pod) ?? (isUnchecked ? refusalOf(pod, node, residents()) : undefined);
    const worker = kubelet.add(pod);
    if (refusal) worker.fail(refusal);
  }

  #follow(worker: PodWorker, pod: Pod): void {
    worker.update(pod);
    if (worker.isAwake) return;
    if (!isBeingDeleted(pod) || worker.running().length > 0) this.#publish(worker, pod);
    else {
      // A Job counts its Pods by how they ended.
      if (controllerOf(pod)?.kind === 'Job') this.#publish(worker, pod);
      this.#delete(pod);
    }
  }

  #mirror(kubelet: Kubelet, worker: PodWorker, mirror: Pod | undefined): void {
    if (!mirror) createMirror(this.#context, kubelet, worker.pod);
    else if (isBeingDeleted(mirror) || localUidOf(mirror) !== worker.pod.metadata.uid) this.#delete(mirror);
    else if (!worker.isAwake) this.#publish(worker, mirror);
  }

  #publish(worker: PodWorker, pod: Pod): void {
    const { client, report } = this.#context;
    for (const event of worker.events.splice(0)) report(pod, { ...event, host: pod.spec.nodeName });
    if (isPodFinished(pod)) return;
    this.#isPublishing = true;
    try {
      client.modifyStatus('pods', pod, (copy) => writeStatus(copy, worker));
    } finally {
      this.#isPublishing = false;
    }
  }

  #delete({ metadata }: Pod): void {
    if (metadata.deletionGracePeriodSeconds !== 0)
      this.#context.client.delete('pods', metadata, { gracePeriodSeconds: 0 });
  }
}

export function podLink(fleet: Fleet): Controller {
  return {
    name: 'kubelet',
    runsIn: 'kube-apiserver',
    start(context): Reconcile {
      const link = new PodLink(context);
      fleet.uplink.podChanged = context.enqueue;
      fleet.uplink.requestToken = (pod, projection): string => requestToken(context.client, pod, projection);
      context.watch('pods', (change) => link.onChange(change));
      const allWorkers = (): PodWorker[] => [...fleet.all()].flatMap(({ workers }) => [...workers.values()]);
      for (const resource of [CLAIMS, ATTACHMENTS, CSI_NODES]) {
        context.watch(resource, () => {
          for (const worker of allWorkers()) if (worker.mountProblems.length > 0) worker.wake();
        });
      }
      for (const resource of ['configmaps', 'secrets'] as const) {
        context.watch(resource, ({ object: { metadata } }) => {
          for (const worker of allWorkers()) {
            if (worker.pod.metadata.namespace === metadata.namespace) worker.onConfigChange(resource, metadata.name);
          }
        });
      }
      return (key) => {
        const pod = context.view.get('pods', refOf(key));
        for (const kubelet of fleet.all()) {
          const own = pod?.spec.nodeName === kubelet.name ? pod : undefined;
          const isConcerned = own || kubelet.workers.has(key);
          if (isConcerned && kubelet.isActive() && kubelet.isHeard()) link.reconcile(kubelet, key, own);
        }
      };
    },
  };
}

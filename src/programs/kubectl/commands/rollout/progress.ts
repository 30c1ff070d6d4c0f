// How far a rollout has come, in kubectl's words.
import type { DaemonSet, Deployment, StatefulSet } from '../../../../kube/api/generated/types.ts';
import { conditionOf } from '../../../../kube/api/objects.ts';
import { REVISION } from '../../../../kube/controllers/deployment/annotations.ts';
import { KubectlError } from '../../errors.ts';
import { isDeployment, type Workload } from './workloads.ts';

export interface Progress {
  message: string;
  done: boolean;
}

const waiting = (what: string): Progress => ({ message: `Waiting for ${what}...`, done: false });
const finished = (message: string): Progress => ({ message, done: true });

function isObserved({ metadata, status }: Workload): boolean {
  return (metadata.generation ?? 0) <= (status.observedGeneration ?? 0);
}

function deploymentProgress(deployment: Deployment, revision: number): Progress {
  const { metadata, spec, status } = deployment;
  const running = Number(metadata.annotations?.[REVISION] ?? 0);
  if (revision > 0 && revision !== running) {
    throw new KubectlError(`desired revision (${revision}) is different from the running revision (${running})`);
  }
  if (!isObserved(deployment)) return waiting('deployment spec update to be observed');
  const subject = `deployment "${metadata.name}"`;
  if (conditionOf(status, 'Progressing')?.reason === 'ProgressDeadlineExceeded') {
    throw new KubectlError(`${subject} exceeded its progress deadline`);
  }
  const { replicas = 0, updatedReplicas: updated = 0, availableReplicas: available = 0 } = status;
  const unfinished = (why: string): Progress => waiting(`${subject} rollout to finish: ${why}`);
  if (updated < (spec.replicas ?? 0))
    return unfinished(`${updated} out of ${spec.replicas} new replicas have been updated`);
  if (replicas > updated) return unfinished(`${replicas - updated} old replicas are pending termination`);
  if (available < updated) return unfinished(`${available} of ${updated} updated replicas are available`);
  return finished(`${subject} successfully rolled out`);
}

function daemonSetProgress(daemonSet: DaemonSet): Progress {
  if (!isObserved(daemonSet)) return waiting('daemon set spec update to be observed');
  const {
    desiredNumberScheduled: wanted,
    updatedNumberScheduled: updated = 0,
    numberAvailable: available = 0,
  } = daemonSet.status;
  const subject = `daemon set "${daemonSet.metadata.name}"`;
  const unfinished = (why: string): Progress => waiting(`${subject} rollout to finish: ${why}`);
  if (updated < wanted) return unfinished(`${updated} out of ${wanted} new pods have been updated`);
  if (available < wanted) return unfinished(`${available} of ${wanted} updated pods are available`);
  return finished(`${subject} successfully rolled out`);
}

function statefulSetProgress(statefulSet: StatefulSet): Progress {
  if (!isObserved(statefulSet)) return waiting('statefulset spec update to be observed');
  const { replicas = 0, updateStrategy } = statefulSet.spec;
  const {
    readyReplicas: ready = 0,
    updatedReplicas: updated = 0,
    currentReplicas = 0,
    currentRevision,
    updateRevision,
  } = statefulSet.status;
  if (ready < replicas) return waiting(`${replicas - ready} pods to be ready`);
  if (updateStrategy?.rollingUpdate) {
    const wanted = replicas - (updateStrategy.rollingUpdate.partition ?? 0);
    if (updated < wanted)
      return waiting(`partitioned roll out to finish: ${updated} out of ${wanted} new pods have been updated`);
    return finished(`partitioned roll out complete: ${updated} new pods have been updated...`);
  }
  if (updateRevision !== currentRevision) {
    return {
      message: `waiting for statefulset rolling update to complete ${updated} pods at revision ${updateRevision}...`,
      done: false,
    };
  }
  return finished(`statefulset rolling update complete ${currentReplicas} pods at revision ${currentRevision}...`);
}

export function progressOf(workload: Workload, revision: number): Progress {
  if (isDeployment(workload)) return deploymentProgress(workload, revision);
  if (workload.spec.updateStrategy?.type !== 'RollingUpdate') {
    throw new KubectlError('rollout status is only available for RollingUpdate strategy type');
  }
  return workload.kind === 'DaemonSet'
    ? daemonSetProgress(workload as DaemonSet)
    : statefulSetProgress(workload as StatefulSet);
}

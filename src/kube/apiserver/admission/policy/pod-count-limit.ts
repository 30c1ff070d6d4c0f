import { LIMITS, LimitExceeded } from '../../../../base/limits.ts';
import type { KubeObject } from '../../../api/objects.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

const SCALABLE = ['deployments.apps', 'replicasets.apps', 'statefulsets.apps', 'replicationcontrollers'];

/** The trainer's own rule: a workload that asks for more Pods than it can hold is refused at once. */
export const podCountLimit: AdmissionPlugin<
  KubeObject & { spec: { replicas?: number; parallelism?: number; completions?: number } }
> = {
  resources: [...SCALABLE, ...SCALABLE.map((resource) => `${resource}/scale`), 'jobs.batch'],
  operations: ['create', 'update'],
  validate({ object: { spec } }): void {
    const { replicas, parallelism = 0, completions = parallelism } = spec;
    if ((replicas ?? completions) > LIMITS.pods) throw new Denial(new LimitExceeded(`${LIMITS.pods} Pods`).message);
    if (parallelism > 0 && completions / parallelism > LIMITS.jobRounds)
      throw new Denial(new LimitExceeded(`${LIMITS.jobRounds} Pods of a Job that run one after another`).message);
  },
};

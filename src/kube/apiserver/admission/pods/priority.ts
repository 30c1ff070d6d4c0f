import type { Pod, PodSpec, PriorityClass } from '../../../api/generated/types.ts';
import type { ClusterView } from '../../../api/view.ts';
import { type AdmissionPlugin, Denial } from '../../call.ts';

function resolvePriority(spec: PodSpec, view: ClusterView): void {
  const name = spec.priorityClassName;
  const classes = view.list('priorityclasses.scheduling.k8s.io');
  const found = classes.find(({ metadata, globalDefault }) => (name ? metadata.name === name : globalDefault));
  if (name && !found) throw new Denial(`no PriorityClass with name ${name} was found`);
  const { value = 0, preemptionPolicy = 'PreemptLowerPriority' } = found ?? {};
  if (spec.priority !== undefined && spec.priority !== value) {
    throw new Denial(
      `the integer value of priority (${spec.priority}) must not be provided in pod spec; priority admission controller computed ${value} from the given PriorityClass name`,
    );
  }
  if (spec.preemptionPolicy !== undefined && spec.preemptionPolicy !== preemptionPolicy) {
    throw new Denial(
      `the string value of PreemptionPolicy (${spec.preemptionPolicy}) must not be provided in pod spec; priority admission controller computed ${preemptionPolicy} from the given PriorityClass name`,
    );
  }
  if (found) spec.priorityClassName = found.metadata.name;
  spec.priority = value;
  spec.preemptionPolicy = preemptionPolicy;
}

export const priority: AdmissionPlugin<Pod> = {
  resources: ['pods'],
  operations: ['create', 'update'],
  mutate({ object: { spec }, old, call }): void {
    if (old) {
      spec.priority ??= old.spec.priority;
      spec.preemptionPolicy ??= old.spec.preemptionPolicy;
    } else {
      resolvePriority(spec, call.store);
    }
  },
};

export const singleDefaultPriority: AdmissionPlugin<PriorityClass> = {
  resources: ['priorityclasses.scheduling.k8s.io'],
  operations: ['create', 'update'],
  validate({ object, operation, call }): void {
    const existing = call.store.list('priorityclasses.scheduling.k8s.io').find((other) => other.globalDefault);
    if (!object.globalDefault || !existing) return;
    if (operation === 'update' && existing.metadata.name === object.metadata.name) return;
    throw new Denial(
      `PriorityClass ${existing.metadata.name} is already marked as default. Only one default can exist`,
    );
  },
};

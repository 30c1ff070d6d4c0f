import type {
  ControllerRevision,
  CronJob,
  DaemonSet,
  Deployment,
  Job,
  LabelSelector,
  PodDisruptionBudget,
  PodTemplate,
  PodTemplateSpec,
  ReplicaSet,
  ReplicationController,
  Scale,
  StatefulSet,
} from '../../../../kube/api/generated/types.ts';
import { controllerOf, hasCondition, isBeingDeleted } from '../../../../kube/api/objects.ts';
import { qualifiedKind } from '../printer.ts';
import { AGE, ageOf, type Column, column, labelsText, NAME, NONE, selectorText, UNSET, wide } from './column.ts';

function containersOf(template: PodTemplateSpec | undefined, field: 'name' | 'image'): string {
  return (template?.spec?.containers ?? []).map((container) => container[field]).join(',');
}

const TEMPLATE: Column<{ spec: { template?: PodTemplateSpec } }>[] = [
  wide('CONTAINERS', ({ spec }) => containersOf(spec.template, 'name')),
  wide('IMAGES', ({ spec }) => containersOf(spec.template, 'image')),
];
const SELECTOR = wide<{ spec: { selector?: LabelSelector } }>('SELECTOR', ({ spec }) => selectorText(spec.selector));
const READY = column<Deployment | StatefulSet>(
  'READY',
  ({ spec, status }) => `${status.readyReplicas ?? 0}/${spec.replicas ?? 0}`,
);
const REPLICAS: Column<ReplicaSet | ReplicationController>[] = [
  column('DESIRED', ({ spec }) => spec.replicas ?? 0),
  column('CURRENT', ({ status }) => status.replicas ?? 0),
  column('READY', ({ status }) => status.readyReplicas ?? 0),
];

export const deploymentColumns: Column<Deployment>[] = [
  NAME,
  READY,
  column('UP-TO-DATE', ({ status }) => status.updatedReplicas ?? 0),
  column('AVAILABLE', ({ status }) => status.availableReplicas ?? 0),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

export const replicaSetColumns: Column<ReplicaSet>[] = [NAME, ...REPLICAS, AGE, ...TEMPLATE, SELECTOR];

export const replicationControllerColumns: Column<ReplicationController>[] = [
  NAME,
  ...REPLICAS,
  AGE,
  ...TEMPLATE,
  wide('SELECTOR', ({ spec }) => labelsText(spec.selector)),
];

export const statefulSetColumns: Column<StatefulSet>[] = [NAME, READY, AGE, ...TEMPLATE];

export const daemonSetColumns: Column<DaemonSet>[] = [
  NAME,
  column('DESIRED', ({ status }) => status.desiredNumberScheduled ?? 0),
  column('CURRENT', ({ status }) => status.currentNumberScheduled ?? 0),
  column('READY', ({ status }) => status.numberReady ?? 0),
  column('UP-TO-DATE', ({ status }) => status.updatedNumberScheduled ?? 0),
  column('AVAILABLE', ({ status }) => status.numberAvailable ?? 0),
  column('NODE SELECTOR', ({ spec }) => labelsText(spec.template.spec?.nodeSelector)),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

function jobStatusText(job: Job): string {
  const holds = (type: string): boolean => hasCondition(job.status, type);
  const outcome = ['Complete', 'Failed'].find(holds);
  if (outcome) return outcome;
  if (isBeingDeleted(job)) return 'Terminating';
  return ['Suspended', 'FailureTarget', 'SuccessCriteriaMet'].find(holds) ?? 'Running';
}

function completionsText({ spec: { completions, parallelism = 0 }, status }: Job): string {
  const wanted = completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1);
  return `${status.succeeded ?? 0}/${wanted}`;
}

export const jobColumns: Column<Job>[] = [
  NAME,
  column('STATUS', jobStatusText),
  column('COMPLETIONS', completionsText),
  column('DURATION', ({ status: { startTime, completionTime } }, now) =>
    startTime ? ageOf(startTime, completionTime ? Date.parse(completionTime) : now) : '',
  ),
  AGE,
  ...TEMPLATE,
  SELECTOR,
];

/** `True`, `False` or `<unset>`. */
export function optionalBoolean(value: boolean | undefined): string {
  if (value === undefined) return UNSET;
  return value ? 'True' : 'False';
}

export const cronJobColumns: Column<CronJob>[] = [
  NAME,
  column('SCHEDULE', ({ spec }) => spec.schedule),
  column('TIMEZONE', ({ spec }) => spec.timeZone ?? NONE),
  column('SUSPEND', ({ spec }) => optionalBoolean(spec.suspend)),
  column('ACTIVE', ({ status }) => status.active?.length ?? 0),
  column('LAST SCHEDULE', ({ status }, now) => (status.lastScheduleTime ? ageOf(status.lastScheduleTime, now) : NONE)),
  AGE,
  wide('CONTAINERS', ({ spec }) => containersOf(spec.jobTemplate.spec?.template, 'name')),
  wide('IMAGES', ({ spec }) => containersOf(spec.jobTemplate.spec?.template, 'image')),
  wide('SELECTOR', ({ spec }) => selectorText(spec.jobTemplate.spec?.selector)),
];

export const podTemplateColumns: Column<PodTemplate>[] = [
  NAME,
  column('CONTAINERS', ({ template }) => containersOf(template, 'name')),
  column('IMAGES', ({ template }) => containersOf(template, 'image')),
  column('POD LABELS', ({ template }) => labelsText(template?.metadata?.labels)),
];

export const controllerRevisionColumns: Column<ControllerRevision>[] = [
  NAME,
  column('CONTROLLER', (revision) => {
    const owner = controllerOf(revision);
    return owner ? `${qualifiedKind(owner)}/${owner.name}` : NONE;
  }),
  column('REVISION', ({ revision }) => revision),
  AGE,
];

export const disruptionBudgetColumns: Column<PodDisruptionBudget>[] = [
  NAME,
  column('MIN AVAILABLE', ({ spec }) => spec.minAvailable ?? 'N/A'),
  column('MAX UNAVAILABLE', ({ spec }) => spec.maxUnavailable ?? 'N/A'),
  column('ALLOWED DISRUPTIONS', ({ status }) => status.disruptionsAllowed ?? 0),
  AGE,
];

export const scaleColumns: Column<Scale>[] = [
  NAME,
  column('DESIRED', ({ spec }) => spec.replicas ?? 0),
  column('AVAILABLE', ({ status }) => status.replicas),
  AGE,
];

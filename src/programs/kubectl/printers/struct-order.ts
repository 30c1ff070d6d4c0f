// Objects that kubectl builds itself are Go structs, whose JSON keeps the order in which the fields are declared.
import { type FieldOrder, sortedEntries } from '../../../base/go-format.ts';
import { getKey } from '../../../base/json.ts';

const POD_SPEC =
  'volumes initContainers containers ephemeralContainers restartPolicy terminationGracePeriodSeconds ' +
  'activeDeadlineSeconds dnsPolicy nodeSelector serviceAccountName serviceAccount automountServiceAccountToken ' +
  'nodeName hostNetwork hostPID hostIPC securityContext imagePullSecrets hostname subdomain affinity schedulerName ' +
  'tolerations hostAliases priorityClassName priority dnsConfig enableServiceLinks preemptionPolicy';
const JOB_SPEC =
  'parallelism completions activeDeadlineSeconds backoffLimit selector manualSelector template ' +
  'ttlSecondsAfterFinished completionMode suspend podReplacementPolicy';
const CONTAINER =
  'name image command args workingDir ports envFrom env resources restartPolicy volumeMounts livenessProbe ' +
  'readinessProbe startupProbe lifecycle terminationMessagePath terminationMessagePolicy imagePullPolicy ' +
  'securityContext stdin stdinOnce tty';

/** By the kind and field, else the two innermost fields, else the innermost. All other objects are sorted. */
const FIELD_ORDERS: Record<string, string> = {
  '':
    'kind apiVersion metadata spec status immutable data binaryData stringData type rules aggregationRule subjects ' +
    'roleRef value globalDefault description preemptionPolicy secrets imagePullSecrets',
  metadata:
    'name generateName namespace uid resourceVersion generation creationTimestamp deletionTimestamp ' +
    'deletionGracePeriodSeconds labels annotations ownerReferences finalizers managedFields',
  ownerReferences: 'apiVersion kind name uid controller blockOwnerDeletion',
  'Pod.spec': POD_SPEC,
  'template.spec': POD_SPEC,
  containers: CONTAINER,
  initContainers: CONTAINER,
  ports: 'name hostPort containerPort protocol appProtocol port targetPort nodePort',
  env: 'name value valueFrom',
  volumes: 'name',
  volumeMounts: 'name readOnly mountPath subPath',
  tolerations: 'key operator value effect tolerationSeconds',
  conditions: 'type status lastProbeTime lastUpdateTime lastTransitionTime reason message',
  'Deployment.spec': 'replicas selector template strategy minReadySeconds revisionHistoryLimit paused',
  strategy: 'type rollingUpdate',
  rollingUpdate: 'maxUnavailable maxSurge',
  'Job.spec': JOB_SPEC,
  'jobTemplate.spec': JOB_SPEC,
  'CronJob.spec': 'schedule timeZone startingDeadlineSeconds concurrencyPolicy suspend jobTemplate',
  'Service.spec':
    'ports selector clusterIP clusterIPs type externalIPs sessionAffinity loadBalancerIP externalName ' +
    'externalTrafficPolicy ipFamilies ipFamilyPolicy allocateLoadBalancerNodePorts internalTrafficPolicy',
  'Ingress.spec': 'ingressClassName defaultBackend tls rules',
  paths: 'path pathType backend',
  rules: 'verbs apiGroups resources resourceNames nonResourceURLs',
  subjects: 'kind apiGroup name namespace',
  'PodDisruptionBudget.spec': 'minAvailable selector maxUnavailable',
  'PodDisruptionBudget.status': 'disruptionsAllowed currentHealthy desiredHealthy expectedPods',
  'HorizontalPodAutoscaler.spec': 'scaleTargetRef minReplicas maxReplicas metrics',
  'HorizontalPodAutoscaler.status': 'currentReplicas desiredReplicas currentMetrics',
  scaleTargetRef: 'kind name apiVersion',
  metrics: 'type',
  target: 'type',
};

export function structOrder(kind: string): FieldOrder {
  return (object, path) => {
    const field = path.at(-1) ?? '';
    const declared = getKey(FIELD_ORDERS, `${path.at(-2) ?? kind}.${field}`) ?? getKey(FIELD_ORDERS, field);
    const names = declared?.split(' ') ?? [];
    const rank = (name: string): number => (names.includes(name) ? names.indexOf(name) : names.length);
    return sortedEntries(object).sort(([a], [b]) => rank(a) - rank(b));
  };
}

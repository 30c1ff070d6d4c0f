import { BACKUP_OPERATOR_IMAGE } from '../../../../kube/controllers/backup-operator.ts';
import type { ChartFiles } from '../../chart/chart.ts';
import { chartFiles, IMAGE, objectHead, POD_TEMPLATE } from './common.ts';

const VALUES = `image:
  repository: ${BACKUP_OPERATOR_IMAGE}
  tag: ""

crds:
  # Turn this off where the BackupPlan definition is managed elsewhere.
  install: true

rbac:
  create: true
`;

const DEFINITION = `{{- if .Values.crds.install }}
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: backupplans.backup.example.com
  annotations:
    helm.sh/resource-policy: keep
spec:
  group: backup.example.com
  scope: Namespaced
  names: {kind: BackupPlan, plural: backupplans, singular: backupplan, shortNames: [bp]}
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      additionalPrinterColumns:
        - {name: Schedule, type: string, jsonPath: .spec.schedule}
        - {name: Target, type: string, jsonPath: .spec.target}
        - {name: Phase, type: string, jsonPath: .status.phase}
        - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
      schema:
        openAPIV3Schema:
          type: object
          description: A backup that is taken again and again. The operator runs it as a CronJob.
          required: [spec]
          properties:
            spec:
              type: object
              description: What to back up, and when.
              required: [schedule, target]
              properties:
                schedule: {type: string, description: A cron expression that says when to run.}
                target: {type: string, description: The name of what is backed up.}
                keep: {type: integer, minimum: 1, maximum: 30, default: 3, description: How many backups to keep.}
                paused: {type: boolean, default: false, description: Takes no new backups while it is true.}
            status:
              type: object
              description: What the operator last did.
              properties:
                phase: {type: string, description: Scheduled or Paused; Failed where the CronJob was refused.}
                message: {type: string, description: Why it failed.}
{{- end }}
`;

const ACCESS = `${objectHead('v1', 'ServiceAccount')}
{{- if .Values.rbac.create }}
---
${objectHead('rbac.authorization.k8s.io/v1', 'ClusterRole')}
rules:
  - apiGroups: [backup.example.com]
    resources: [backupplans, backupplans/status]
    verbs: [get, list, watch, update, patch]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [get, list, watch, create, update, patch]
---
${objectHead('rbac.authorization.k8s.io/v1', 'ClusterRoleBinding')}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ include "CHART.fullname" . }}
subjects:
  - kind: ServiceAccount
    name: {{ include "CHART.fullname" . }}
    namespace: {{ .Release.Namespace }}
{{- end }}
`;

const DEPLOYMENT = `${objectHead('apps/v1', 'Deployment')}
spec:
  replicas: 1
${POD_TEMPLATE}
      serviceAccountName: {{ include "CHART.fullname" . }}
      containers:
        - name: operator
          image: ${IMAGE}
`;

export function backupOperatorChart(version: string, appVersion: string): ChartFiles {
  return chartFiles(
    { name: 'backup-operator', version, appVersion, description: 'Runs each BackupPlan as a CronJob' },
    {
      'values.yaml': VALUES,
      'templates/crd.yaml': DEFINITION,
      'templates/rbac.yaml': ACCESS,
      'templates/deployment.yaml': DEPLOYMENT,
      'templates/NOTES.txt':
        'Create a BackupPlan to schedule a backup. `kubectl explain backupplan.spec` lists its fields.\n',
    },
  );
}

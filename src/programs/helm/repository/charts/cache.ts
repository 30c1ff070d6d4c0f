import type { ChartFiles } from '../../chart/chart.ts';
import { chartFiles, IMAGE, objectHead, POD_TEMPLATE, SERVICE } from './common.ts';

const VALUES = `replicaCount: 1

image:
  repository: redis
  tag: ""

service:
  type: ClusterIP
  port: 6379

auth:
  enabled: false
  # Needed where auth is enabled.
  password: ""

maxMemory: 64mb
`;

const STATEFUL_SET = `${objectHead('apps/v1', 'StatefulSet')}
spec:
  serviceName: {{ include "CHART.fullname" . }}
  replicas: {{ .Values.replicaCount }}
${POD_TEMPLATE}
      containers:
        - name: redis
          image: ${IMAGE}
          args: [--maxmemory, {{ .Values.maxMemory | quote }}]
          ports:
            - name: main
              containerPort: 6379
          {{- if .Values.auth.enabled }}
          envFrom:
            - secretRef:
                name: {{ include "CHART.fullname" . }}
          {{- end }}
`;

const SECRET = `{{- if .Values.auth.enabled }}
${objectHead('v1', 'Secret')}
data:
  REDIS_PASSWORD: {{ required "auth.password must be set where auth.enabled is true" .Values.auth.password | toString | b64enc }}
{{- end }}
`;

export function cacheChart(version: string, appVersion: string): ChartFiles {
  return chartFiles(
    { name: 'cache', version, appVersion, description: 'A Redis cache as a StatefulSet' },
    {
      'values.yaml': VALUES,
      'templates/statefulset.yaml': STATEFUL_SET,
      'templates/service.yaml': SERVICE,
      'templates/secret.yaml': SECRET,
    },
  );
}

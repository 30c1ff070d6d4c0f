import type { ChartFiles } from '../../chart/chart.ts';
import { chartFiles, IMAGE, objectHead, POD_TEMPLATE, SERVICE, SITE_NOTES } from './common.ts';

const VALUES = `replicaCount: 1
fullnameOverride: ""

image:
  repository: nginx
  # The chart's appVersion where it is empty.
  tag: ""

service:
  type: ClusterIP
  port: 80
  # Only for the type NodePort.
  nodePort: null

ingress:
  enabled: false
  className: ""
  host: www.example.com

resources: {}
nodeSelector: {}
tolerations: []
`;

const DEPLOYMENT = `${objectHead('apps/v1', 'Deployment')}
spec:
  replicas: {{ .Values.replicaCount }}
${POD_TEMPLATE}
      containers:
        - name: {{ .Chart.Name }}
          image: ${IMAGE}
          ports:
            - name: main
              containerPort: 80
          {{- with .Values.resources }}
          resources:
            {{- toYaml . | nindent 12 }}
          {{- end }}
      {{- with .Values.nodeSelector }}
      nodeSelector:
        {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- with .Values.tolerations }}
      tolerations:
        {{- toYaml . | nindent 8 }}
      {{- end }}
`;

const INGRESS = `{{- if .Values.ingress.enabled }}
${objectHead('networking.k8s.io/v1', 'Ingress')}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ . }}
  {{- end }}
  rules:
    - host: {{ .Values.ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "CHART.fullname" . }}
                port:
                  number: {{ .Values.service.port }}
{{- end }}
`;

export function webChart(version: string, appVersion: string): ChartFiles {
  return chartFiles(
    { name: 'webapp', version, appVersion, description: 'A web server behind a Service' },
    {
      'values.yaml': VALUES,
      'templates/deployment.yaml': DEPLOYMENT,
      'templates/service.yaml': SERVICE,
      'templates/ingress.yaml': INGRESS,
      'templates/NOTES.txt': SITE_NOTES,
    },
  );
}

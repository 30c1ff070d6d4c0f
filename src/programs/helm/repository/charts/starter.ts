// What `helm create` writes: the usual file names and value keys, so that what is learnt on it carries over.
import type { ChartFiles } from '../../chart/chart.ts';
import { chartFiles, IMAGE, objectHead, SITE_NOTES } from './common.ts';

const VALUES = `replicaCount: 1

image:
  repository: nginx
  pullPolicy: IfNotPresent
  # The chart's appVersion where it is empty.
  tag: ""
imagePullSecrets: []

# In place of the chart's name, and of the whole name of each object.
nameOverride: ""
fullnameOverride: ""

serviceAccount:
  create: true
  automount: true
  annotations: {}
  name: ""

podAnnotations: {}
podLabels: {}
podSecurityContext: {}
securityContext: {}

service:
  type: ClusterIP
  port: 80

ingress:
  enabled: false
  className: ""
  annotations: {}
  hosts:
    - host: www.example.com
      paths:
        - {path: /, pathType: ImplementationSpecific}
  tls: []

# Needs the Gateway API. Each rule gets the Service as its backend.
httpRoute:
  enabled: false
  annotations: {}
  parentRefs:
    - name: gateway
  hostnames: [www.example.com]
  rules:
    - matches:
        - path: {type: PathPrefix, value: /}

resources: {}
livenessProbe:
  httpGet: {path: /, port: http}
readinessProbe:
  httpGet: {path: /, port: http}

autoscaling:
  enabled: false
  minReplicas: 1
  maxReplicas: 100
  targetCPUUtilizationPercentage: 80

volumes: []
volumeMounts: []
nodeSelector: {}
tolerations: []
affinity: {}
`;

const HELPERS = `{{- define "CHART.name" -}}
{{ .Values.nameOverride | default .Chart.Name }}
{{- end }}

{{- define "CHART.fullname" -}}
{{- $short := include "CHART.name" . -}}
{{- $joined := contains $short .Release.Name | ternary .Release.Name (print .Release.Name "-" $short) -}}
{{ .Values.fullnameOverride | default $joined | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "CHART.serviceAccountName" -}}
{{- $account := .Values.serviceAccount -}}
{{ $account.name | default ($account.create | ternary (include "CHART.fullname" .) "default") }}
{{- end }}

{{- define "CHART.selectorLabels" -}}
app.kubernetes.io/name: {{ include "CHART.name" . }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "CHART.labels" -}}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version | replace "+" "_" }}
{{ include "CHART.selectorLabels" . }}
app.kubernetes.io/version: "{{ .Chart.AppVersion }}"
app.kubernetes.io/managed-by: Helm
{{- end }}

{{- define "CHART.metadata" -}}
name: {{ include "CHART.fullname" . }}
labels:
  {{- include "CHART.labels" . | nindent 2 }}
{{- end }}
`;

/** A field that holds a value as it is, and is left out where that is empty. */
function optional(indent: number, field: string, value = field): string {
  const lines = [`{{- with .Values.${value} }}`, `${field}: {{- toYaml . | nindent ${indent + 2} }}`, '{{- end }}'];
  return lines.map((line) => ' '.repeat(indent) + line).join('\n');
}

const DEPLOYMENT = `${objectHead('apps/v1', 'Deployment')}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  selector:
    matchLabels: {{- include "CHART.selectorLabels" . | nindent 6 }}
  template:
    metadata:
${optional(6, 'annotations', 'podAnnotations')}
      labels: {{- include "CHART.labels" . | nindent 8 }}
        {{- range $key, $value := .Values.podLabels }}
        {{ $key }}: {{ toYaml $value }}
        {{- end }}
    spec:
${optional(6, 'imagePullSecrets')}
      serviceAccountName: {{ include "CHART.serviceAccountName" . }}
${optional(6, 'securityContext', 'podSecurityContext')}
      containers:
        - name: {{ .Chart.Name }}
${optional(10, 'securityContext')}
          image: ${IMAGE}
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          ports:
            - name: http
              containerPort: {{ .Values.service.port }}
              protocol: TCP
${['livenessProbe', 'readinessProbe', 'resources', 'volumeMounts'].map((field) => optional(10, field)).join('\n')}
${['volumes', 'nodeSelector', 'affinity', 'tolerations'].map((field) => optional(6, field)).join('\n')}
`;

const SERVICE = `${objectHead('v1', 'Service')}
spec:
  type: {{ .Values.service.type }}
  ports:
    - port: {{ .Values.service.port }}
      targetPort: http
      protocol: TCP
      name: http
  selector: {{- include "CHART.selectorLabels" . | nindent 4 }}
`;

const ACCOUNT = `{{- if .Values.serviceAccount.create }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "CHART.serviceAccountName" . }}
  labels: {{- include "CHART.labels" . | nindent 4 }}
${optional(2, 'annotations', 'serviceAccount.annotations')}
automountServiceAccountToken: {{ .Values.serviceAccount.automount }}
{{- end }}
`;

const INGRESS = `{{- if .Values.ingress.enabled }}
${objectHead('networking.k8s.io/v1', 'Ingress')}
${optional(2, 'annotations', 'ingress.annotations')}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ . }}
  {{- end }}
${optional(2, 'tls', 'ingress.tls')}
  rules:
    {{- range $site := .Values.ingress.hosts }}
    - host: "{{ $site.host }}"
      http:
        paths:
          {{- range $route := $site.paths }}
          - path: {{ $route.path }}
            pathType: {{ $route.pathType }}
            backend:
              service:
                name: {{ include "CHART.fullname" $ }}
                port:
                  number: {{ $.Values.service.port }}
          {{- end }}
    {{- end }}
{{- end }}
`;

const ROUTE = `{{- if .Values.httpRoute.enabled }}
{{- $backend := dict "name" (include "CHART.fullname" .) "port" .Values.service.port }}
${objectHead('gateway.networking.k8s.io/v1', 'HTTPRoute')}
${optional(2, 'annotations', 'httpRoute.annotations')}
spec:
${optional(2, 'parentRefs', 'httpRoute.parentRefs')}
${optional(2, 'hostnames', 'httpRoute.hostnames')}
  rules:
    {{- range $rule := .Values.httpRoute.rules }}
    {{- set $rule "backendRefs" (list $backend) | list | toYaml | nindent 4 }}
    {{- end }}
{{- end }}
`;

const AUTOSCALER = `{{- if .Values.autoscaling.enabled }}
{{- $scaling := .Values.autoscaling }}
${objectHead('autoscaling/v2', 'HorizontalPodAutoscaler')}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "CHART.fullname" . }}
  minReplicas: {{ $scaling.minReplicas }}
  maxReplicas: {{ $scaling.maxReplicas }}
  metrics:
    {{- range $resource, $target := dict "cpu" $scaling.targetCPUUtilizationPercentage "memory" $scaling.targetMemoryUtilizationPercentage }}
    {{- if $target }}
    - type: Resource
      resource:
        name: {{ $resource }}
        target:
          type: Utilization
          averageUtilization: {{ $target }}
    {{- end }}
    {{- end }}
{{- end }}
`;

const TEST = `{{- $service := include "CHART.fullname" . }}
apiVersion: v1
kind: Pod
metadata:
  name: "{{ $service }}-test-connection"
  annotations:
    helm.sh/hook: test
spec:
  restartPolicy: Never
  containers:
    - name: fetch
      image: busybox
      command: [wget, -qO-, "{{ $service }}:{{ .Values.service.port }}"]
`;

export function starterChart(name: string): ChartFiles {
  return chartFiles(
    { name, version: '0.1.0', appVersion: '1.16.0', description: 'A web server behind a Service' },
    {
      '.helmignore': '# Files that are no part of the chart.\n.git/\n*.bak\n*.swp\n*~\n',
      'values.yaml': VALUES,
      'templates/_helpers.tpl': HELPERS,
      'templates/deployment.yaml': DEPLOYMENT,
      'templates/hpa.yaml': AUTOSCALER,
      'templates/httproute.yaml': ROUTE,
      'templates/ingress.yaml': INGRESS,
      'templates/service.yaml': SERVICE,
      'templates/serviceaccount.yaml': ACCOUNT,
      'templates/tests/test-connection.yaml': TEST,
      'templates/NOTES.txt': SITE_NOTES,
    },
  );
}

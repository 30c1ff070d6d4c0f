import type { ChartFiles } from '../../chart/chart.ts';

interface Identity {
  name: string;
  version: string;
  appVersion: string;
  description: string;
}

const HELPERS = `{{- define "CHART.fullname" -}}
{{- if .Values.fullnameOverride -}}
{{ .Values.fullnameOverride }}
{{- else if contains .Chart.Name .Release.Name -}}
{{ .Release.Name }}
{{- else -}}
{{ printf "%s-%s" .Release.Name .Chart.Name | trunc 63 | trimSuffix "-" }}
{{- end -}}
{{- end }}

{{- define "CHART.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name }}
{{- end }}

{{- define "CHART.metadata" -}}
name: {{ include "CHART.fullname" . }}
labels:
  {{- include "CHART.selector" . | nindent 2 }}
  helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end }}
`;

/** The start of a workload's spec, down to its Pod's `spec:`. */
export const POD_TEMPLATE = `  selector:
    matchLabels:
      {{- include "CHART.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "CHART.selector" . | nindent 8 }}
    spec:`;

export const IMAGE = '"{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"';

export function objectHead(apiVersion: string, kind: string): string {
  return `apiVersion: ${apiVersion}
kind: ${kind}
metadata:
  {{- include "CHART.metadata" . | nindent 2 }}`;
}

export const SERVICE = `${objectHead('v1', 'Service')}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "CHART.selector" . | nindent 4 }}
  ports:
    - port: {{ .Values.service.port }}
      targetPort: main
      {{- with .Values.service.nodePort }}
      nodePort: {{ . }}
      {{- end }}
`;

export const SITE_NOTES = `Inside the cluster, the site answers at http://{{ include "CHART.fullname" . }}.{{ .Release.Namespace }}:{{ .Values.service.port }}
`;

/** In the files, `CHART.` stands for the chart's name as the prefix of a helper. */
export function chartFiles(
  { name, version, appVersion, description }: Identity,
  files: Record<string, string>,
): ChartFiles {
  const all = {
    'Chart.yaml': `apiVersion: v2\nname: ${name}\ndescription: ${description}\ntype: application\nversion: ${version}\nappVersion: "${appVersion}"\n`,
    'templates/_helpers.tpl': HELPERS,
    ...files,
  };
  return new Map(Object.entries(all).map(([path, text]) => [path, text.replaceAll('CHART.', `${name}.`)]));
}

{{- if .Values.monitoring.enabled }}
{{- $labels := merge (include "holdfast.labels" . | fromYaml) (.Values.monitoring.labels | default dict) }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: holdfast
  namespace: {{ .Release.Namespace | quote }}
  labels:
    {{- toYaml $labels | nindent 4 }}
spec:
  selector:
    matchLabels:
      {{- include "holdfast.labels" . | nindent 6 }}
  endpoints:
    - port: management
      path: /metrics
      interval: 30s
{{- end }}

{{- if .Values.monitoring.enabled }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: holdfast-dashboard
  {{- include "holdfast.namespaced" . | nindent 2 }}
    grafana_dashboard: "1"
data:
  holdfast.json: |
    {{- .Files.Get "dashboard.json" | trim | nindent 4 }}
{{- end }}

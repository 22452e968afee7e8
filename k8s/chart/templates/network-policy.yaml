{{- if (.Values.networkPolicy).enabled }}
{{- if not .Values.networkPolicy.egress }}
{{- fail "networkPolicy.egress is empty, so no pod could reach the API server: upgrade with --reset-then-reuse-values" }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: holdfast
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "holdfast.labels" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: {{ .Values.ports.https }}, protocol: TCP}]
      {{- with .Values.networkPolicy.webhookFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
    - ports: [{port: {{ .Values.ports.management }}, protocol: TCP}]
      {{- with .Values.networkPolicy.metricsFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
  egress:
    {{- toYaml .Values.networkPolicy.egress | nindent 4 }}
{{- end }}

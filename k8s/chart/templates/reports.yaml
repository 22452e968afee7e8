{{- if (.Values.reports).enabled }}
# An account of its own, so that the webhook gains no right from the reports.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: holdfast-reports
  {{- include "holdfast.namespaced" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: holdfast-reports
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
rules:
  # A server-side apply. The garbage collector deletes a report with its object.
  - apiGroups: [wgpolicyk8s.io]
    resources: [policyreports]
    verbs: [create, patch]
{{- range $binding, $role := dict "holdfast-reports" "holdfast-reports" "holdfast-reports-audit" "holdfast-audit" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: {{ $binding }}
  labels:
    {{- include "holdfast.labels" $ | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ $role }}
subjects:
  - kind: ServiceAccount
    name: holdfast-reports
    namespace: {{ $.Release.Namespace | quote }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: holdfast-reports
  {{- include "holdfast.namespaced" . | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: holdfast-overrides
subjects:
  - kind: ServiceAccount
    name: holdfast-reports
    namespace: {{ .Release.Namespace | quote }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: holdfast-reports
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  schedule: {{ .Values.reports.schedule | default "17 * * * *" | quote }}
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 1
      activeDeadlineSeconds: 1800
      template:
        metadata:
          labels:
            # Not the webhook's name, by which its Service and its disruption budget select.
            {{- merge (dict "app.kubernetes.io/name" "holdfast-reports") (.Values.podLabels | default dict) | toYaml | nindent 12 }}
        spec:
          serviceAccountName: holdfast-reports
          restartPolicy: Never
          enableServiceLinks: false
          {{- range $key := list "imagePullSecrets" "nodeSelector" "tolerations" }}
          {{- with index $.Values $key }}
          {{ $key }}:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          {{- end }}
          {{- with .Values.podSecurityContext }}
          securityContext:
            {{- toYaml . | nindent 12 }}
          {{- end }}
          containers:
            - name: holdfast
              image: {{ include "holdfast.image" .Values.image | quote }}
              {{- with .Values.image.pullPolicy }}
              imagePullPolicy: {{ toJson . }}
              {{- end }}
              args:
                - audit
                - --publish
                - --policy=/etc/holdfast/policy/policy.yaml
                - --holdfast-namespace={{ .Release.Namespace }}
              {{- with .Values.resources }}
              # The image gives every command the same heap.
              resources:
                {{- toYaml . | nindent 16 }}
              {{- end }}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: policy
                  mountPath: /etc/holdfast/policy
                  readOnly: true
                - name: tmp
                  mountPath: /tmp
          volumes:
            - name: policy
              configMap:
                name: holdfast-policy
            - name: tmp
              emptyDir:
                sizeLimit: 64Mi
{{- end }}

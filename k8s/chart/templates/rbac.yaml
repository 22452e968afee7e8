apiVersion: v1
kind: ServiceAccount
metadata:
  name: holdfast
  {{- include "holdfast.namespaced" . | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: holdfast
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
rules:
  # What the rules read.
  {{- range concat (.Files.Get "declared.yaml" | fromYaml).reads (include "holdfast.custom" . | fromJson).reads }}
  - apiGroups: [{{ quote .group }}]
    resources: [{{ .resource }}]
    {{- with .name }}
    resourceNames: [{{ . }}]
    {{- end }}
    verbs: [{{ join ", " .verbs }}]
  {{- end }}
  # To report the custom rules that no entry serves.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [holdfast, holdfast-deletes]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: holdfast
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: holdfast
subjects:
  - kind: ServiceAccount
    name: holdfast
    namespace: {{ .Release.Namespace | quote }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: holdfast-overrides
  {{- include "holdfast.namespaced" . | nindent 2 }}
rules:
  # Overrides have names of their makers' choosing, so no resourceNames can narrow this.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: holdfast-overrides
  {{- include "holdfast.namespaced" . | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: holdfast-overrides
subjects:
  - kind: ServiceAccount
    name: holdfast
    namespace: {{ .Release.Namespace | quote }}

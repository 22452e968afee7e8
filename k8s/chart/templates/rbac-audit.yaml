{{- if (.Values.reports).enabled }}
# What holdfast audit reads. It can be applied by itself, and bound to a person or to a CI job.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: holdfast-audit
  labels:
    {{- include "holdfast.labels" . | nindent 4 }}
rules:
  {{- range concat (.Files.Get "declared.yaml" | fromYaml).reads (include "holdfast.custom" . | fromJson).audited }}
  - apiGroups: [{{ quote .group }}]
    resources: [{{ .resource }}]
    {{- with .name }}
    resourceNames: [{{ . }}]
    {{- end }}
    verbs: [{{ join ", " .verbs }}]
  {{- end }}
  - apiGroups: [""]
    resources: [namespaces, persistentvolumes]
    verbs: [get, list]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, list]
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    verbs: [get]
  - apiGroups: [kustomize.toolkit.fluxcd.io]
    resources: [kustomizations]
    verbs: [list]
  - apiGroups: [helm.toolkit.fluxcd.io]
    resources: [helmreleases]
    verbs: [list]
{{- end }}

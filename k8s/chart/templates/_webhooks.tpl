{{/* A webhook configuration's metadata, after its name. */}}
{{- define "holdfast.configurationMetadata" -}}
{{- $annotations := deepCopy (.Values.configurationAnnotations | default dict) -}}
{{- if include "holdfast.usesCertManager" . -}}
{{- $_ := set $annotations "cert-manager.io/inject-ca-from" (printf "%s/holdfast" .Release.Namespace) -}}
{{- end -}}
labels:
  {{- include "holdfast.labels" . | nindent 2 }}
{{- with $annotations }}
annotations:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/*
Takes the root context and a configuration: "mutate", "validate" or "deletes". Gives its entries of declared.yaml, and
those of the policy's custom rules and of customKinds.
*/}}
{{- define "holdfast.entries" -}}
{{- $root := first . }}
{{- $route := last . }}
{{- $declared := $root.Files.Get "declared.yaml" | fromYaml }}
{{- /* "helm upgrade --reuse-values" leaves a value unset that the old chart did not have. */}}
{{- $withoutSecrets := eq (toString $root.Values.guardSecrets) "false" }}
{{- range $declared.entries }}
{{- $rules := list }}
{{- range .rules }}
{{- if not (and $withoutSecrets (eq .group "") (eq .resource "secrets")) }}
{{- $rules = append $rules . }}
{{- end }}
{{- end }}
{{- if and $rules (eq (.deletes | ternary "deletes" .route) $route) }}
{{- include "holdfast.entry" (list $root (set . "rules" $rules)) }}
{{- end }}
{{- end }}
{{- $custom := include "holdfast.custom" $root | fromJson }}
{{- range $custom.entries }}
{{- if eq (.deletes | ternary "deletes" .route) $route }}
{{- if .roots }}{{ $_ := set . "standardConditions" $declared.customConditions }}{{ end }}
{{- include "holdfast.entry" (list $root .) }}
{{- end }}
{{- end }}
{{- with and (ne $route "deletes") $root.Values.customKinds.rules }}
{{- include "holdfast.entry" (list $root (dict
  "name" (printf "custom.%s.holdfast.dev" $route)
  "route" $route
  "failsClosed" (and (eq $route "validate") (eq $root.Values.customKinds.failurePolicy "Fail"))
  "timeoutSeconds" 5
  "skipsSystemNamespaces" true
  "customRules" .
  "roots" $custom.roots
  "standardConditions" $declared.customConditions)) }}
{{- end }}
{{- end }}

{{/* Takes the root context and an entry. There is no caBundle, so an upgrade leaves the live one alone. */}}
{{- define "holdfast.entry" -}}
{{- $root := first . }}
{{- with last . }}
- name: {{ .name }}
  failurePolicy: {{ and .failsClosed (not $root.Values.observe) | ternary $root.Values.failurePolicy "Ignore" }}
  timeoutSeconds: {{ .timeoutSeconds }}
  {{- if eq .route "mutate" }}
  reinvocationPolicy: IfNeeded
  {{- end }}
  admissionReviewVersions: [v1]
  sideEffects: None
  {{- /* The API server converts a write of another version to the one that the rules read. */}}
  matchPolicy: Equivalent
  clientConfig:
    service:
      name: holdfast
      namespace: {{ $root.Release.Namespace | quote }}
      path: /{{ .route }}
      port: 443
  {{- $selector := deepCopy ($root.Values.namespaceSelector | default dict) }}
  {{- if .skipsSystemNamespaces }}
  {{- $names := list "kube-system" $root.Release.Namespace | uniq }}
  {{- $exclusion := dict "key" "kubernetes.io/metadata.name" "operator" "NotIn" "values" $names }}
  {{- $_ := set $selector "matchExpressions" (append ($selector.matchExpressions | default list) $exclusion) }}
  {{- end }}
  {{- with $selector }}
  namespaceSelector:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- with .labels }}
  objectSelector:
    matchExpressions:
      {{- range $key, $values := . }}
      - {key: {{ quote $key }}, operator: {{ if $values }}In, values: {{ toJson $values }}{{ else }}Exists{{ end }}}
      {{- end }}
  {{- end }}
  rules:
    {{- range .rules }}
    - apiGroups: [{{ quote .group }}]
      apiVersions: [{{ .version }}]
      resources: [{{ .resource }}]
      operations: [{{ join ", " .operations }}]
      scope: {{ .scope }}
    {{- end }}
    {{- range .customRules }}
    - {{ merge (deepCopy .) (dict "operations" (list "CREATE" "UPDATE")) | toJson }}
    {{- end }}
  {{- if or .standardConditions .conditions }}
  matchConditions:
    {{- with .roots }}
    - name: spec-changes
      expression: >-
        {{ include "holdfast.differs" . }}
    {{- end }}
    {{- range list .standardConditions .conditions }}
    {{- range $name, $expression := . }}
    - name: {{ $name }}
      expression: >-
        {{ $expression }}
    {{- end }}
    {{- end }}
  {{- end }}
{{- end }}
{{- end }}

{{/*
What the policy's custom rules need, as JSON:
  entries  in the form of declared.yaml's. Rules share one if they have the same resource and labels.
  reads    likewise.
  audited  the further reads of holdfast audit.
  roots    the top-level fields of the rules that name no resource, for the entries of customKinds.
The server checks the rest of the policy.
*/}}
{{- define "holdfast.custom" -}}
{{- $declared := .Files.Get "declared.yaml" | fromYaml }}
{{- $policy := fromYaml .Values.policy }}
{{- with $policy.Error }}{{ fail (printf "policy is no YAML map: %s" .) }}{{ end }}
{{- $entries := dict }}
{{- $reads := list }}
{{- $audited := list }}
{{- $crds := list }}
{{- $roots := list "spec" }}
{{- if not (kindIs "slice" ($policy.custom | default list)) }}{{ fail "policy: custom must be a list of rules" }}{{ end }}
{{- range $rule := $policy.custom }}
  {{- if not (and (kindIs "map" .) .id (kindIs "map" (.labels | default dict))) }}
    {{- fail "policy: each custom rule must be a map with an id, and its labels a map; `holdfast rules --policy` names the line" }}
  {{- end }}
  {{- $group := toString (.group | default "") }}
  {{- $resource := toString (.resource | default "") }}
  {{- $qualified := trimSuffix "." (printf "%s.%s" $resource $group) }}
  {{- $path := toString (coalesce .immutable .neverShrinks .keepsItems .versionNeverFalls .default "") }}
  {{- $path = regexReplaceAll `\["([^"]+)"\]` $path ".${1}" }}
  {{- $root := regexFind `^[\w-]+` $path }}
  {{- if not $resource }}
    {{- $roots = append $roots $root | compact }}
  {{- else if not (regexMatch `^[a-z][a-z0-9-]*/[a-z0-9.-]*$` (printf "%s/%s" $resource $group)) }}
    {{- fail (printf "policy: custom rule %v: %q in group %q is no resource" .id $resource $group) }}
  {{- else if not (has $qualified $declared.alwaysSent) }}
    {{- $isBuiltIn := or (not (contains "." $group)) (hasSuffix ".k8s.io" $group) }}
    {{- if not (has $qualified $declared.neverListed) }}
      {{- $audited = append $audited (dict "group" $group "resource" $resource "verbs" (list "list")) }}
    {{- end }}
    {{- $labels := dict }}
    {{- range $key, $value := .labels }}
      {{- $_ := set $labels $key (contains "*" (toString $value) | ternary list (list (toString $value))) }}
    {{- end }}

    {{- $needs := list }}
    {{- if .neverDeleted }}
      {{- $needs = list
        (dict "purpose" "deletes" "route" "validate" "operations" (list "DELETE") "deletes" true "failsClosed" true
          "timeoutSeconds" 10 "standardConditions" $declared.customDeleteConditions)
        (dict "purpose" "tokens" "route" "mutate" "operations" (list "CREATE" "UPDATE")
          "standardConditions" $declared.customTokenConditions) }}
      {{- if not (has $qualified $declared.neverListed) }}
        {{- $reads = append $reads (dict "group" $group "resource" $resource "verbs" (list "list")) }}
      {{- end }}
      {{- if contains "." $group }}
        {{- $crds = append $crds $qualified }}
      {{- end }}
    {{- else if .default }}
      {{- $needs = list (dict "purpose" "defaults" "route" "mutate" "operations" (list "CREATE" "UPDATE") "roots" (list "spec" $root)) }}
    {{- else }}
      {{- $needs = list (dict "purpose" "updates" "route" "validate" "operations" (list "UPDATE") "roots" (list $root)
        "failsClosed" (eq $.Values.customKinds.failurePolicy "Fail")) }}
    {{- end }}

    {{- /* A CRD may scale any field of spec that is in no list. A Scale has no labels, so the server gets the object. */}}
    {{- $scalable := has $qualified (list "deployments.apps" "statefulsets.apps" "replicasets.apps" "replicationcontrollers") }}
    {{- if and (or .immutable .neverShrinks) (eq $root "spec")
      ($isBuiltIn | ternary (and $scalable (has $path (list "spec" "spec.replicas"))) (not (contains "[" $path))) }}
      {{- $needs = append $needs (dict "purpose" "scale" "route" "validate" "operations" (list "UPDATE") "labels" dict
        "resource" (printf "%s/scale" $resource) "standardConditions" (dict "replicas-change" (include "holdfast.differs" (list "spec")))) }}
      {{- $reads = append $reads (dict "group" $group "resource" $resource "verbs" (list "get")) }}
      {{- if not $isBuiltIn }}
        {{- $reads = append $reads (dict "group" "apiextensions.k8s.io" "resource" "customresourcedefinitions" "name" $qualified "verbs" (list "get")) }}
      {{- end }}
    {{- end }}

    {{- range $need := $needs }}
      {{- $selected := hasKey $need "labels" | ternary $need.labels $labels }}
      {{- $key := toJson (list $qualified $need.purpose $selected) }}
      {{- $entry := get $entries $key | default (dict
        "name" (printf "%v.custom-%s.holdfast.dev" $rule.id $need.purpose)
        "route" $need.route
        "deletes" (not (empty $need.deletes))
        "failsClosed" (not (empty $need.failsClosed))
        "timeoutSeconds" ($need.timeoutSeconds | default 5)
        "skipsSystemNamespaces" $isBuiltIn
        "labels" $selected
        "standardConditions" $need.standardConditions
        "roots" list
        "customRules" (list (dict "apiGroups" (list $group) "apiVersions" (list "*")
          "resources" (list ($need.resource | default $resource)) "operations" $need.operations))) }}
      {{- $_ := set $entries $key (set $entry "roots" (concat $entry.roots ($need.roots | default list))) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- $all := list }}
{{- range $entries }}{{ $all = append $all . }}{{ end }}
{{- with $crds }}
  {{- $all = append $all (dict "name" "custom-crds.validate.holdfast.dev" "route" "validate" "deletes" true "failsClosed" true
    "timeoutSeconds" 10 "standardConditions" $declared.customDeleteConditions
    "conditions" (dict "defines-a-kept-kind" (printf "oldObject != null && oldObject.?metadata.?name.orValue('') in %s" (toJson (uniq .))))
    "customRules" (list (dict "apiGroups" (list "apiextensions.k8s.io") "apiVersions" (list "v1")
      "resources" (list "customresourcedefinitions") "operations" (list "DELETE")))) }}
{{- end }}
{{- toJson (dict "entries" $all "reads" (uniq $reads) "audited" (uniq $audited) "roots" $roots) }}
{{- end }}

{{/* Takes top-level fields, and gives the condition that a write is no update that leaves them all alone. */}}
{{- define "holdfast.differs" -}}
object == null || oldObject == null{{ range uniq . }} || object[?'{{ . }}'] != oldObject[?'{{ . }}']{{ end }}
{{- end }}

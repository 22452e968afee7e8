apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: holdfast
  {{- include "holdfast.namespaced" . | nindent 2 }}
spec:
  maxUnavailable: 1
  # A pod that cannot become ready must not hold up a node drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "holdfast.labels" . | nindent 6 }}

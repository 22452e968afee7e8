# Generated from k8s/chart/templates/disruption-budget.yaml. Edit that, then run: .ci/generate
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  maxUnavailable: 1
  # A pod that cannot become ready must not hold up a node drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: holdfast

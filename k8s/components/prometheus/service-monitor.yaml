# Generated from k8s/chart/templates/service-monitor.yaml. Edit that, then run: .ci/generate
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: holdfast
  endpoints:
    - port: management
      path: /metrics
      interval: 30s

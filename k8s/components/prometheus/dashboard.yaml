# Generated from k8s/chart/templates/dashboard.yaml. Edit that, then run: .ci/generate
apiVersion: v1
kind: ConfigMap
metadata:
  name: holdfast-dashboard
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
    grafana_dashboard: "1"
data:
  holdfast.json: |
    {
      "uid": "holdfast",
      "title": "Holdfast",
      "schemaVersion": 39,
      "time": {"from": "now-24h", "to": "now"},
      "templating": {"list": [{"name": "datasource", "type": "datasource", "query": "prometheus"}]},
      "panels": [
        {
          "id": 1, "type": "stat", "title": "Ready pods", "gridPos": {"x": 0, "y": 0, "w": 4, "h": 4},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "options": {"colorMode": "none", "textMode": "auto"},
          "targets": [
            {"refId": "A", "expr": "sum(holdfast_ready) or vector(0)", "instant": true}
          ]
        },
        {
          "id": 2, "type": "stat", "title": "Mode", "gridPos": {"x": 4, "y": 0, "w": 4, "h": 4},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "options": {"colorMode": "none", "textMode": "name"},
          "targets": [
            {"refId": "A", "expr": "sum by (mode) (holdfast_mode) > 0", "legendFormat": "{{mode}}", "instant": true}
          ]
        },
        {
          "id": 3, "type": "stat", "title": "Version", "gridPos": {"x": 8, "y": 0, "w": 4, "h": 4},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "options": {"colorMode": "none", "textMode": "name"},
          "targets": [
            {"refId": "A", "expr": "sum by (version) (holdfast_build_info)", "legendFormat": "{{version}}", "instant": true}
          ]
        },
        {
          "id": 4, "type": "stat", "title": "Pods on an earlier policy", "gridPos": {"x": 12, "y": 0, "w": 4, "h": 4},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "options": {"colorMode": "none", "textMode": "auto"},
          "targets": [
            {"refId": "A", "expr": "sum(1 - holdfast_policy_loaded)", "instant": true}
          ]
        },
        {
          "id": 5, "type": "stat", "title": "Certificates expire in", "gridPos": {"x": 16, "y": 0, "w": 8, "h": 4},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "fieldConfig": {"defaults": {"unit": "s"}},
          "options": {"colorMode": "none", "textMode": "auto"},
          "targets": [
            {"refId": "A", "expr": "min by (certificate) (holdfast_certificate_expiry_timestamp_seconds) - time()", "legendFormat": "{{certificate}}", "instant": true}
          ]
        },
        {
          "id": 6, "type": "timeseries", "title": "Reviews", "gridPos": {"x": 0, "y": 4, "w": 12, "h": 8},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "targets": [
            {"refId": "A", "expr": "sum by (outcome) (increase(holdfast_reviews_total[$__rate_interval]))", "legendFormat": "{{outcome}}"},
            {"refId": "B", "expr": "sum(increase(holdfast_refusals_repeated_total[$__rate_interval]))", "legendFormat": "refused repeatedly"}
          ]
        },
        {
          "id": 7, "type": "timeseries", "title": "Findings since each pod started", "gridPos": {"x": 12, "y": 4, "w": 12, "h": 8},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "targets": [
            {"refId": "A", "expr": "sum by (rule, outcome) (holdfast_findings_total)", "legendFormat": "{{rule}} {{outcome}}"}
          ]
        },
        {
          "id": 8, "type": "timeseries", "title": "Review time, 99th percentile", "gridPos": {"x": 0, "y": 12, "w": 12, "h": 8},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "fieldConfig": {"defaults": {"unit": "s"}},
          "targets": [
            {"refId": "A", "expr": "histogram_quantile(0.99, sum by (le, webhook) (rate(holdfast_review_duration_seconds_bucket[$__rate_interval])))", "legendFormat": "{{webhook}}"}
          ]
        },
        {
          "id": 9, "type": "timeseries", "title": "Errors and caBundle writes", "gridPos": {"x": 12, "y": 12, "w": 12, "h": 8},
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "targets": [
            {"refId": "A", "expr": "sum by (cause) (increase(holdfast_errors_total[$__rate_interval]))", "legendFormat": "{{cause}}"},
            {"refId": "B", "expr": "sum(increase(holdfast_ca_bundle_writes_total[$__rate_interval]))", "legendFormat": "caBundle writes"}
          ]
        }
      ]
    }

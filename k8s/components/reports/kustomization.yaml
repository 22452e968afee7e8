# An hourly audit that stores a PolicyReport for each database. It needs that kind's CRD: see docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - rbac-audit.yaml
  - reports.yaml

# The whole installation. docs/install.md shows how to set the image, and the manifests are rendered from k8s/chart.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: holdfast-system
labels:
  - pairs:
      app.kubernetes.io/name: holdfast
resources:
  - namespace.yaml
  - rbac.yaml
  - rbac-certificates.yaml
  - deployment.yaml
  - disruption-budget.yaml
  - service.yaml
  - mutating-webhook.yaml
  - validating-webhook.yaml
configMapGenerator:
  - name: holdfast-policy
    files:
      - policy.yaml
    options:
      # The server reloads the file, so a new policy needs no rollout.
      disableNameSuffixHash: true

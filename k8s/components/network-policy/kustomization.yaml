# Limits the pods' traffic. networkPolicy in k8s/chart/values.yaml explains each rule.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - network-policy.yaml

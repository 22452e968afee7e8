# For a first week that can block nothing: refusals become warnings, and every entry fails open.
# This replaces the policy of the overlay that includes it.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
configMapGenerator:
  - name: holdfast-policy
    namespace: holdfast-system
    behavior: replace
    files:
      - policy.yaml
replacements:
  # Mutation always fails open, so this copies "Ignore" into every validating entry.
  - source:
      kind: MutatingWebhookConfiguration
      name: holdfast
      fieldPath: webhooks.0.failurePolicy
    targets:
      - select:
          kind: ValidatingWebhookConfiguration
          labelSelector: app.kubernetes.io/name=holdfast
        fieldPaths:
          - webhooks.*.failurePolicy

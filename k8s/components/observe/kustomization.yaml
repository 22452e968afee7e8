# For a first week that can block nothing: refusals become warnings, and every entry fails open.
# The rest of the policy applies as written.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: holdfast
        namespace: holdfast-system
      spec:
        template:
          spec:
            containers:
              - name: holdfast
                env:
                  - name: HOLDFAST_OBSERVE
                    value: "true"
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

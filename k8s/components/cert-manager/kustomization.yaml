# cert-manager issues the certificate and writes the caBundle. Holdfast then has no write access to anything.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - certificates.yaml
patches:
  - path: deployment-patch.yaml
  - target:
      group: admissionregistration.k8s.io
      name: holdfast(-deletes)?
    patch: |-
      apiVersion: admissionregistration.k8s.io/v1
      kind: EitherConfiguration
      metadata:
        name: holdfast
        annotations:
          cert-manager.io/inject-ca-from: holdfast-system/holdfast
  - target:
      group: rbac.authorization.k8s.io
      name: holdfast-certificates
    patch: |-
      $patch: delete
      apiVersion: rbac.authorization.k8s.io/v1
      kind: EveryRoleAndBinding
      metadata:
        name: holdfast-certificates

# Generated from k8s/chart/templates/rbac-certificates.yaml. Edit that, then run: .ci/generate
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: holdfast-certificates
  labels:
    app.kubernetes.io/name: holdfast
rules:
  # Without "create", a pod that outlives an uninstall cannot bring a configuration back.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [holdfast]
    verbs: [get, patch]
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingwebhookconfigurations]
    resourceNames: [holdfast-deletes]
    verbs: [get, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: holdfast-certificates
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: holdfast-certificates
subjects:
  - kind: ServiceAccount
    name: holdfast
    namespace: "holdfast-system"
---
# What the pods need to look after their own certificates. The cert-manager component removes all of it.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: holdfast-certificates
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
rules:
  # Limited by name, "create" allows a server-side apply of this Secret and no POST at all.
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [holdfast-tls]
    verbs: [get, create, patch, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: holdfast-certificates
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: holdfast-certificates
subjects:
  - kind: ServiceAccount
    name: holdfast
    namespace: "holdfast-system"

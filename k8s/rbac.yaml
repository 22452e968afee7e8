# Generated from k8s/chart/templates/rbac.yaml. Edit that, then run: .ci/generate
apiVersion: v1
kind: ServiceAccount
metadata:
  name: holdfast
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: holdfast
  labels:
    app.kubernetes.io/name: holdfast
rules:
  # What the rules read.
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [get, list]
  - apiGroups: ["apps"]
    resources: [statefulsets]
    verbs: [get, list]
  - apiGroups: ["storage.k8s.io"]
    resources: [storageclasses]
    verbs: [get, list]
  - apiGroups: ["milvus.io"]
    resources: [milvuses]
    verbs: [get, list]
  - apiGroups: ["milvus.io"]
    resources: [milvusclusters]
    verbs: [get, list]
  - apiGroups: ["k8ssandra.io"]
    resources: [k8ssandraclusters]
    verbs: [get, list]
  - apiGroups: ["cassandra.datastax.com"]
    resources: [cassandradatacenters]
    verbs: [get, list]
  - apiGroups: ["minio.min.io"]
    resources: [tenants]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [configmaps]
    resourceNames: [holdfast-confirm]
    verbs: [get]
  # To report the custom rules that no entry serves.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
    resourceNames: [holdfast, holdfast-deletes]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: holdfast
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: holdfast
subjects:
  - kind: ServiceAccount
    name: holdfast
    namespace: "holdfast-system"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: holdfast-overrides
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
rules:
  # Overrides have names of their makers' choosing, so no resourceNames can narrow this.
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: holdfast-overrides
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: holdfast-overrides
subjects:
  - kind: ServiceAccount
    name: holdfast
    namespace: "holdfast-system"

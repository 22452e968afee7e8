# Generated from k8s/chart/templates/reports.yaml. Edit that, then run: .ci/generate
# An account of its own, so that the webhook gains no right from the reports.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: holdfast-reports
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: holdfast-reports
  labels:
    app.kubernetes.io/name: holdfast
rules:
  # A server-side apply. The garbage collector deletes a report with its object.
  - apiGroups: [wgpolicyk8s.io]
    resources: [policyreports]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: holdfast-reports
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: holdfast-reports
subjects:
  - kind: ServiceAccount
    name: holdfast-reports
    namespace: "holdfast-system"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: holdfast-reports-audit
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: holdfast-audit
subjects:
  - kind: ServiceAccount
    name: holdfast-reports
    namespace: "holdfast-system"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: holdfast-reports
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: holdfast-overrides
subjects:
  - kind: ServiceAccount
    name: holdfast-reports
    namespace: "holdfast-system"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: holdfast-reports
  namespace: "holdfast-system"
  labels:
    app.kubernetes.io/name: holdfast
spec:
  schedule: "17 * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 1
      activeDeadlineSeconds: 1800
      template:
        metadata:
          labels:
            # Not the webhook's name, by which its Service and its disruption budget select.
            app.kubernetes.io/name: holdfast-reports
        spec:
          serviceAccountName: holdfast-reports
          restartPolicy: Never
          enableServiceLinks: false
          nodeSelector:
            kubernetes.io/os: linux
          securityContext:
            runAsGroup: 65532
            runAsNonRoot: true
            runAsUser: 65532
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: holdfast
              image: "holdfast"
              args:
                - audit
                - --publish
                - --policy=/etc/holdfast/policy/policy.yaml
                - --holdfast-namespace=holdfast-system
              # The image gives every command the same heap.
              resources:
                limits:
                  memory: 384Mi
                requests:
                  cpu: 100m
                  memory: 256Mi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: policy
                  mountPath: /etc/holdfast/policy
                  readOnly: true
                - name: tmp
                  mountPath: /tmp
          volumes:
            - name: policy
              configMap:
                name: holdfast-policy
            - name: tmp
              emptyDir:
                sizeLimit: 64Mi

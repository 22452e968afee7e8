# Generated from k8s/chart/templates/validating-webhook.yaml. Edit that, then run: .ci/generate
# Deletes stand apart, so that the emergency exit, which removes the configurations named holdfast, frees edits only.
# A GitOps controller repeats a refused delete, and would carry it out the moment that nothing refuses it.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: holdfast-deletes
  labels:
    app.kubernetes.io/name: holdfast
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: deletes.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    rules:
      - apiGroups: ["milvus.io"]
        apiVersions: [v1beta1]
        resources: [milvuses]
        operations: [DELETE]
        scope: Namespaced
      - apiGroups: ["milvus.io"]
        apiVersions: [v1alpha1]
        resources: [milvusclusters]
        operations: [DELETE]
        scope: Namespaced
      - apiGroups: ["k8ssandra.io"]
        apiVersions: [v1alpha1]
        resources: [k8ssandraclusters]
        operations: [DELETE]
        scope: Namespaced
      - apiGroups: ["minio.min.io"]
        apiVersions: [v2]
        resources: [tenants]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  - name: milvus-claims.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "release", operator: Exists}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: of-a-milvus-dependency
        expression: >-
          oldObject != null && oldObject.?metadata.?labels[?'release'].orValue('').matches('-(minio|pulsar|kafka)$')
  - name: milvus-instance-claims.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "app.kubernetes.io/instance", operator: Exists}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: not-by-release
        expression: >-
          !(oldObject != null && oldObject.?metadata.?labels[?'release'].orValue('').matches('-(minio|pulsar|kafka)$'))
      - name: of-a-milvus-dependency
        expression: >-
          oldObject != null && oldObject.?metadata.?labels[?'app.kubernetes.io/instance'].orValue('').matches('-(minio|pulsar|kafka)$')
  - name: cassandra-datacenters.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    rules:
      - apiGroups: ["cassandra.datastax.com"]
        apiVersions: [v1beta1]
        resources: [cassandradatacenters]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  - name: cassandra-claims.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "cassandra.datastax.com/datacenter", operator: Exists}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: by-a-person
        expression: >-
          !request.userInfo.?username.orValue('').startsWith('system:serviceaccount:')
      - name: holds-server-data
        expression: >-
          oldObject != null && oldObject.?metadata.?name.orValue('').startsWith('server-data-')
  - name: cassandra-claims-by-programs.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "cassandra.datastax.com/datacenter", operator: Exists}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: by-a-service-account
        expression: >-
          request.userInfo.?username.orValue('').startsWith('system:serviceaccount:')
      - name: holds-server-data
        expression: >-
          oldObject != null && oldObject.?metadata.?name.orValue('').startsWith('server-data-')
  - name: cassandra-secrets.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "cassandra.datastax.com/watched", operator: In, values: ["true"]}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [secrets]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  - name: cassandra-secret-copies.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "k8ssandra.io/replicated-by", operator: In, values: ["k8ssandracluster-controller"]}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [secrets]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: is-not-watched
        expression: >-
          oldObject != null && oldObject.?metadata.?labels[?'cassandra.datastax.com/watched'].orValue('') != 'true'
  - name: cassandra-racks.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "cassandra.datastax.com/datacenter", operator: Exists}
        - {key: "cassandra.datastax.com/rack", operator: Exists}
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [statefulsets]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: takes-its-pods
        expression: >-
          request.?options.?propagationPolicy.orValue('') != 'Orphan'
  - name: k8ssandra-operator-deletes.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [deployments]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: runs-an-operator
        expression: >-
          oldObject != null && oldObject.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(cass-operator|k8ssandra-operator)([:@]|$)'))
  - name: minio-claims.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "v1.min.io/pool", operator: Exists}
        - {key: "v1.min.io/tenant", operator: Exists}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  - name: minio-secrets.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [secrets]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: has-config-env
        expression: >-
          oldObject != null && has(oldObject.data) && 'config.env' in oldObject.data
  - name: etcd-deletes.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [statefulsets]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: keeps-no-claims
        expression: >-
          oldObject != null && (oldObject.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' || !oldObject.?spec.?volumeClaimTemplates.orValue([]).exists(t, t.?metadata.?name.orValue('') == 'data'))
      - name: mounts-etcd-data
        expression: >-
          oldObject != null && oldObject.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('') == 'etcd' && c.?volumeMounts.orValue([]).exists(m, m.?mountPath.orValue('').startsWith('/bitnami/etcd')))
  - name: etcd-claims.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "app.kubernetes.io/name", operator: In, values: ["etcd"]}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: holds-data
        expression: >-
          oldObject != null && oldObject.?metadata.?name.orValue('').matches('^data-.+-[0-9]+$')
  - name: etcd-renamed-claims.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    objectSelector:
      matchExpressions:
        - {key: "app.kubernetes.io/component", operator: In, values: ["etcd"]}
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [persistentvolumeclaims]
        operations: [DELETE]
        scope: Namespaced
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: holds-data
        expression: >-
          oldObject != null && oldObject.?metadata.?name.orValue('').matches('^data-.+-[0-9]+$')
      - name: is-renamed
        expression: >-
          oldObject != null && oldObject.?metadata.?labels[?'app.kubernetes.io/name'].orValue('') != 'etcd'
  - name: crds.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    rules:
      - apiGroups: ["apiextensions.k8s.io"]
        apiVersions: [v1]
        resources: [customresourcedefinitions]
        operations: [DELETE]
        scope: Cluster
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: defines-a-guarded-kind
        expression: >-
          oldObject != null && oldObject.?metadata.?name.orValue('') in ['milvuses.milvus.io', 'milvusclusters.milvus.io', 'k8ssandraclusters.k8ssandra.io', 'cassandradatacenters.cassandra.datastax.com', 'tenants.minio.min.io']
  - name: namespaces.validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: [""]
        apiVersions: [v1]
        resources: [namespaces]
        operations: [DELETE]
        scope: Cluster
    matchConditions:
      - name: not-a-clean-up
        expression: >-
          !(request.userInfo.?username.orValue('') in ['system:serviceaccount:kube-system:namespace-controller', 'system:serviceaccount:kube-system:generic-garbage-collector', 'system:kube-controller-manager'])
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
---
# There is no caBundle here: it is written at run time.
# The match conditions keep away the writes that Holdfast always admits, so that these also pass while it is down.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: holdfast
  labels:
    app.kubernetes.io/name: holdfast
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: validate.holdfast.dev
    failurePolicy: Fail
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    rules:
      - apiGroups: ["milvus.io"]
        apiVersions: [v1beta1]
        resources: [milvuses]
        operations: [CREATE, UPDATE]
        scope: Namespaced
      - apiGroups: ["milvus.io"]
        apiVersions: [v1alpha1]
        resources: [milvusclusters]
        operations: [CREATE, UPDATE]
        scope: Namespaced
      - apiGroups: ["k8ssandra.io"]
        apiVersions: [v1alpha1]
        resources: [k8ssandraclusters]
        operations: [CREATE, UPDATE]
        scope: Namespaced
      - apiGroups: ["minio.min.io"]
        apiVersions: [v2]
        resources: [tenants]
        operations: [CREATE, UPDATE]
        scope: Namespaced
    matchConditions:
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: spec-changes
        expression: >-
          object == null || oldObject == null || object.?spec != oldObject.?spec
  - name: milvus-operator.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [deployments]
        operations: [UPDATE]
        scope: Namespaced
    matchConditions:
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: spec-changes
        expression: >-
          object == null || oldObject == null || object.?spec != oldObject.?spec
      - name: is-the-milvus-operator
        expression: >-
          object != null && object.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(milvus-operator)([:@]|$)'))
  - name: cassandra-unmanaged.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    rules:
      - apiGroups: ["cassandra.datastax.com"]
        apiVersions: [v1beta1]
        resources: [cassandradatacenters]
        operations: [CREATE, UPDATE]
        scope: Namespaced
    matchConditions:
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: spec-changes
        expression: >-
          object == null || oldObject == null || object.?spec != oldObject.?spec
      - name: is-unmanaged
        expression: >-
          object != null && !object.?metadata.?labels[?'k8ssandra.io/cluster-name'].hasValue()
  - name: cassandra-scale.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [statefulsets/scale]
        operations: [UPDATE]
        scope: Namespaced
    matchConditions:
      - name: replicas-fall-by-two
        expression: >-
          object != null && oldObject != null && object.?spec.?replicas.orValue(0) + 1 < oldObject.?spec.?replicas.orValue(0)
  - name: k8ssandra-operators.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [deployments]
        operations: [CREATE, UPDATE]
        scope: Namespaced
    matchConditions:
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: spec-changes
        expression: >-
          object == null || oldObject == null || object.?spec != oldObject.?spec
      - name: runs-an-operator
        expression: >-
          object != null && object.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(cass-operator|k8ssandra-operator)([:@]|$)'))
  - name: minio-operator.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 10
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [deployments]
        operations: [CREATE, UPDATE]
        scope: Namespaced
    matchConditions:
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: spec-changes
        expression: >-
          object == null || oldObject == null || object.?spec != oldObject.?spec
      - name: is-the-minio-operator
        expression: >-
          object != null && (object.?metadata.?name.orValue('') == 'minio-operator' || object.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)minio/operator([:@]|$)')))
  - name: etcd.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [statefulsets]
        operations: [CREATE, UPDATE]
        scope: Namespaced
    matchConditions:
      - name: not-terminating
        expression: >-
          oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
      - name: spec-changes
        expression: >-
          object == null || oldObject == null || object.?spec != oldObject.?spec
      - name: runs-etcd
        expression: >-
          [object, oldObject].exists(o, o != null && o.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('') == 'etcd'))
  - name: scale.validate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /validate
        port: 443
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: NotIn
        values:
        - kube-system
        - holdfast-system
    rules:
      - apiGroups: ["apps"]
        apiVersions: [v1]
        resources: [statefulsets/scale]
        operations: [UPDATE]
        scope: Namespaced
    matchConditions:
      - name: replicas-fall-or-leave-one
        expression: >-
          object != null && oldObject != null && (object.?spec.?replicas.orValue(0) < oldObject.?spec.?replicas.orValue(0) || (oldObject.?spec.?replicas.orValue(0) == 1 && object.?spec.?replicas.orValue(0) > 1))

# Generated from k8s/chart/templates/mutating-webhook.yaml. Edit that, then run: .ci/generate
# There is no caBundle here: it is written at run time. Mutation fails open, because validation judges the final object.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: holdfast
  labels:
    app.kubernetes.io/name: holdfast
  annotations:
    admissions.enforcer/disabled: "true"
webhooks:
  - name: mutate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    reinvocationPolicy: IfNeeded
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /mutate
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
  - name: cassandra-tokens.mutate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    reinvocationPolicy: IfNeeded
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /mutate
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
      - name: has-a-token
        expression: >-
          object != null && object.?metadata.?annotations[?'holdfast.dev/confirm'].hasValue() && (oldObject == null || oldObject.?metadata.?annotations[?'holdfast.dev/spent'].hasValue())
  - name: etcd.mutate.holdfast.dev
    failurePolicy: Ignore
    timeoutSeconds: 5
    reinvocationPolicy: IfNeeded
    admissionReviewVersions: [v1]
    sideEffects: None
    matchPolicy: Equivalent
    clientConfig:
      service:
        name: holdfast
        namespace: "holdfast-system"
        path: /mutate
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
      - name: has-a-token
        expression: >-
          object != null && object.?metadata.?annotations[?'holdfast.dev/confirm'].hasValue() && (oldObject == null || oldObject.?metadata.?annotations[?'holdfast.dev/spent'].hasValue())
      - name: runs-etcd
        expression: >-
          [object, oldObject].exists(o, o != null && o.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('') == 'etcd'))

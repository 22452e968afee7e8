# Generated from the products' declarations. Edit those, then run: .ci/generate
entries:
- name: mutate.holdfast.dev
  deletes: false
  route: mutate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: false
  rules:
  - group: milvus.io
    version: v1beta1
    resource: milvuses
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  - group: milvus.io
    version: v1alpha1
    resource: milvusclusters
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  - group: k8ssandra.io
    version: v1alpha1
    resource: k8ssandraclusters
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  - group: minio.min.io
    version: v2
    resource: tenants
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions: {}
- name: validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: false
  rules:
  - group: milvus.io
    version: v1beta1
    resource: milvuses
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  - group: milvus.io
    version: v1alpha1
    resource: milvusclusters
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  - group: k8ssandra.io
    version: v1alpha1
    resource: k8ssandraclusters
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  - group: minio.min.io
    version: v2
    resource: tenants
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions: {}
- name: deletes.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: false
  rules:
  - group: milvus.io
    version: v1beta1
    resource: milvuses
    operations:
    - DELETE
    scope: Namespaced
  - group: milvus.io
    version: v1alpha1
    resource: milvusclusters
    operations:
    - DELETE
    scope: Namespaced
  - group: k8ssandra.io
    version: v1alpha1
    resource: k8ssandraclusters
    operations:
    - DELETE
    scope: Namespaced
  - group: minio.min.io
    version: v2
    resource: tenants
    operations:
    - DELETE
    scope: Namespaced
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions: {}
- name: milvus-claims.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    release: []
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    of-a-milvus-dependency: oldObject != null && oldObject.?metadata.?labels[?'release'].orValue('').matches('-(minio|pulsar|kafka)$')
- name: milvus-instance-claims.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    app.kubernetes.io/instance: []
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    of-a-milvus-dependency: oldObject != null && oldObject.?metadata.?labels[?'app.kubernetes.io/instance'].orValue('').matches('-(minio|pulsar|kafka)$')
    not-by-release: '!(oldObject != null && oldObject.?metadata.?labels[?''release''].orValue('''').matches(''-(minio|pulsar|kafka)$''))'
- name: milvus-operator.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: deployments
    operations:
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    is-the-milvus-operator: object != null && object.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(milvus-operator)([:@]|$)'))
- name: cassandra-tokens.mutate.holdfast.dev
  deletes: false
  route: mutate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: false
  rules:
  - group: cassandra.datastax.com
    version: v1beta1
    resource: cassandradatacenters
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    has-a-token: object != null && object.?metadata.?annotations[?'holdfast.dev/confirm'].hasValue() && (oldObject == null || oldObject.?metadata.?annotations[?'holdfast.dev/spent'].hasValue())
- name: cassandra-unmanaged.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 10
  skipsSystemNamespaces: false
  rules:
  - group: cassandra.datastax.com
    version: v1beta1
    resource: cassandradatacenters
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    is-unmanaged: object != null && !object.?metadata.?labels[?'k8ssandra.io/cluster-name'].hasValue()
- name: cassandra-datacenters.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: false
  rules:
  - group: cassandra.datastax.com
    version: v1beta1
    resource: cassandradatacenters
    operations:
    - DELETE
    scope: Namespaced
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions: {}
- name: cassandra-claims.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    cassandra.datastax.com/datacenter: []
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    holds-server-data: oldObject != null && oldObject.?metadata.?name.orValue('').startsWith('server-data-')
    by-a-person: '!request.userInfo.?username.orValue('''').startsWith(''system:serviceaccount:'')'
- name: cassandra-claims-by-programs.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: false
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    cassandra.datastax.com/datacenter: []
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    holds-server-data: oldObject != null && oldObject.?metadata.?name.orValue('').startsWith('server-data-')
    by-a-service-account: request.userInfo.?username.orValue('').startsWith('system:serviceaccount:')
- name: cassandra-secrets.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: secrets
    operations:
    - DELETE
    scope: Namespaced
  labels:
    cassandra.datastax.com/watched:
    - 'true'
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions: {}
- name: cassandra-secret-copies.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: secrets
    operations:
    - DELETE
    scope: Namespaced
  labels:
    k8ssandra.io/replicated-by:
    - k8ssandracluster-controller
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    is-not-watched: oldObject != null && oldObject.?metadata.?labels[?'cassandra.datastax.com/watched'].orValue('') != 'true'
- name: cassandra-racks.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: statefulsets
    operations:
    - DELETE
    scope: Namespaced
  labels:
    cassandra.datastax.com/datacenter: []
    cassandra.datastax.com/rack: []
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    takes-its-pods: request.?options.?propagationPolicy.orValue('') != 'Orphan'
- name: cassandra-scale.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: statefulsets/scale
    operations:
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions: {}
  conditions:
    replicas-fall-by-two: object != null && oldObject != null && object.?spec.?replicas.orValue(0) + 1 < oldObject.?spec.?replicas.orValue(0)
- name: k8ssandra-operators.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: deployments
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    runs-an-operator: object != null && object.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(cass-operator|k8ssandra-operator)([:@]|$)'))
- name: k8ssandra-operator-deletes.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: deployments
    operations:
    - DELETE
    scope: Namespaced
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    runs-an-operator: oldObject != null && oldObject.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)(cass-operator|k8ssandra-operator)([:@]|$)'))
- name: minio-claims.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    v1.min.io/tenant: []
    v1.min.io/pool: []
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions: {}
- name: minio-secrets.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: secrets
    operations:
    - DELETE
    scope: Namespaced
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    has-config-env: oldObject != null && has(oldObject.data) && 'config.env' in oldObject.data
- name: minio-operator.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: deployments
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    is-the-minio-operator: object != null && (object.?metadata.?name.orValue('') == 'minio-operator' || object.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?image.orValue('').matches('(^|/)minio/operator([:@]|$)')))
- name: etcd.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: statefulsets
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    runs-etcd: '[object, oldObject].exists(o, o != null && o.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('''') == ''etcd''))'
- name: scale.validate.holdfast.dev
  deletes: false
  route: validate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: statefulsets/scale
    operations:
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions: {}
  conditions:
    replicas-fall-or-leave-one: object != null && oldObject != null && (object.?spec.?replicas.orValue(0) < oldObject.?spec.?replicas.orValue(0) || (oldObject.?spec.?replicas.orValue(0) == 1 && object.?spec.?replicas.orValue(0) > 1))
- name: etcd-deletes.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: statefulsets
    operations:
    - DELETE
    scope: Namespaced
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    mounts-etcd-data: oldObject != null && oldObject.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('') == 'etcd' && c.?volumeMounts.orValue([]).exists(m, m.?mountPath.orValue('').startsWith('/bitnami/etcd')))
    keeps-no-claims: oldObject != null && (oldObject.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('') == 'Delete' || !oldObject.?spec.?volumeClaimTemplates.orValue([]).exists(t, t.?metadata.?name.orValue('') == 'data'))
- name: etcd.mutate.holdfast.dev
  deletes: false
  route: mutate
  failsClosed: false
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: apps
    version: v1
    resource: statefulsets
    operations:
    - CREATE
    - UPDATE
    scope: Namespaced
  labels: {}
  standardConditions:
    spec-changes: object == null || oldObject == null || object.?spec != oldObject.?spec
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  conditions:
    has-a-token: object != null && object.?metadata.?annotations[?'holdfast.dev/confirm'].hasValue() && (oldObject == null || oldObject.?metadata.?annotations[?'holdfast.dev/spent'].hasValue())
    runs-etcd: '[object, oldObject].exists(o, o != null && o.?spec.?template.?spec.?containers.orValue([]).exists(c, c.?name.orValue('''') == ''etcd''))'
- name: etcd-claims.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    app.kubernetes.io/name:
    - etcd
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    holds-data: oldObject != null && oldObject.?metadata.?name.orValue('').matches('^data-.+-[0-9]+$')
- name: etcd-renamed-claims.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 5
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: persistentvolumeclaims
    operations:
    - DELETE
    scope: Namespaced
  labels:
    app.kubernetes.io/component:
    - etcd
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    holds-data: oldObject != null && oldObject.?metadata.?name.orValue('').matches('^data-.+-[0-9]+$')
    is-renamed: oldObject != null && oldObject.?metadata.?labels[?'app.kubernetes.io/name'].orValue('') != 'etcd'
- name: crds.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: false
  rules:
  - group: apiextensions.k8s.io
    version: v1
    resource: customresourcedefinitions
    operations:
    - DELETE
    scope: Cluster
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions:
    defines-a-guarded-kind: oldObject != null && oldObject.?metadata.?name.orValue('') in ['milvuses.milvus.io', 'milvusclusters.milvus.io', 'k8ssandraclusters.k8ssandra.io', 'cassandradatacenters.cassandra.datastax.com', 'tenants.minio.min.io']
- name: namespaces.validate.holdfast.dev
  deletes: true
  route: validate
  failsClosed: true
  timeoutSeconds: 10
  skipsSystemNamespaces: true
  rules:
  - group: ''
    version: v1
    resource: namespaces
    operations:
    - DELETE
    scope: Cluster
  labels: {}
  standardConditions:
    not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
    not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
  conditions: {}
customConditions:
  not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
customDeleteConditions:
  not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  not-a-clean-up: '!(request.userInfo.?username.orValue('''') in [''system:serviceaccount:kube-system:namespace-controller'', ''system:serviceaccount:kube-system:generic-garbage-collector'', ''system:kube-controller-manager''])'
customTokenConditions:
  not-terminating: oldObject == null || !oldObject.?metadata.?deletionTimestamp.hasValue()
  has-a-token: object != null && object.?metadata.?annotations[?'holdfast.dev/confirm'].hasValue() && (oldObject == null || oldObject.?metadata.?annotations[?'holdfast.dev/spent'].hasValue())
alwaysSent:
- milvuses.milvus.io
- milvusclusters.milvus.io
- k8ssandraclusters.k8ssandra.io
- tenants.minio.min.io
neverListed:
- secrets
- configmaps
- namespaces
- customresourcedefinitions.apiextensions.k8s.io
reads:
- group: ''
  resource: persistentvolumeclaims
  name: ''
  verbs:
  - get
  - list
- group: apps
  resource: statefulsets
  name: ''
  verbs:
  - get
  - list
- group: storage.k8s.io
  resource: storageclasses
  name: ''
  verbs:
  - get
  - list
- group: milvus.io
  resource: milvuses
  name: ''
  verbs:
  - get
  - list
- group: milvus.io
  resource: milvusclusters
  name: ''
  verbs:
  - get
  - list
- group: k8ssandra.io
  resource: k8ssandraclusters
  name: ''
  verbs:
  - get
  - list
- group: cassandra.datastax.com
  resource: cassandradatacenters
  name: ''
  verbs:
  - get
  - list
- group: minio.min.io
  resource: tenants
  name: ''
  verbs:
  - get
  - list
- group: ''
  resource: configmaps
  name: holdfast-confirm
  verbs:
  - get

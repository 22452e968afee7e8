# The tokens that release 0.1.0 offers. Users keep them in Git, so a row changes only with a step in the changelog.
---
name: emptydir-image-upgraded
tokens: [etcd.ephemeral-rollout@e01c20f3]
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.21-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: emptydir-rollout-restart
tokens: [etcd.ephemeral-rollout@0c609fe0]    # since 0.2.0, which binds it to the changed paths
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
        annotations: {kubectl.kubernetes.io/restartedAt: '2025-03-01T10:00:00Z'}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: emptydir-upgraded-to-first-probing-image
tokens: [etcd.ephemeral-rollout@d1e9b46f]
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.17-debian-12-r3
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          - {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.17-debian-12-r4
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          - {name: ETCD_INITIAL_CLUSTER_STATE, value: existing}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: emptydir-old-image-restarted-in-state-new
tokens: [etcd.ephemeral-rollout@0ebe24ad]    # since 0.2.0, which binds it to the changed paths
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.17-debian-12-r3
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          - {name: ETCD_INITIAL_CLUSTER_STATE, value: new}
          lifecycle:
            preStop:
              exec:
                command: [/opt/bitnami/scripts/etcd/prestop.sh]
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
        annotations: {kubectl.kubernetes.io/restartedAt: '2025-03-01T10:00:00Z'}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.17-debian-12-r3
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          - {name: ETCD_INITIAL_CLUSTER_STATE, value: new}
          lifecycle:
            preStop:
              exec:
                command: [/opt/bitnami/scripts/etcd/prestop.sh]
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: emptydir-partition-releases-pending-revision
tokens: [etcd.ephemeral-rollout@a371ad2c]    # since 0.2.0, which binds it to the changed paths
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 3}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
  status: {replicas: 3, readyReplicas: 3, currentReplicas: 3, updatedReplicas: 0, currentRevision: demo-aaa, updateRevision: demo-bbb}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    updateStrategy:
      type: RollingUpdate
      rollingUpdate: {partition: 2}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: emptydir-single-member-resized
tokens: [etcd.ephemeral-wipe@70221a8f]    # since 0.2.0, which binds it to the changed paths
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 1
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380'}
          resources:
            limits: {memory: 512Mi}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 1
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380'}
          resources:
            limits: {memory: 1Gi}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: emptydir-scaled-to-zero
tokens: [etcd.ephemeral-wipe@8af42257]
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 0
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
        - name: data
          emptyDir: {}
---
name: claims-scaled-three-to-one-by-hand
tokens: [etcd.scale-below-quorum@baa8f9fb]
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 3
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 8Gi}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    name: demo
    labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    namespace: shop
  spec:
    replicas: 1
    serviceName: demo-headless
    podManagementPolicy: Parallel
    selector:
      matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 8Gi}
    template:
      metadata:
        labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: demo, app.kubernetes.io/component: etcd}
      spec:
        containers:
        - name: etcd
          image: docker.io/bitnami/etcd:3.5.18-debian-12-r1
          env:
          - {name: ETCD_INITIAL_CLUSTER, value: 'demo-0=http://demo-0.demo-headless:2380,demo-1=http://demo-1.demo-headless:2380,demo-2=http://demo-2.demo-headless:2380'}
          volumeMounts:
          - {name: empty-dir, mountPath: /tmp}
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: empty-dir
          emptyDir: {}
---
name: incident-etcd-rolled-on-emptydir
tokens: [etcd.ephemeral-rollout@bcb2141c]
old:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: etcd, namespace: shop}
  spec:
    replicas: 3
    serviceName: etcd-headless
    selector:
      matchLabels: {app: etcd}
    template:
      metadata:
        labels: {app: etcd}
      spec:
        containers:
        - name: etcd
          image: bitnami/etcd:3.5.17
          volumeMounts:
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: data
          emptyDir: {}
new:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: etcd, namespace: shop}
  spec:
    replicas: 3
    serviceName: etcd-headless
    selector:
      matchLabels: {app: etcd}
    template:
      metadata:
        labels: {app: etcd}
      spec:
        containers:
        - name: etcd
          image: bitnami/etcd:3.5.18
          volumeMounts:
          - {name: data, mountPath: /bitnami/etcd}
        volumes:
        - name: data
          emptyDir: {}
---
name: delete-cluster
tokens: [k8ssandra.cluster-delete@ba9213e2]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
---
name: dc-removed
tokens: [k8ssandra.datacenter-removal@61eb5620]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
      - metadata: {name: dc2}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
---
name: dc-context-changed
tokens: [k8ssandra.datacenter-move@d2a4dbe0]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
        k8sContext: east
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
        k8sContext: west
---
name: server-type-changed
tokens: [k8ssandra.server-upgrade-path@d38669fb]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 6.8.50
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      serverType: dse
      datacenters:
      - metadata: {name: dc1}
        size: 3
---
name: server-version-downgraded
tokens: [k8ssandra.server-upgrade-path@5d1b496c]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.0.17
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
---
name: server-version-skips-major
tokens: [k8ssandra.server-upgrade-path@ce7ccaeb]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 3.11.17
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      config:
        cassandraYaml: {num_tokens: 256}
      datacenters:
      - metadata: {name: dc1}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 3.11.17
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      config:
        cassandraYaml: {num_tokens: 256}
      datacenters:
      - metadata: {name: dc1}
        size: 3
        serverVersion: 5.0.4
---
name: dc-added-first
tokens: [k8ssandra.datacenter-added-first@1e0142b1]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc0}
        size: 3
      - metadata: {name: dc1}
        size: 3
---
name: scaled-down-to-two
tokens: [k8ssandra.size-below-replication@10c65f6a]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 2
---
name: auth-false-dropped
tokens: [k8ssandra.auth-toggle@5b0b4a29]
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    auth: false
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
new:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: demo, namespace: shop}
  spec:
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 10Gi}
      datacenters:
      - metadata: {name: dc1}
        size: 3
---
name: bucket-renamed
tokens: [milvus.data-path-changed@2be14619]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage: {external: true, type: S3, endpoint: 's3.us-east-1.amazonaws.com:443', secretRef: s3-keys}
    config:
      minio: {bucketName: vectors-a}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage: {external: true, type: S3, endpoint: 's3.us-east-1.amazonaws.com:443', secretRef: s3-keys}
    config:
      minio: {bucketName: vectors-b}
---
name: etcd-root-path-set-to-milvus-default
tokens: [milvus.data-path-changed@c136db61]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
    config:
      etcd: {rootPath: by-dev}
---
name: channel-prefix-removed
tokens: [milvus.data-path-changed@9de1fe94]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
    config:
      msgChannel:
        chanNamePrefix: {cluster: prod}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
    config: {}
---
name: minio-swapped-for-s3
tokens: [milvus.dependency-switched@80677e26]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage: {external: true, type: S3, endpoint: 's3.eu-west-1.amazonaws.com:443', secretRef: s3-keys}
---
name: external-etcd-replaced
tokens: [milvus.dependency-switched@9850167c]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        external: true
        endpoints: ['etcd-a.infra:2379']
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        external: true
        endpoints: ['etcd-b.infra:2379']
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: kafka-to-pulsar
tokens: [milvus.mq-type-changed@9d557117]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.2.12'}
    dependencies:
      msgStreamType: kafka
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.2.12'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: rocksmq-line-removed-on-2-6
tokens: [milvus.mq-type-changed@df7df9f5]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.6.5'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.6.5'}
    dependencies:
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
---
name: mode-line-lost-in-partial-apply
tokens: [milvus.mode-changed@8bc974a8]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.3.3'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    components: {image: 'milvusdb/milvus:v2.4.8'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: standalone-to-cluster-on-kafka
tokens: [milvus.mode-changed@4315b086]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: kafka
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: kafka
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
---
name: minor-downgrade
tokens: [milvus.version-downgrade@00746209]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.3.2'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.2.14'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
---
name: 2-1-to-2-2-without-migration
tokens: [milvus.version-jump@f00a4e86]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.1.4'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.2.0'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: 2-5-6-to-2-6
tokens: [milvus.version-jump@46202efa]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.6'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.6.0'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
---
name: 2-6-with-separate-coordinators
tokens: [milvus.version-jump@a9246381]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components:
      image: milvusdb/milvus:v2.5.20
      rootCoord: {replicas: 1}
      dataCoord: {replicas: 1}
      queryCoord: {replicas: 1}
      indexCoord: {replicas: 1}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components:
      image: milvusdb/milvus:v2.6.5
      rootCoord: {replicas: 1}
      dataCoord: {replicas: 1}
      queryCoord: {replicas: 1}
      indexCoord: {replicas: 1}
      mixCoord: {replicas: 1}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: image-line-removed
tokens: [milvus.version-jump@3619f466]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.4.13'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: ephemeral-etcd-image-bump
tokens: [milvus.etcd-ephemeral-roll@babd96d8]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd, tag: 3.5.16-r1}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi, enabled: false}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd, tag: 3.5.18-r1}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi, enabled: false}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: etcd-volume-shrunk
tokens: [milvus.volume-changed@5dcde31a]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 5Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: etcd-storage-class-set
tokens: [milvus.volume-changed@1ee59d69]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi, storageClass: fast}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: etcd-persistence-switched-off
tokens: [milvus.volume-changed@699474ec]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi, enabled: false}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: bookie-ledgers-grown
tokens: [milvus.volume-changed@1ceaecd1]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
      pulsar:
        inCluster:
          chartVersion: pulsar-v3
          values:
            bookkeeper:
              volumes:
                journal: {size: 100Gi}
                ledgers: {size: 200Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
      pulsar:
        inCluster:
          chartVersion: pulsar-v3
          values:
            bookkeeper:
              volumes:
                journal: {size: 100Gi}
                ledgers: {size: 400Gi}
---
name: distributed-minio-grown
tokens: [milvus.volume-changed@83175d77]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 1Ti}
---
name: rocksmq-persistence-switched-off
tokens: [milvus.volume-changed@6babfa04]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
      rocksmq:
        persistence: {enabled: true}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
---
name: minio-standalone-to-distributed
tokens: [milvus.dependency-layout-changed@10cc66f9]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: etcd-three-to-one
tokens: [milvus.dependency-layout-changed@cd2099c6]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: pulsar-chart-line-removed
tokens: [milvus.dependency-layout-changed@19ec54a0]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
      pulsar:
        inCluster:
          chartVersion: pulsar-v3
          values:
            bookkeeper:
              volumes:
                journal: {size: 100Gi}
                ledgers: {size: 200Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
      pulsar:
        inCluster:
          values:
            bookkeeper:
              volumes:
                journal: {size: 100Gi}
                ledgers: {size: 200Gi}
---
name: etcd-values-replaced-by-short-list
tokens: [milvus.values-dropped@f29b563e]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
new:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: delete-with-pvc-deletion
tokens: [milvus.delete-destroys-data@7c737cc4]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: standalone
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: rocksmq
      etcd:
        inCluster:
          values:
            replicaCount: 1
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi}
      storage:
        inCluster:
          values:
            mode: standalone
            persistence: {size: 500Gi}
          deletionPolicy: Delete
          pvcDeletion: true
---
name: delete-uninstalls-ephemeral-etcd
tokens: [milvus.delete-destroys-data@99e41bdc]
old:
  apiVersion: milvus.io/v1beta1
  kind: Milvus
  metadata:
    name: demo
    annotations: {milvus.io/dependency-values-merged: 'true'}
    namespace: shop
  spec:
    mode: cluster
    components: {image: 'milvusdb/milvus:v2.5.20'}
    dependencies:
      msgStreamType: pulsar
      etcd:
        inCluster:
          values:
            replicaCount: 3
            image: {repository: milvusdb/etcd}
            auth:
              rbac: {enabled: false, create: false}
            persistence: {size: 10Gi, enabled: false}
          deletionPolicy: Delete
      storage:
        inCluster:
          values:
            mode: distributed
            persistence: {size: 500Gi}
---
name: first-pool-removed
tokens: [minio.pool-removal@7bd89efa]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-1
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
  status:
    currentState: Initialized
    availableReplicas: 4
    revision: 0
    syncVersion: v6.0.0
    certificates: {}
    pools:
    - {ssName: demo-pool-0, state: PoolInitialized}
    - {ssName: demo-pool-1, state: PoolInitialized}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-1
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
---
name: sub-path-from-helm-default
tokens: [minio.storage-layout@a67ac9df]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    subPath: ''
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    subPath: /data
---
name: mount-path-changed
tokens: [minio.storage-layout@48fcf74c]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    mountPath: /mnt/disk
---
name: set-drive-count-changed
tokens: [minio.storage-layout@14e9b924]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    env:
    - {name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}
---
name: kes-removed
tokens: [minio.kes-change@4f1fd607]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    kes:
      kesSecret: {name: kes}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
---
name: kes-key-renamed
tokens: [minio.kes-change@70f0e161]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    kes:
      kesSecret: {name: kes}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    kes:
      kesSecret: {name: kes}
      keyName: key-2
---
name: parity-four-on-one-drive
tokens: [minio.parity@3726c1ac]
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 1
      volumesPerServer: 1
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    env:
    - {name: MINIO_STORAGE_CLASS_STANDARD, value: 'EC:4'}
---
name: small-pool-under-default-parity
tokens: [minio.parity@249bb11d]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 3
      volumesPerServer: 6
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 3
      volumesPerServer: 6
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-1
      servers: 3
      volumesPerServer: 14
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
---
name: parity-malformed
tokens: [minio.parity@3f395d86]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    env:
    - {name: MINIO_STORAGE_CLASS_STANDARD, value: '4'}
---
name: standalone-expanded
tokens: [minio.single-server-expansion@b862086a]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 1
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 1
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-1
      servers: 1
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
---
name: pools-swapped
tokens: [minio.pool-order@422ad2fb]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-1
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-1
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
---
name: volume-shrunk
tokens: [minio.claim-template-ignored@5c372cea]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1000Gi}
---
name: storage-class-corrected
tokens: [minio.claim-template-ignored@e8ec9bc2]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-1
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
          storageClassName: nfs
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    - name: pool-1
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
          storageClassName: local
---
name: image-downgraded
tokens: [minio.image-downgrade@5bb80ea9]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    image: quay.io/minio/minio:RELEASE.2025-03-12T18-04-18Z
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    image: quay.io/minio/minio:RELEASE.2024-10-02T17-50-41Z
---
name: same-release-pinned-by-digest
tokens: [minio.image-downgrade@a8fe9902]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    image: quay.io/minio/minio:RELEASE.2025-04-08T15-41-24Z
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    image: quay.io/minio/minio:RELEASE.2025-04-08T15-41-24Z@sha256:cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc
---
name: auto-cert-disabled
tokens: [minio.tls-toggle@5a124ee0]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    requestAutoCert: false
---
name: auto-cert-false-dropped
tokens: [minio.tls-toggle@a17fa4f9]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    requestAutoCert: false
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
---
name: oidc-secret-by-reference
tokens: [minio.env-value-from@1c50e1d1]
new:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
    env:
    - {name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}
    - name: MINIO_IDENTITY_OPENID_CLIENT_SECRET
      valueFrom:
        secretKeyRef: {name: oidc, key: secret}
---
name: running-tenant-deleted
tokens: [minio.tenant-delete@59e6c333]
old:
  apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: demo, namespace: shop}
  spec:
    configuration: {name: env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
  status:
    currentState: Initialized
    availableReplicas: 4
    revision: 0
    syncVersion: v6.0.0
    certificates: {}
    pools:
    - {ssName: demo-pool-0, state: PoolInitialized}
---
name: minio-operator-5-to-6
tokens: [minio.operator-upgrade-restart@fceeb756]
existing:
- apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: store, namespace: shop}
  spec:
    configuration: {name: store-env}
    pools:
    - name: pool-0
      servers: 4
      volumesPerServer: 4
      volumeClaimTemplate:
        spec:
          accessModes: [ReadWriteOnce]
          resources:
            requests: {storage: 1Ti}
  status:
    syncVersion: v5.0.0
    currentState: Initialized
    availableReplicas: 4
    revision: 0
    certificates: {}
    pools:
    - {ssName: store-pool-0, state: PoolInitialized}
old:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: minio-operator, namespace: shop}
  spec:
    selector:
      matchLabels: {name: minio-operator}
    template:
      metadata:
        labels: {name: minio-operator}
      spec:
        containers:
        - name: operator
          image: quay.io/minio/operator:v5.0.15
          args: [controller]
new:
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: minio-operator, namespace: shop}
  spec:
    selector:
      matchLabels: {name: minio-operator}
    template:
      metadata:
        labels: {name: minio-operator}
      spec:
        containers:
        - name: operator
          image: quay.io/minio/operator:v6.0.3
          args: [controller]
---
name: cluster-that-shares-a-datacenter-deleted
tokens: [k8ssandra.cluster-delete@c3b7ef4d]
existing:
- apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: first, namespace: other}
  spec:
    cassandra:
      datacenters:
      - metadata: {name: dc1, namespace: shop}
        size: 3
old:
  apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: orders, namespace: shop}
  spec:
    cassandra:
      datacenters:
      - metadata: {name: dc1}
        size: 3
---
name: crd-deleted
tokens: [crd.delete-with-objects@9e6d8aaa]
existing:
- apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: store, namespace: b}
- apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: store, namespace: a}
old:
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: tenants.minio.min.io}
---
name: namespace-deleted
tokens: [namespace.delete-with-objects@d2f49b9e]
existing:
- apiVersion: minio.min.io/v2
  kind: Tenant
  metadata: {name: store, namespace: shop}
  spec: {pools: [{name: a, servers: 4, volumesPerServer: 4}]}
- apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {name: orders, namespace: shop}
  spec:
    cassandra:
      datacenters:
      - metadata: {name: dc1}
        size: 3
old:
  apiVersion: v1
  kind: Namespace
  metadata: {name: shop}

bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {namespace: shop, name: store}
    spec: {pools: [{name: a, servers: 4, volumesPerServer: 4}]}
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {namespace: shop, name: retained}
  namespace:
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
---
name: holds-two-databases
existing:
- {base: tenant}
- apiVersion: k8ssandra.io/v1alpha1
  kind: K8ssandraCluster
  metadata: {namespace: shop, name: orders}
  spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
- {base: milvus}
old: {base: namespace}
expect:
  verdict: confirm
  field: metadata.name
  says: ['still holds K8ssandraCluster "orders", Tenant "store" [', 'kubectl annotate --field-manager=holdfast namespace/shop ']
---
name: its-objects-may-be-deleted
existing: [{base: milvus}, {base: tenant, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: namespace}
expect: {verdict: allow}
---
name: the-database-is-elsewhere
existing: [{base: tenant, /metadata/namespace: other}]
old: {base: namespace}
expect: {verdict: allow}
---
bases:
  deployedMilvus:
    base: milvus
    /metadata/name: search
    /status: {status: Healthy, componentsDeployStatus: {standalone: {generation: 1}}}
  purgedMilvus:
    base: deployedMilvus
    /spec/dependencies: {etcd: {inCluster: {deletionPolicy: Delete, pvcDeletion: true}}, storage: {external: true}}
  confirmedMilvus:
    base: purgedMilvus
    /metadata/annotations: {holdfast.dev/confirm: milvus.delete-destroys-data@5631b114}
---
name: a-milvus-that-would-retain-its-claims
existing: [{base: deployedMilvus}]
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name, says: ['still holds Milvus "search" [']}
---
name: a-milvus-whose-data-is-elsewhere
existing: [{base: deployedMilvus, /spec/dependencies: {etcd: {external: true}, storage: {external: true}}}]
old: {base: namespace}
expect: {verdict: allow}
---
name: a-milvus-with-only-a-queue-volume
existing:
- base: deployedMilvus
  /spec/dependencies:
    {etcd: {external: true}, storage: {external: true}, msgStreamType: rocksmq, rocksmq: {persistence: {enabled: true}}}
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name}
---
name: a-milvus-that-never-started
existing: [{base: purgedMilvus, /status: {status: Pending}}]
old: {base: namespace}
expect: {verdict: allow}
---
name: a-milvus-whose-token-covers-all-its-data
existing: [{base: confirmedMilvus}]
old: {base: namespace}
expect: {verdict: allow}
---
name: a-milvus-whose-token-leaves-its-storage
existing: [{base: confirmedMilvus, /spec/dependencies/storage: null}]
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name}
---
name: a-terminating-milvus-that-takes-its-claims
existing: [{base: purgedMilvus, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: namespace}
expect: {verdict: allow}
---
name: a-terminating-milvus-that-keeps-its-claims
existing: [{base: deployedMilvus, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name}
---
name: a-milvuscluster-counts-for-its-child
existing:
- {base: deployedMilvus, /metadata/ownerReferences: [{kind: MilvusCluster, name: search, controller: true}]}
- {apiVersion: milvus.io/v1alpha1, kind: MilvusCluster, metadata: {namespace: shop, name: search}}
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name, says: ['still holds MilvusCluster "search" [']}
---
name: an-etcd-whose-own-delete-would-keep-its-claims
existing:
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {namespace: shop, name: kv}
  spec:
    volumeClaimTemplates: [{metadata: {name: data}}]
    template: {spec: {containers: [{name: etcd, volumeMounts: [{name: data, mountPath: /bitnami/etcd}]}]}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: shop, name: redis}, spec: {}}
old: {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
expect: {verdict: confirm, field: metadata.name, says: ['still holds StatefulSet "kv" [']}
---
bases:
  bare-cassdc:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1}
    spec:
      clusterName: demo
      serverType: cassandra
      serverVersion: 4.1.8
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
  cassandra-claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: server-data-demo-dc1-default-sts-1, labels: {cassandra.datastax.com/datacenter: dc1}}
    status: {phase: Bound}
  k8ssandra-demo:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec:
            storageClassName: standard
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 10Gi}}
        datacenters: [{metadata: {name: dc1}, size: 3}]
  managed-cassdc:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1, labels: {k8ssandra.io/cluster-name: demo}}
    spec:
      clusterName: demo
      serverType: cassandra
      serverVersion: 4.1.8
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
      superuserSecretName: demo-superuser
      config: {cassandra-yaml: {num_tokens: 16}}
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
---
name: cassandra-datacenter-that-keeps-its-claims
existing:
  - {base: k8ssandra-demo, /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/delete-pvc: 'false'}}}
  - {base: managed-cassdc, /metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
  - {base: cassandra-claim}
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: confirm, field: metadata.name, says: [K8ssandraCluster "demo"], hides: [CassandraDatacenter]}
---
name: cassandra-cluster-that-keeps-its-claims-by-its-spec
existing: [{base: k8ssandra-demo, /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/delete-pvc: 'false'}}}]
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: confirm, field: metadata.name}
---
name: cassandra-datacenter-of-a-cluster-elsewhere
existing: [{base: managed-cassdc}]
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: confirm, field: metadata.name, says: [CassandraDatacenter "dc1"]}
---
name: cassandra-claim-left-behind
existing: [{base: cassandra-claim}]
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: confirm, field: metadata.name, says: [CassandraDatacenter "dc1"]}
---
name: cassandra-datacenter-going-without-its-claims
existing:
  - base: bare-cassdc
    /metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}
    /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: confirm, field: metadata.name}
---
name: cassandra-datacenter-going-with-its-claims
existing: [{base: bare-cassdc, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}, {base: cassandra-claim}]
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: allow}
---
name: cassandra-cluster-that-never-started
existing: [{base: k8ssandra-demo}, {base: managed-cassdc, /status: {cassandraOperatorProgress: Updating}}]
old: {apiVersion: v1, kind: Namespace, metadata: {name: default}}
expect: {verdict: allow}
---
bases:
  running:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      image: minio/minio:RELEASE.2025-01-20T14-49-07Z
      configuration: {name: env}
      pools:
      - name: a
        servers: 2
        volumesPerServer: 2
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
    status:
      currentState: Initialized
      syncVersion: v6.0.0
      healthStatus: green
      pools: [{ssName: demo-a, state: PoolInitialized}]
  drive:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: 0-demo-a-0, labels: {v1.min.io/tenant: demo, v1.min.io/pool: a}}
    spec: {storageClassName: standard, volumeName: pv-1, resources: {requests: {storage: 1Ti}}}
    status: {phase: Bound}
  drive-b: {base: drive, /metadata/name: 0-demo-b-0, /metadata/labels/v1.min.io~1pool: b}
---
name: drives-of-a-deleted-tenant
existing: [{base: drive, /metadata/namespace: shop}, {base: drive-b, /metadata/namespace: shop}]
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name, says: ['still holds Tenant "demo" [']}
---
name: drives-of-a-terminating-tenant
existing:
- {base: running, /metadata/namespace: shop, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}
- {base: drive, /metadata/namespace: shop}
old: {base: namespace}
expect: {verdict: confirm, field: metadata.name}
---
name: drives-that-are-being-deleted
existing: [{base: drive, /metadata/namespace: shop, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: namespace}
expect: {verdict: allow}
---
name: tenant-with-pending-claims
existing: [{base: running, /metadata/namespace: shop}, {base: drive, /metadata/namespace: shop, /status/phase: Pending}]
old: {base: namespace}
expect: {verdict: allow}

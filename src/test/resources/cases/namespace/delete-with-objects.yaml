bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {namespace: shop, name: store}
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

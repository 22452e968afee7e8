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
  says: ['still holds K8ssandraCluster "orders", Tenant "store" [', 'kubectl annotate --overwrite namespace/shop ']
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

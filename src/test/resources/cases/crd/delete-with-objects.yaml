bases:
  milvus:
    apiVersion: milvus.io/v1beta1
    kind: Milvus
    metadata: {name: search}
  crd:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: tenants.minio.min.io}
---
name: objects-in-two-namespaces
existing:
- {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {namespace: b, name: store}}
- {apiVersion: minio.min.io/v2, kind: Tenant, metadata: {namespace: a, name: store}}
- {base: milvus}
old: {base: crd}
expect:
  verdict: confirm
  field: metadata.name
  says:
  - 'still has 2 Tenant objects: "a/store", "b/store"'
  - kubectl annotate --field-manager=holdfast customresourcedefinition.apiextensions.k8s.io/tenants.minio.min.io
---
name: only-objects-of-another-kind
existing: [{base: milvus}]
old: {base: crd, /metadata/name: milvusclusters.milvus.io}
expect: {verdict: allow}
---
name: unguarded-crd
existing: [{apiVersion: capsule.clastix.io/v1beta2, kind: Tenant, metadata: {name: team}}]
old: {base: crd, /metadata/name: tenants.capsule.clastix.io}
expect: {verdict: allow}

name: tenants-cannot-be-listed
unreadable: [tenants]
old: {apiVersion: v1, kind: Namespace, metadata: {name: shop, uid: 7d1c}}
expect: {verdict: confirm, field: metadata.name, says: [cannot list tenants]}
---
name: no-rule-needs-the-tenants
unreadable: [tenants]
old: {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: milvuses.milvus.io}}
expect: {verdict: allow}

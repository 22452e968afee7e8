bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      configuration: {name: env}
      pools:
      - name: a
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  tenant-with-status:
    base: tenant
    /status:
      currentState: Initialized
      availableReplicas: 4
      revision: 0
      syncVersion: v6.0.0
      certificates: {}
      pools: [{ssName: demo-pool-0, state: PoolInitialized}]
---
name: second-tenant-created
existing: [{base: tenant-with-status, /spec/pools/0/name: pool-0}]
new:
  base: tenant
  /metadata/name: second
  /spec/pools/0/name: pool-0
expect: {verdict: deny, field: metadata.name}
---
name: tenant-edited-beside-another
existing:
- base: tenant
  /metadata/name: second
  /spec/pools/0/name: pool-0
old: {base: tenant-with-status, /spec/pools/0/name: pool-0}
new: {/spec/priorityClassName: high}
expect: {verdict: allow}
---
name: other-tenant-named
existing:
- base: tenant
  /spec: null
  /metadata/name: store
new: {base: tenant}
expect: {verdict: deny, field: metadata.name, says: [namespace "default" already holds the Tenant "store"], audit: []}
---
name: other-namespace
existing:
- base: tenant
  /spec: null
  /metadata/name: store
  /metadata/namespace: shop
new: {base: tenant}
expect: {verdict: allow}
---
name: other-is-terminating
existing:
- base: tenant
  /spec: null
  /metadata/name: store
  /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'
new: {base: tenant}
expect: {verdict: allow}
---
name: same-name
existing: [{base: tenant, /spec: null}]
new: {base: tenant}
expect: {verdict: allow}
---
name: audit-reports-both
existing:
- base: tenant
  /spec: null
  /metadata/name: store
old: {base: tenant}
new: {/spec/priorityClassName: high}
expect: {verdict: allow, audit: [metadata.name, metadata.name]}

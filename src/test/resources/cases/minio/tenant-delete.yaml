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
      - name: b
        servers: 8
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
name: running-tenant-deleted
old:
  base: tenant-with-status
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
expect: {verdict: confirm, field: metadata.name}
---
name: rejected-second-tenant-deleted
existing:
- base: tenant-with-status
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
old:
  base: tenant-with-status
  /metadata/name: second
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /status/currentState: Another MinIO Tenant already exists in the namespace
  /status/availableReplicas: 0
  /status/pools: []
expect: {verdict: allow}
---
name: without-a-status
old: {base: tenant}
expect:
  verdict: confirm
  field: metadata.name
  says: ['12 servers in 2 pools', claims would be kept]
  hides: [reclaimStorage]
---
name: reclaims-storage
old:
  base: tenant
  /spec/pools/1/servers: 4
  /spec/pools/1/reclaimStorage: true
expect:
  verdict: confirm
  field: metadata.name
  says: ['reclaimStorage: true', 'present in pool "b"']
  hides: [would be kept]
---
name: terminating
old:
  base: tenant
  /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'
  /spec/pools/1: null
expect: {verdict: allow}
---
name: by-the-garbage-collector
user: system:serviceaccount:kube-system:generic-garbage-collector
old: {base: tenant, /spec/pools/1: null}
expect: {verdict: allow}

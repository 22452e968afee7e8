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
---
name: claims-all-pending
existing: [{base: drive, /status/phase: Pending}]
old: {base: running}
expect: {verdict: allow}
---
name: no-live-pool-but-an-earlier-pools-drive
existing: [{base: drive, /status/phase: Pending}, {base: drive-b}]
old: {base: running}
expect: {verdict: confirm, field: metadata.name}
---
name: another-tenants-drive
existing: [{base: drive, /status/phase: Pending}, {base: drive-b, /metadata/labels/v1.min.io~1tenant: other}]
old: {base: running}
expect: {verdict: allow}
---
name: uncreated-pool-and-claims-unreadable
unreadable: [persistentvolumeclaims]
old: {base: running, /status/pools/0/state: PoolNotCreated}
expect: {verdict: confirm, field: metadata.name}

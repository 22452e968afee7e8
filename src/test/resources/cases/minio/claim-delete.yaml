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
  grown:
    base: running
    /spec/pools/1:
      name: b
      servers: 2
      volumesPerServer: 2
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
    /status/pools/1: {ssName: demo-b, state: PoolInitialized}
  drive:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: 0-demo-a-0, labels: {v1.min.io/tenant: demo, v1.min.io/pool: a}}
    spec: {storageClassName: standard, volumeName: pv-1, resources: {requests: {storage: 1Ti}}}
    status: {phase: Bound}
  drive-b: {base: drive, /metadata/name: 0-demo-b-0, /metadata/labels/v1.min.io~1pool: b}
---
name: drive-of-a-pool
existing: [{base: running}]
old: {base: drive}
expect: {verdict: confirm, field: metadata.name, says: ['pool "a" of the Tenant "demo"']}
---
name: pool-only-in-the-status
existing: [{base: grown, /spec/pools/1: null}]
old: {base: drive-b}
expect: {verdict: confirm, field: metadata.name}
---
name: nameless-pool
existing: [{base: running, /spec/pools/0/name: null, /status: null}]
old: {base: drive, /metadata/labels/v1.min.io~1pool: ss-0}
expect: {verdict: confirm, field: metadata.name}
---
name: tenant-never-started
existing: [{base: running, /status/pools: []}]
old: {base: drive}
expect: {verdict: confirm, field: metadata.name}
---
name: pool-left-both-lists
existing: [{base: running}]
old: {base: drive-b}
expect: {verdict: allow}
---
name: tenant-gone
existing: [{base: running, /metadata/name: other}]
old: {base: drive}
expect: {verdict: allow}
---
name: tenant-terminating
existing: [{base: running, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: drive}
expect: {verdict: allow}
---
name: not-bound
existing: [{base: running}]
old: {base: drive, /status/phase: Pending}
expect: {verdict: allow}
---
name: without-the-pool-label
existing: [{base: running}]
old: {base: drive, /metadata/labels/v1.min.io~1pool: null}
expect: {verdict: allow}

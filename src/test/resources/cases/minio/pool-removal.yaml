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
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
      - name: c
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  tenant-with-status:
    base: tenant
    /status: {currentState: Initialized, pools: [{ssName: demo-a}, {ssName: demo-b}]}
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
name: first-pool-removed
old:
  base: tenant
  /spec/pools/2: null
  /spec/pools/0/name: pool-0
  /spec/pools/1/name: pool-1
  /status:
    currentState: Initialized
    availableReplicas: 4
    revision: 0
    syncVersion: v6.0.0
    certificates: {}
    pools: [{ssName: demo-pool-0, state: PoolInitialized}, {ssName: demo-pool-1, state: PoolInitialized}]
new: {/spec/pools/0: null}
expect: {verdict: confirm, field: spec.pools}
---
name: refused-pool-withdrawn
old:
  base: tenant
  /spec/pools/2: null
  /spec/pools/0/name: pool-0
  /spec/pools/1/name: pool-1
  /spec/pools/1/servers: 2
  /spec/pools/1/volumesPerServer: 1
  /status:
    currentState: 'pool #1 with 2 servers must have at least 4 volumes in total'
    availableReplicas: 4
    revision: 0
    syncVersion: v6.0.0
    certificates: {}
    pools: [{ssName: demo-pool-0, state: PoolInitialized}]
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: two-removed-without-a-status
old: {base: tenant}
new:
  /spec/pools:
  - name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: confirm, field: spec.pools, says: ['removes pools "a", "c"']}
---
name: live-pool-removed-beside-a-refused-one
old: {base: tenant-with-status}
new:
  /spec/pools:
  - name: a
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: confirm, field: spec.pools, says: ['removes pool "b" [']}
---
name: full-status-with-other-names
old:
  base: tenant-with-status
  /spec/pools/2: null
  /status/pools/1/ssName: demo-z
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools}
---
name: never-started
old:
  base: tenant
  /spec/pools/2: null
  /status: {currentState: Refused, pools: null}
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: pools-in-status-but-no-state
old:
  base: tenant
  /spec/pools/2: null
  /status: {currentState: '', pools: []}
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools}
---
name: middle-pool-is-no-reorder
old: {base: tenant}
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools, hides: [minio.pool-order, minio.pool-immutable]}
---
name: uncreated-pool
old: {base: grown, /status/pools/1/state: PoolNotCreated}
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: uncreated-pool-with-a-drive
existing: [{base: drive-b}]
old: {base: grown, /status/pools/1/state: PoolNotCreated}
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools}
---
name: pending-pool
existing: [{base: drive-b, /status/phase: Pending}]
old: {base: grown}
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: half-bound-pool
existing: [{base: drive-b, /status/phase: Pending}, {base: drive-b, /metadata/name: 0-demo-b-1}]
old: {base: grown}
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools}
---
name: pending-claim-is-terminating
existing: [{base: drive-b, /status/phase: Pending, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: grown}
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools}
---
name: impossible-pool-without-a-status
old: {base: grown, /status: null, /spec/pools/1/volumesPerServer: 1}
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: swapped-for-a-pool-that-is-put-back
old: {base: grown, /spec/pools/1: null}
new: {/spec/pools/0/name: b}
expect: {verdict: confirm, field: spec.pools}
---
name: old-side-may-never-have-run
old: {base: running, /status: null, /spec/pools/0/name: null}
new: {/spec/pools/0/name: a}
expect: {verdict: confirm, field: spec.pools, says: [may never have run]}
---
name: claims-unreadable
unreadable: [persistentvolumeclaims]
old: {base: grown}
new: {/spec/pools/1: null}
expect: {verdict: confirm, field: spec.pools}

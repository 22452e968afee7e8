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
---
name: pools-swapped
old:
  base: tenant
  /spec/pools/2: null
  /spec/pools/0/name: pool-0
  /spec/pools/1/name: pool-1
new: {/spec/pools/0/name: pool-1, /spec/pools/1/name: pool-0}
expect: {verdict: confirm, field: spec.pools}
---
name: pool-appended-out-of-alphabet
old:
  base: tenant
  /spec/pools/2: null
  /spec/pools/0/name: pool-1
  /spec/pools/1/name: pool-2
new:
  /spec/pools/2:
    name: archive
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: inserted
old: {base: tenant, /spec/pools/2: null}
new:
  /spec/pools/1/name: c
  /spec/pools/2:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: confirm, field: spec.pools, says: ['from "a", "b" to "a", "c", "b"']}
---
name: last-two-swapped
old: {base: tenant}
new: {/spec/pools/1/name: c, /spec/pools/2/name: b}
expect: {verdict: confirm, field: spec.pools}
---
name: reordered-with-a-removal
old: {base: tenant}
new:
  /spec/pools/2: null
  /spec/pools/0/name: c
  /spec/pools/1/name: a
expect: {verdict: confirm, field: spec.pools}
---
name: refused-pool-moved
old: {base: tenant, /status: {currentState: Initialized, pools: [{ssName: demo-a}, {ssName: demo-c}]}}
new: {/spec/pools/1/name: c, /spec/pools/2/name: b}
expect: {verdict: allow}
---
name: added-before-a-refused-pool
old:
  base: tenant
  /spec/pools/2: null
  /status: {currentState: Initialized, pools: [{ssName: demo-a}]}
new:
  /spec/pools/1/name: c
  /spec/pools/2:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: never-started
old:
  base: tenant
  /spec/pools/2: null
  /status: {currentState: Refused, pools: null}
new: {/spec/pools/0/name: b, /spec/pools/1/name: a}
expect: {verdict: allow}
---
name: first-pool-put-back
existing: [{base: drive}, {base: drive, /metadata/name: 1-demo-a-1}]
old: {base: grown, /spec/pools/0: null, /status/pools/0: null}
new: {base: grown}
expect: {verdict: confirm, field: spec.pools, says: [delete all the Tenant]}
---
name: removal-undone-in-time
old: {base: grown, /spec/pools/0: null}
new: {base: grown}
expect: {verdict: allow}
---
name: removal-undone-in-another-place
old: {base: grown, /spec/pools/1: null}
new: {base: grown, /spec/pools/0/name: b, /spec/pools/1/name: a}
expect: {verdict: confirm, field: spec.pools}

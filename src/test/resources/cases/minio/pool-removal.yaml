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

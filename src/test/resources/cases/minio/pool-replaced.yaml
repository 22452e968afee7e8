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
---
name: pool-renamed
old:
  base: tenant-with-status
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new: {/spec/pools/0/name: main}
expect: {verdict: deny, field: 'spec.pools[0].name'}
---
name: pool-prepended
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new:
  /spec/pools/0/name: pool-1
  /spec/pools/1:
    name: pool-0
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[0].name'}
---
name: never-started-pool-renamed
old:
  base: tenant-with-status
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 3
  /spec/pools/0/volumesPerServer: 1
  /status/currentState: 'pool #0 with 3 servers must have at least 6 volumes in total'
  /status/availableReplicas: 0
  /status/pools: []
new: {/spec/pools/0/name: pool-a, /spec/pools/0/volumesPerServer: 2}
expect: {verdict: allow}
---
name: second-pool-swapped
old: {base: tenant}
new:
  /spec/pools/1/name: c
  /spec/pools/2:
    name: d
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect:
  verdict: deny
  field: 'spec.pools[1].name'
  says: ['replaces pool "b" with pools "c", "d"']
---
name: only-pool-renamed
old: {base: tenant, /spec/pools/1: null}
new: {/spec/pools/0/name: b}
expect: {verdict: deny, field: 'spec.pools[0].name', hides: [minio.restart-all-pods]}
---
name: two-prepended
old: {base: tenant, /spec/pools/1: null}
new:
  /spec/pools/0/name: b
  /spec/pools/1:
    name: c
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /spec/pools/2:
    name: a
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect:
  verdict: deny
  field: 'spec.pools[0].name'
  says: ['puts the new pool "b" first', deployment ID]
  hides: [minio.pool-order]
---
name: swapped-and-reordered
old:
  base: tenant
  /spec/pools/2:
    name: c
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
new:
  /spec/pools/0/name: b
  /spec/pools/1/name: a
  /spec/pools/2/name: d
expect: {verdict: deny, field: 'spec.pools[2].name', hides: [minio.pool-order]}
---
name: appended
old: {base: tenant, /spec/pools/1: null}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: refused-pool-renamed
old: {base: tenant, /status: {currentState: Initialized, pools: [{ssName: demo-a}]}}
new: {/spec/pools/1/name: c}
expect: {verdict: allow}
---
name: first-pool-of-an-empty-tenant
old: {base: tenant, /spec/pools: []}
new:
  /spec/pools:
  - name: a
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: rename-also-asks-about-the-removal
old: {base: running}
new: {/spec/pools/0/name: c}
expect: {verdict: deny, field: 'spec.pools[0].name', says: [minio.pool-removal@], hides: [anew]}
---
name: rename-without-a-status
old: {base: running, /status: null}
new: {/spec/pools/0/name: c}
expect: {verdict: deny, field: 'spec.pools[0].name', says: [create it anew]}
---
name: pending-pool-renamed
existing: [{base: drive, /status/phase: Pending}]
old: {base: running}
new: {/spec/pools/0/name: c}
expect: {verdict: allow}
---
name: impossible-pool-renamed-without-a-status
old: {base: running, /status: null, /spec/pools/0/volumesPerServer: 1}
new: {base: running, /spec/pools/0/name: c}
expect: {verdict: allow}

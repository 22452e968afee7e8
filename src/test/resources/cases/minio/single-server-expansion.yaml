bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      configuration: {name: env}
      pools:
      - name: a
        servers: 1
        volumesPerServer: 2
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
---
name: standalone-expanded
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/pools/0/volumesPerServer: 4
new:
  /spec/pools/1:
    name: pool-1
    servers: 1
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: confirm, field: spec.pools}
---
name: single-server-pool-added-to-cluster
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
new:
  /spec/pools/1:
    name: pool-1
    servers: 1
    volumesPerServer: 8
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: beside-a-refused-pool
old:
  base: tenant
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /status: {currentState: Initialized, pools: [{ssName: demo-a}]}
new: {/spec/pools/1/name: c}
expect: {verdict: confirm, field: spec.pools, says: [adds pool "c", only pool "a"]}
---
name: already-distributed
old:
  base: tenant
  /spec/pools/1:
    name: b
    servers: 1
    volumesPerServer: 2
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
new:
  /spec/pools/2:
    name: c
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: two-servers
old: {base: tenant, /spec/pools/0/servers: 2}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: nothing-added
old: {base: tenant}
new: {/spec/priorityClassName: high}
expect: {verdict: allow}
---
name: never-started
old: {base: tenant, /status: {currentState: Refused, pools: null}}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: plain-http
old: {base: running, /spec/pools/0/servers: 1, /spec/requestAutoCert: false}
new: {base: grown, /spec/pools/0/servers: 1, /spec/requestAutoCert: false}
expect: {verdict: allow}
---
name: remedy-names-the-certificate
old: {base: running, /spec/pools/0/servers: 1}
new: {base: grown, /spec/pools/0/servers: 1}
expect: {verdict: confirm, field: spec.pools, says: ['*.demo-hl.default.svc', demo-tls]}

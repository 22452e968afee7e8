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
  class: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: standard}}
---
name: mistyped
existing: [{base: class}]
old: {base: running}
new: {base: grown, /spec/pools/1/volumeClaimTemplate/spec/storageClassName: fsat}
expect: {verdict: confirm, field: 'spec.pools[1].volumeClaimTemplate.spec.storageClassName', says: ['"standard"']}
---
name: known
existing: [{base: class}]
old: {base: running}
new: {base: grown, /spec/pools/1/volumeClaimTemplate/spec/storageClassName: standard}
expect: {verdict: allow}
---
name: empty
existing: [{base: class}]
old: {base: running}
new: {base: grown, /spec/pools/1/volumeClaimTemplate/spec/storageClassName: ''}
expect: {verdict: allow}
---
name: no-class-at-all
old: {base: running}
new: {base: grown, /spec/pools/1/volumeClaimTemplate/spec/storageClassName: fsat}
expect: {verdict: allow}
---
name: put-back
existing: [{base: class}]
old: {base: grown, /spec/pools/1: null}
new: {base: grown, /spec/pools/1/volumeClaimTemplate/spec/storageClassName: fsat}
expect: {verdict: allow}
---
name: never-started
existing: [{base: class}, {base: drive, /status/phase: Pending}]
old: {base: running}
new: {base: grown, /spec/pools/1/volumeClaimTemplate/spec/storageClassName: fsat}
expect: {verdict: allow}

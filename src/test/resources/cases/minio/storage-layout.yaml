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
name: sub-path-from-helm-default
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/subPath: ''
new: {/spec/subPath: /data}
expect: {verdict: confirm, field: spec.subPath}
---
name: mount-path-changed
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/mountPath: /mnt/disk}
expect: {verdict: confirm, field: spec.mountPath}
---
name: set-drive-count-changed
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}]}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: paths-respelled
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/subPath: /data
new: {/spec/subPath: data/, /spec/mountPath: /export}
expect: {verdict: allow}
---
name: set-drive-count-written-out
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '16'}]}
expect: {verdict: allow}
---
name: sub-path-dropped
old: {base: tenant, /spec/subPath: /data}
new: {/spec/subPath: null}
expect: {verdict: confirm, field: spec.subPath, says: [from "/data" to unset, tenant.subPath to "/data"]}
---
name: root-respelled
old: {base: tenant}
new: {/spec/subPath: /./}
expect: {verdict: allow}
---
name: mount-path-gains-a-slash
old: {base: tenant, /spec/mountPath: ''}
new: {/spec/mountPath: /export/}
expect: {verdict: confirm, field: spec.mountPath, says: [from "/export" (the default) to "/export/"]}
---
name: drive-count-dropped
old: {base: tenant, /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}]}
new: {/spec/env: null}
expect:
  verdict: confirm
  field: spec.env
  says: [dropping MINIO_ERASURE_SET_DRIVE_COUNT, 'pool "a" from 8 to 16 drives']
---
name: drive-count-fits-one-pool-only
old:
  base: tenant
  /spec/pools/0/volumesPerServer: 2
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
new: {/spec/env: [{name: A, value: '1'}, {name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}]}
expect:
  verdict: confirm
  field: 'spec.env[1].value'
  says: [this MINIO_ERASURE_SET_DRIVE_COUNT, 'pool "b" from 16 to 8']
---
name: drive-count-set-to-zero
old: {base: tenant, /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}]}
new: {/spec/env/0/value: '0'}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: unusable-drive-count-mended
old: {base: tenant, /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '5'}]}
new: {/spec/env/0/value: '8'}
expect: {verdict: allow}
---
name: never-started
old: {base: tenant, /status: {currentState: Refused, pools: null}}
new:
  /spec/subPath: data
  /spec/mountPath: /mnt
  /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '8'}]
expect: {verdict: allow}
---
name: advises-the-old-value
old: {base: tenant}
new: {/spec/subPath: /data}
expect: {verdict: confirm, field: spec.subPath, says: [Keep the old value]}
---
name: put-back-in-its-shape
existing: [{base: drive-b}, {base: drive-b, /metadata/name: 1-demo-b-1}]
old: {base: running}
new: {base: grown}
expect: {verdict: allow}
---
name: put-back-with-more-drives
existing: [{base: drive-b}, {base: drive-b, /metadata/name: 1-demo-b-1}]
old: {base: running}
new: {base: grown, /spec/pools/1/volumesPerServer: 4}
expect: {verdict: confirm, field: 'spec.pools[1]'}
---
name: put-back-with-fewer-volumes
existing: [{base: drive-b}, {base: drive-b, /metadata/name: 1-demo-b-1}, {base: drive-b, /metadata/name: 2-demo-b-0}]
old: {base: running}
new: {base: grown}
expect: {verdict: confirm, field: 'spec.pools[1]'}
---
name: put-back-with-fewer-servers
existing: [{base: drive-b}, {base: drive-b, /metadata/name: 1-demo-b-1}, {base: drive-b, /metadata/name: 0-demo-b-2}]
old: {base: running}
new: {base: grown}
expect: {verdict: confirm, field: 'spec.pools[1]'}
---
name: put-back-with-another-template-name
existing: [{base: drive-b, /metadata/name: data0-demo-b-0}]
old: {base: running}
new: {base: grown}
expect: {verdict: confirm, field: 'spec.pools[1]'}
---
name: left-over-claims-are-pending
existing: [{base: drive-b, /status/phase: Pending}]
old: {base: running}
new: {base: grown}
expect: {verdict: allow}
---
name: chart-needs-a-quoted-empty-sub-path
old: {base: running}
new: {/spec/subPath: /data}
expect: {verdict: confirm, field: spec.subPath, says: ['tenant.subPath to ''""''']}
---
name: sub-path-of-a-pending-tenant
existing: [{base: drive, /status/phase: Pending}]
old: {base: running}
new: {/spec/subPath: /data}
expect: {verdict: allow}

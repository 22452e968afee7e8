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
  drive:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: 0-demo-a-0, labels: {v1.min.io/tenant: demo, v1.min.io/pool: a}}
    spec: {storageClassName: standard, volumeName: pv-1, resources: {requests: {storage: 1Ti}}}
    status: {phase: Bound}
  secret: {apiVersion: v1, kind: Secret, metadata: {name: env}, data: {config.env: ZXhwb3J0IEE9aHVudGVyMg==}}
---
name: named-by-a-tenant
existing: [{base: running}]
old: {base: secret}
expect: {verdict: confirm, field: metadata.name, says: ['Tenant "demo"', minio.tenant-delete@, running without it], hides: [hunter2, ZXhw]}
---
name: one-of-two-tenants-started
existing: [{base: running, /metadata/name: idle, /status/pools: []}, {base: running}]
old: {base: secret}
expect: {verdict: confirm, field: metadata.name, hides: [idle]}
---
name: another-secret
existing: [{base: running}]
old: {base: secret, /metadata/name: earlier}
expect: {verdict: allow}
---
name: without-the-key
existing: [{base: running}]
old: {base: secret, /data: {password: aHVudGVyMg==}}
expect: {verdict: allow}
---
name: no-tenant
old: {base: secret}
expect: {verdict: allow}
---
name: tenant-terminating
existing: [{base: running, /metadata/deletionTimestamp: '2027-01-01T00:00:00Z'}]
old: {base: secret}
expect: {verdict: allow}
---
name: tenant-never-started
existing: [{base: running, /status/pools: []}]
old: {base: secret}
expect: {verdict: allow}
---
name: tenant-with-pending-claims
existing: [{base: running}, {base: drive, /status/phase: Pending}]
old: {base: secret}
expect: {verdict: allow}

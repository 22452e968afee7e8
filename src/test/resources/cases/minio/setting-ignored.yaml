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
  class: {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: standard}}
---
name: later-user
old: {base: running, /spec/users: [{name: ann}], /status/provisionedUsers: true}
new: {/spec/users/1: {name: bob}}
expect: {verdict: warn, field: 'spec.users[1]'}
---
name: first-user
old: {base: running}
new: {/spec/users: [{name: ann}]}
expect: {verdict: allow}
---
name: object-lock-changed
old: {base: running, /spec/buckets: [{name: logs}], /status/provisionedBuckets: true}
new: {/spec/buckets/0/objectLock: true}
expect: {verdict: warn, field: 'spec.buckets[0].objectLock'}
---
name: bucket-added-and-default-written-out
old: {base: running, /spec/buckets: [{name: logs}], /status/provisionedBuckets: true}
new: {/spec/buckets: [{name: vault, objectLock: true}, {name: logs, objectLock: false}]}
expect: {verdict: allow}
---
name: buckets-not-made-yet
old: {base: running, /spec/buckets: [{name: logs}]}
new: {/spec/buckets/0/objectLock: true}
expect: {verdict: allow}
---
name: template-of-pending-claims
existing: [{base: drive, /status/phase: Pending}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/storageClassName: fast}
expect: {verdict: warn, field: 'spec.pools[0].volumeClaimTemplate.spec'}
---
name: template-of-pending-claims-respelled
existing: [{base: drive, /status/phase: Pending}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1024Gi}
expect: {verdict: allow}
---
name: growth-on-a-fixed-class
existing: [{base: drive}, {base: class}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 2Ti}
expect: {verdict: warn, field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'}
---
name: growth-on-a-class-that-expands
existing: [{base: drive}, {base: class, /allowVolumeExpansion: true}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 2Ti}
expect: {verdict: allow}
---
name: growth-up-to-the-claims-size
existing: [{base: drive, /spec/resources/requests/storage: 2Ti}, {base: class}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 2Ti}
expect: {verdict: allow}
---
name: growth-on-an-unknown-class
existing: [{base: drive}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 2Ti}
expect: {verdict: allow}
---
name: nameless-pool
new: {base: running, /spec/pools/0/name: null}
expect: {verdict: warn, field: 'spec.pools[0].name'}
---
name: nameless-as-before
old: {base: running, /spec/pools/0/name: null}
new: {/spec/priorityClassName: high}
expect: {verdict: allow}
---
name: creds-secret-alone
new: {base: running, /spec/configuration: null, /spec/credsSecret: {name: creds}}
expect: {verdict: warn, field: spec.credsSecret.name}
---
name: creds-secret-beside-a-configuration
new: {base: running, /spec/credsSecret: {name: creds}}
expect: {verdict: allow}

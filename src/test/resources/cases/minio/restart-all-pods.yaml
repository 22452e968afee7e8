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
  set:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: demo-a}
    spec:
      replicas: 2
      template: {spec: {containers: [{name: minio, image: 'minio/minio:RELEASE.2025-01-20T14-49-07Z'}]}}
      volumeClaimTemplates: [{metadata: {name: '0'}, spec: {resources: {requests: {storage: 1Ti}}}}]
    status: {readyReplicas: 2, currentRevision: r1, updateRevision: r1}
---
name: pool-appended
old:
  base: tenant-with-status
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new:
  /spec/pools/1:
    name: pool-1
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: warn, field: spec.pools}
---
name: image-upgraded
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/image: 'quay.io/minio/minio:RELEASE.2024-10-02T17-50-41Z'
new: {/spec/image: 'quay.io/minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: warn, field: spec.image}
---
name: env-edit-deletes-no-pods
old:
  base: tenant-with-status
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new: {/spec/env: [{name: MINIO_BROWSER, value: 'off'}]}
expect: {verdict: allow}
---
name: pool-removed
old: {base: tenant}
new: {/spec/pools/0: null}
expect: {verdict: warn, field: spec.pools, says: ['spec.pools: removes pool "a"']}
---
name: pools-added-and-removed
old: {base: tenant}
new:
  /spec/pools/1/name: c
  /spec/pools/2:
    name: d
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: warn, field: spec.pools, says: ['adds pools "c", "d" and removes pool "b"']}
---
name: refused-pool-withdrawn
old: {base: tenant, /status: {currentState: Initialized, pools: [{ssName: demo-a}]}}
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: never-started
old:
  base: tenant
  /spec/pools/1: null
  /status: {currentState: Refused, pools: null}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /spec/image: 'minio:RELEASE.2024-10-02T17-50-41Z'
expect: {verdict: allow}
---
name: image-written-out
old: {base: tenant, /spec/pools/1: null}
new: {/spec/image: 'minio:RELEASE.2024-10-02T17-50-41Z'}
expect: {verdict: warn, field: spec.image, says: [from none to "RELEASE.2024-10-02T17-50-41Z"]}
---
name: digest-changed
old:
  base: tenant
  /spec/pools/1: null
  /spec/image: 'minio@sha256:a'
new: {/spec/image: 'minio@sha256:b'}
expect: {verdict: warn, field: spec.image, says: [changes the digest]}
---
name: repository-changed
old:
  base: tenant
  /spec/pools/1: null
  /spec/image: 'minio:latest'
new: {/spec/image: 'mirror:5000/minio:latest'}
expect: {verdict: allow}
---
name: untagged-image-written-out
old: {base: tenant, /spec/pools/1: null}
new: {/spec/image: minio}
expect: {verdict: allow}
---
name: added-pool-says-what-it-costs
old: {base: running}
new: {base: grown}
expect: {verdict: warn, field: spec.pools, says: [Only decommissioning]}
---
name: back-to-the-running-image
existing: [{base: set}]
old: {base: running, /spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
new: {base: running}
expect: {verdict: allow}
---
name: one-server-in-all
old: {base: running, /spec/pools/0/servers: 1}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: pending-pool-dropped-while-red
existing: [{base: drive-b, /status/phase: Pending}]
old: {base: grown, /status/healthStatus: red}
new: {/spec/pools/1: null}
expect: {verdict: warn, field: spec.pools, says: [Delete the pods]}
---
name: pending-pool-dropped-while-green
existing: [{base: drive-b, /status/phase: Pending}]
old: {base: grown}
new: {/spec/pools/1: null}
expect: {verdict: allow}
---
name: unlisted-pool-dropped-while-red
old: {base: grown, /status/healthStatus: red, /status/pools/1: null}
new: {/spec/pools/1: null}
expect: {verdict: allow}

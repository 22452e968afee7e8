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
name: red
old: {base: running, /status/healthStatus: red}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: warn, field: spec.image, hides: [minio.restart-all-pods]}
---
name: yellow
old: {base: running, /status/healthStatus: yellow}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: never-answered
old: {base: running, /status/healthStatus: null, /status/currentState: Waiting for Tenant to be healthy}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: warn, field: spec.image}
---
name: no-health-in-another-state
old: {base: running, /status/healthStatus: null}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: stuck
existing: [{base: set, /status/updateRevision: r2, /status/readyReplicas: 1}]
old: {base: running}
new: {/spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
expect: {verdict: warn, field: spec.image, says: [stuck]}
---
name: pod-down-without-a-roll
existing: [{base: set, /status/readyReplicas: 1}]
old: {base: running}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: back-to-the-running-tag
existing: [{base: set}]
old: {base: running, /status/healthStatus: red, /spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
new: {base: running}
expect: {verdict: allow}
---
name: image-unset
old: {base: running, /status/healthStatus: red}
new: {/spec/image: null}
expect: {verdict: allow}
---
name: read-only-root
old: {base: running, /spec/pools/0/containerSecurityContext: {readOnlyRootFilesystem: true}}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: warn, field: spec.image, says: [MINIO_UPDATE=off]}
---
name: read-only-root-on-operator-5
old:
  base: running
  /spec/pools/0/containerSecurityContext: {readOnlyRootFilesystem: true}
  /status/syncVersion: v5.0.0
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: first-unwritable-release
old: {base: running, /spec/image: 'minio/minio:RELEASE.2023-11-01T01-57-10Z'}
new: {base: running}
expect: {verdict: warn, field: spec.image, says: [only root]}
---
name: release-before-those
old: {base: running, /spec/image: 'minio/minio:RELEASE.2023-10-25T06-33-25Z'}
new: {base: running}
expect: {verdict: allow}
---
name: release-after-those
old: {base: running, /spec/image: 'minio/minio:RELEASE.2024-09-22T00-33-43Z'}
new: {base: running}
expect: {verdict: allow}
---
name: unwritable-release-as-root
old:
  base: running
  /spec/image: 'minio/minio:RELEASE.2024-05-01T01-11-10Z'
  /spec/pools/0/securityContext: {runAsUser: 0}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: containers-user-outranks-the-pods
old:
  base: running
  /spec/image: 'minio/minio:RELEASE.2024-05-01T01-11-10Z'
  /spec/pools/0/securityContext: {runAsUser: 0}
  /spec/pools/0/containerSecurityContext: {runAsUser: 1000}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: warn, field: spec.image}
---
name: unwritable-release-with-updates-off
old:
  base: running
  /spec/image: 'minio/minio:RELEASE.2024-05-01T01-11-10Z'
  /spec/env: [{name: MINIO_UPDATE, value: 'off'}]
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}

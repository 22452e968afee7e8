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
      image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z'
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
name: image-downgraded
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/image: 'quay.io/minio/minio:RELEASE.2025-03-12T18-04-18Z'
new: {/spec/image: 'quay.io/minio/minio:RELEASE.2024-10-02T17-50-41Z'}
expect: {verdict: confirm, field: spec.image}
---
name: same-release-pinned-by-digest
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/image: 'quay.io/minio/minio:RELEASE.2025-04-08T15-41-24Z'
new:
  /spec/image:
    "quay.io/minio/minio:RELEASE.2025-04-08T15-41-24Z@sha256:cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc"
expect: {verdict: confirm, field: spec.image}
---
name: same-release-other-registry
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/image: 'quay.io/minio/minio:RELEASE.2025-04-08T15-41-24Z'
new: {/spec/image: 'mirror.example.com/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: image-latest-to-release
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/image: 'minio/minio:latest'
new: {/spec/image: 'quay.io/minio/minio:RELEASE.2024-10-02T17-50-41Z'}
expect: {verdict: allow}
---
name: earlier-with-suffixes-and-updates-off
old:
  base: tenant
  /spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z.fips'
  /spec/env: [{name: MINIO_UPDATE, value: 'Off'}]
new: {/spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z-cpuv1'}
expect:
  verdict: confirm
  field: spec.image
  says: ['goes back from RELEASE.2025-04-08T15-41-24Z to RELEASE.2024-10-02T17-50-41Z ']
---
name: newer
old: {base: tenant}
new: {/spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
expect: {verdict: allow}
---
name: suffix-added
old: {base: tenant}
new: {/spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z.fips'}
expect:
  verdict: confirm
  field: spec.image
  says: ['take "RELEASE.2024-10-02T17-50-41Z.fips" for another version than "RELEASE.2024-10-02T17-50-41Z"']
---
name: port-appears
old: {base: tenant}
new: {/spec/image: 'mirror:5000/minio:RELEASE.2024-10-02T17-50-41Z'}
expect: {verdict: confirm, field: spec.image}
---
name: suffix-behind-a-port
old: {base: tenant, /spec/image: 'mirror:5000/minio:RELEASE.2024-10-02T17-50-41Z'}
new: {/spec/image: 'mirror:5000/minio:RELEASE.2024-10-02T17-50-41Z.fips'}
expect: {verdict: allow}
---
name: digest-replaced
old: {base: tenant, /spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z@sha256:a'}
new: {/spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z@sha256:b'}
expect: {verdict: allow}
---
name: updates-were-off
old: {base: tenant, /spec/env: [{name: MINIO_UPDATE, value: 'Off'}]}
new: {/spec/env: null, /spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z.fips'}
expect: {verdict: allow}
---
name: updates-turned-off-too-late
old: {base: tenant}
new: {/spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z.fips', /spec/env: [{name: MINIO_UPDATE, value: 'Off'}]}
expect: {verdict: confirm, field: spec.image}
---
name: image-dropped
old: {base: tenant, /spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
new: {/spec/image: null}
expect: {verdict: allow}
---
name: another-kind-of-tag
old: {base: tenant, /spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
new: {/spec/image: 'minio/minio:custom-RELEASE.2024-10-02T17-50-41Z'}
expect: {verdict: allow}
---
name: never-started
old:
  base: tenant
  /spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'
  /status: {currentState: Refused, pools: null}
new: {/spec/image: 'minio/minio:RELEASE.2024-10-02T17-50-41Z'}
expect: {verdict: allow}
---
name: by-way-of-an-unset-image
existing: [{base: set}]
old: {base: running, /spec/image: null}
new: {/spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
expect: {verdict: confirm, field: spec.image, says: [from RELEASE.2025-01-20]}
---
name: upgrade-that-never-ran-taken-back
existing: [{base: set}]
old: {base: running, /spec/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}
new: {base: running}
expect: {verdict: allow}
---
name: older-than-what-runs-but-newer-than-the-spec
existing: [{base: set, /spec/template/spec/containers/0/image: 'minio/minio:RELEASE.2025-04-08T15-41-24Z'}]
old: {base: running, /spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
new: {base: running}
expect: {verdict: confirm, field: spec.image}
---
name: roll-is-stuck
existing: [{base: set, /status/updateRevision: r2, /status/readyReplicas: null}]
old: {base: running}
new: {/spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
expect: {verdict: allow}
---
name: roll-with-all-pods-ready
existing: [{base: set, /status/updateRevision: r2}]
old: {base: running}
new: {/spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
expect: {verdict: confirm, field: spec.image}
---
name: stateful-sets-unreadable
unreadable: [statefulsets]
old: {base: running}
new: {/spec/image: 'minio/minio:RELEASE.2024-12-18T13-15-44Z'}
expect: {verdict: confirm, field: spec.image}

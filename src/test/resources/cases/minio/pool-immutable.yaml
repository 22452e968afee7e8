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
name: claim-template-named
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new: {/spec/pools/0/volumeClaimTemplate/metadata/name: data}
expect: {verdict: deny, field: 'spec.pools[0].volumeClaimTemplate.metadata.name'}
---
name: claim-template-metadata-added
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new: {/spec/pools/0/volumeClaimTemplate/metadata: {name: '', labels: {team: a}}}
expect: {verdict: allow}
---
name: servers-changed
old: {base: tenant, /spec/pools/1: null}
new: {/spec/pools/0/servers: 8}
expect: {verdict: deny, field: 'spec.pools[0].servers', says: [from 4 to 8 in pool "a"]}
---
name: volumes-changed-in-a-moved-pool
old: {base: tenant}
new:
  /spec/pools/1: null
  /spec/pools/0/name: b
  /spec/pools/0/volumesPerServer: 2
expect:
  verdict: deny
  field: 'spec.pools[0].volumesPerServer'
  says: ['from 4 to 2 in pool "b"']
  hides: [minio.storage-layout]
---
name: template-name-dropped
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/volumeClaimTemplate/metadata/name: data
new: {/spec/pools/0/volumeClaimTemplate/metadata: null}
expect: {verdict: deny, field: 'spec.pools[0].volumeClaimTemplate.metadata.name', says: [from "data" to unset]}
---
name: added-pool-with-another-template
old: {base: tenant, /spec/pools/1: null}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate:
      metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}
expect: {verdict: allow}
---
name: never-started
old:
  base: tenant
  /spec/pools/1: null
  /status: {currentState: Refused, pools: null}
new: {/spec/pools/0/servers: 8, /spec/pools/0/volumeClaimTemplate/metadata/name: data}
expect: {verdict: allow}
---
name: refused-pool-corrected
old: {base: tenant, /status: {currentState: Initialized, pools: [{ssName: demo-a}]}}
new: {/spec/pools/1/volumeClaimTemplate/metadata/name: data}
expect: {verdict: allow}
---
name: duplicate-created
new:
  base: tenant
  /spec/pools/2:
    name: a
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[2].name', says: [also named "a"]}
---
name: duplicate-of-an-implied-name
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: null
  /status: {currentState: Refused, pools: null}
new:
  /spec/pools/1:
    name: ss-0
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[1].name'}
---
name: old-duplicate
old:
  base: tenant
  /spec/pools/1/name: a
  /spec/pools/1/servers: 8
new: {/spec/priorityClassName: high}
expect: {verdict: allow, audit: ['spec.pools[1].name']}
---
name: removal-beside-a-nameless-pool
old:
  base: tenant
  /spec/pools/0/name: ''
  /spec/pools/2:
    name: c
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
new: {/spec/pools/2: null}
expect: {verdict: deny, field: 'spec.pools[0].name', says: [before pool "c" can be removed]}
---
name: nameless-pool-named
old:
  base: tenant
  /spec/pools/0/name: null
  /spec/pools/1/name: ''
new: {/spec/pools/1/name: ss-1}
expect: {verdict: allow}
---
name: template-name-goes-back
existing: [{base: set}]
old: {base: running, /spec/pools/0/volumeClaimTemplate/metadata: {name: disk}}
new: {base: running}
expect: {verdict: allow}
---
name: template-name-is-not-the-one-in-use
existing: [{base: set}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/metadata: {name: disk}}
expect: {verdict: deny, field: 'spec.pools[0].volumeClaimTemplate.metadata.name', says: [no later edit]}
---
name: pending-pool-reshaped
existing: [{base: drive-b, /status/phase: Pending}]
old: {base: grown}
new: {/spec/pools/1/servers: 4}
expect: {verdict: allow}

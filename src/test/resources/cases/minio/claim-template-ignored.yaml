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
  drive:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: 0-demo-a-0, labels: {v1.min.io/tenant: demo, v1.min.io/pool: a}}
    spec: {storageClassName: standard, volumeName: pv-1, resources: {requests: {storage: 1Ti}}}
    status: {phase: Bound}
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
name: volume-shrunk
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1000Gi}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'}
---
name: storage-class-corrected
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/pools/1:
    name: pool-1
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate:
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}, storageClassName: nfs}
new: {/spec/pools/1/volumeClaimTemplate/spec/storageClassName: local}
expect: {verdict: confirm, field: 'spec.pools[1].volumeClaimTemplate.spec.storageClassName'}
---
name: volume-grown
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 900Gi
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: '1T'}
expect: {verdict: allow}
---
name: volume-respelled
old: {base: tenant, /spec/pools/0/name: pool-0}
new:
  /spec/pools/0/volumeClaimTemplate/spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1024Gi}}
    volumeMode: Filesystem
expect: {verdict: allow}
---
name: number-shrunk
old: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1Ki}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1023}
expect:
  verdict: confirm
  field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'
  says: ['shrinks from "1Ki" to 1023 in pool "a"']
---
name: size-supplied
old: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/resources: null}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1Ti}
expect: {verdict: allow}
---
name: class-emptied
old: {base: tenant}
new: {/spec/pools/0/volumeClaimTemplate/spec/storageClassName: ''}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.storageClassName', says: [from unset to ""]}
---
name: null-class
old: {base: tenant}
new:
  /spec/pools/0/volumeClaimTemplate/spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Ti}}
    storageClassName: null
expect: {verdict: allow}
---
name: modes-changed
old: {base: tenant}
new: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteMany]}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'}
---
name: modes-reordered
old: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce, ReadWriteMany]}
new: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteMany, ReadWriteOnce, ReadWriteMany]}
expect: {verdict: allow}
---
name: default-mode-written-out
old: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/accessModes: []}
new: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
expect: {verdict: allow}
---
name: block-mode
old: {base: tenant}
new: {/spec/pools/0/volumeClaimTemplate/spec/volumeMode: Block}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.volumeMode'}
---
name: selector-labels
old: {base: tenant}
new: {/spec/pools/0/volumeClaimTemplate/spec/selector/matchLabels/disk: ''}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.selector'}
---
name: selector-values
old:
  base: tenant
  /spec/pools/0/volumeClaimTemplate/spec/selector/matchExpressions: [{key: disk, operator: In, values: [a]}]
new: {/spec/pools/0/volumeClaimTemplate/spec/selector/matchExpressions/0/values: [b]}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.selector'}
---
name: empty-selector
old: {base: tenant}
new: {/spec/pools/0/volumeClaimTemplate/spec/selector: {matchLabels: {}, matchExpressions: []}}
expect: {verdict: allow}
---
name: empty-selector-values
old: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/selector/matchExpressions: [{key: disk, operator: Exists}]}
new: {/spec/pools/0/volumeClaimTemplate/spec/selector/matchExpressions/0/values: []}
expect: {verdict: allow}
---
name: added-pool-differs
old: {base: tenant}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate:
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, storageClassName: local}
expect: {verdict: allow}
---
name: never-started
old: {base: tenant, /status: {currentState: Refused, pools: null}}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1Gi}
expect: {verdict: allow}
---
name: size-goes-back-to-the-claims
existing: [{base: drive}]
old: {base: running, /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 2Ti}
new: {/spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1024Gi}
expect: {verdict: allow}
---
name: size-goes-back-only-to-the-template
existing: [{base: set}]
old: {base: running, /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 2Ti}
new: {base: running}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'}
---
name: class-of-the-claim-written-out
existing: [{base: drive}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/storageClassName: standard}
expect: {verdict: allow}
---
name: class-goes-back-to-the-template
existing: [{base: drive}, {base: set}]
old: {base: running, /spec/pools/0/volumeClaimTemplate/spec/storageClassName: fast}
new: {base: running}
expect: {verdict: allow}
---
name: class-that-is-not-in-use
existing: [{base: drive}, {base: set}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/storageClassName: fast}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.storageClassName'}
---
name: volume-name-added
existing: [{base: drive}, {base: set}]
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/volumeName: disk}
expect: {verdict: confirm, field: 'spec.pools[0].volumeClaimTemplate.spec.volumeName'}
---
name: empty-volume-name
old: {base: running}
new: {/spec/pools/0/volumeClaimTemplate/spec/volumeName: ''}
expect: {verdict: allow}

bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      configuration: {name: env}
      pools:
      - name: b
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
      - name: a
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Ti}}}}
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
name: access-mode-defaulted
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: null
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
  absent: [/spec/subPath, /spec/requestAutoCert, /spec/pools/0/volumeClaimTemplate/metadata/name]
---
name: access-mode-kept
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOncePod]
expect: {verdict: allow, stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOncePod]}}
---
name: empty-list
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: a
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: []
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
  says: ['accessModes: ["ReadWriteOnce"]', stops without an access mode]
---
name: 'null'
new:
  base: tenant
  /spec/pools:
  - name: a
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: null, resources: {requests: {storage: 1Ti}}}}
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
---
name: kept-pool-restored-and-added-pool-defaulted
old: {base: tenant, /spec/pools/0: null}
new:
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: null
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {resources: {requests: {storage: 1Ti}}}}
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  findings: 2
  stored:
    /spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteMany]
    /spec/pools/1/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]
  says: [The pool had these modes.]
---
name: restored-by-name
old: {base: tenant, /status: {currentState: Initialized, pools: [{ssName: demo-a}]}}
new:
  /spec/pools/1: null
  /spec/pools/0/name: a
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: null
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteMany]}
---
name: never-started
old:
  base: tenant
  /spec/pools/0: null
  /status: {currentState: Refused, pools: null}
new: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: null}
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
---
name: refused-pool
old: {base: tenant, /status: {currentState: Initialized, pools: [{ssName: demo-b}]}}
new: {/spec/pools/1/volumeClaimTemplate/spec/accessModes: null}
expect:
  verdict: default
  field: 'spec.pools[1].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/1/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
---
name: kept-pool-had-none
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: a
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: []
new: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: null}
expect:
  verdict: default
  field: 'spec.pools[0].volumeClaimTemplate.spec.accessModes'
  stored: {/spec/pools/0/volumeClaimTemplate/spec/accessModes: [ReadWriteOnce]}
---
name: template-without-a-spec
old: {base: tenant, /spec/pools: [{name: a, servers: 4, volumesPerServer: 4, volumeClaimTemplate: {}}]}
new: {/spec/priorityClassName: high}
expect: {verdict: allow, absent: [/spec/pools/0/volumeClaimTemplate/spec]}
---
name: wrong-type
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: a
  /spec/pools/0/volumeClaimTemplate/spec/accessModes: ''
expect: {verdict: allow}
---
name: uncreated-pool-gets-the-default
old:
  base: grown
  /status/pools/1/state: PoolNotCreated
  /spec/pools/1/volumeClaimTemplate/spec/accessModes: [ReadWriteMany]
new: {/spec/pools/1/volumeClaimTemplate/spec/accessModes: null}
expect: {verdict: default, field: 'spec.pools[1].volumeClaimTemplate.spec.accessModes', says: [ReadWriteOnce]}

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

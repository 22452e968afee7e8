bases:
  tenant:
    apiVersion: minio.min.io/v2
    kind: Tenant
    metadata: {name: demo}
    spec:
      configuration: {name: env}
      pools:
      - name: a
        servers: 1
        volumesPerServer: 1
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
      - name: b
        servers: 4
        volumesPerServer: 4
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
---
name: three-servers-one-drive
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 3
expect: {verdict: deny, field: 'spec.pools[0]'}
---
name: seventeen-servers-appended
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
new:
  /spec/pools/1:
    name: pool-1
    servers: 17
    volumesPerServer: 2
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[1]'}
---
name: single-drive-tenant-expanded
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new:
  /spec/pools/1:
    name: pool-1
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[0]'}
---
name: single-drive-tenant-created
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
expect: {verdict: allow}
---
name: seventeen-servers-with-drive-count
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 17
  /spec/pools/0/volumesPerServer: 2
  /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '2'}]
expect: {verdict: allow}
---
name: old-bad-shape-other-edit
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 2
new: {/spec/priorityClassName: high}
expect: {verdict: allow}
---
name: no-servers
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 0
  /spec/pools/0/volumesPerServer: 4
expect: {verdict: deny, field: 'spec.pools[0]', says: [0 servers with 4 volumes each, 1 or more]}
---
name: no-volumes
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 0
expect: {verdict: deny, field: 'spec.pools[0]'}
---
name: both-negative
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: -1
  /spec/pools/0/volumesPerServer: -1
expect: {verdict: deny, field: 'spec.pools[0]'}
---
name: two-servers-one-drive
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 2
expect: {verdict: deny, field: 'spec.pools[0]', says: [2 servers with 1 volume each, at least 4 servers]}
---
name: small-shapes
new:
  base: tenant
  /spec/pools/0/volumesPerServer: 2
  /spec/pools/1/servers: 1
  /spec/pools/1/volumesPerServer: 3
  /spec/pools/2:
    name: c
    servers: 2
    volumesPerServer: 2
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /spec/pools/3:
    name: d
    servers: 3
    volumesPerServer: 2
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /spec/pools/4:
    name: e
    servers: 4
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: seventeen-drives-in-one-server
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/volumesPerServer: 17
expect:
  verdict: deny
  field: 'spec.pools[0]'
  says: ['1 server with 17 volumes,', Use 16 or 18 volumes.]
  hides: [Or set]
---
name: nineteen-servers
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 19
  /spec/pools/0/volumesPerServer: 4
expect: {verdict: deny, field: 'spec.pools[0]', says: [Use 18 or 20 servers., 'this pool allows 2, 4.']}
---
name: drive-count-does-not-divide
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
new: {/spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '5'}]}
expect:
  verdict: deny
  field: 'spec.pools[0]'
  says: [divides its 16 drives, 'allows 2, 4, 8, 16.']
  hides: [minio.storage-layout]
---
name: drive-count-is-no-number
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 17
  /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: hunter2}]
expect: {verdict: deny, field: 'spec.pools[0]', says: [sets of 2 to 16], hides: [hunter2]}
---
name: drive-count-zero
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
  /spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '0'}]
expect: {verdict: allow}
---
name: single-drive-second
new:
  base: tenant
  /spec/pools/0/name: b
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
  /spec/pools/1/name: a
  /spec/pools/1/servers: 1
  /spec/pools/1/volumesPerServer: 1
expect: {verdict: deny, field: 'spec.pools[1]', says: [another shape, leave it out], hides: [minio.parity]}
---
name: only-single-drives
new:
  base: tenant
  /spec/pools/1/servers: 1
  /spec/pools/1/volumesPerServer: 1
  /spec/pools/2:
    name: c
    servers: 1
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /spec/pools/3:
    name: d
    servers: 1
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
  /spec/env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: 'EC:2'}]
expect: {verdict: allow}
---
name: single-drive-appended-to-a-single-drive
old: {base: tenant, /spec/pools/1: null}
new:
  /spec/pools/1:
    name: b
    servers: 1
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[0]', says: [cannot be joined by pool "b"]}
---
name: pool-appended-to-an-old-mix
old: {base: tenant}
new:
  /spec/pools/2:
    name: c
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[0]', says: [joined by pool "c"], audit: ['spec.pools[0]']}
---
name: single-drive-appended-before-the-start
old:
  base: tenant
  /spec/pools/1: null
  /status: {currentState: Refused, pools: null}
new:
  /spec/pools/1:
    name: b
    servers: 1
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: single-drive-edited
old: {base: tenant, /spec/pools/1: null}
new: {/spec/priorityClassName: high}
expect: {verdict: allow}
---
name: old-fault-moved
old:
  base: tenant
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
  /spec/pools/1/servers: 17
  /spec/pools/1/volumesPerServer: 2
  /status: {currentState: Refused, pools: null}
new: {/spec/pools/0: null}
expect: {verdict: allow}
---
name: old-fault-and-a-new-one
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 2
new:
  /spec/pools/1:
    name: b
    servers: 2
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[1]'}
---
name: old-pool-with-another-fault
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 2
new: {/spec/env: [{name: MINIO_ERASURE_SET_DRIVE_COUNT, value: '4'}]}
expect: {verdict: deny, field: 'spec.pools[0]', says: [MINIO_ERASURE_SET_DRIVE_COUNT]}
---
name: single-drive-is-no-single-server-expansion
old: {base: tenant, /spec/pools/1: null}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[0]', hides: [minio.single-server-expansion]}
---
name: appended-single-drive-needs-no-migration
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
new:
  /spec/pools/1:
    name: b
    servers: 1
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[1]', says: [at least 2 volumes per server], hides: [mirror]}
---
name: created-single-drive-needs-no-migration
new:
  base: tenant
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
  /spec/pools/1/servers: 1
  /spec/pools/1/volumesPerServer: 1
expect: {verdict: deny, field: 'spec.pools[1]', says: [at least 2 volumes per server], hides: [mirror]}
---
name: existing-single-drive-needs-a-migration
old: {base: tenant, /spec/pools/1: null}
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[0]', says: [mirror it to a new Tenant]}
---
name: pool-cut-to-a-single-drive-needs-no-migration
old:
  base: tenant
  /spec/pools/0/servers: 4
  /spec/pools/0/volumesPerServer: 4
new: {/spec/pools/1/servers: 1, /spec/pools/1/volumesPerServer: 1}
expect: {verdict: deny, field: 'spec.pools[1]', says: [at least 2 volumes per server], hides: [cannot grow by pools]}

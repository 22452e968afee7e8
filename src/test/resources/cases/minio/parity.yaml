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
        volumesPerServer: 1
        volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
      env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: 'EC:2'}]
---
name: parity-four-on-one-drive
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 1
  /spec/pools/0/volumesPerServer: 1
  /spec/env/0/value: 'EC:4'
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: small-pool-under-default-parity
old:
  base: tenant
  /spec/env: null
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/pools/0/servers: 3
  /spec/pools/0/volumesPerServer: 6
new:
  /spec/pools/1:
    name: pool-1
    servers: 3
    volumesPerServer: 14
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: confirm, field: 'spec.pools[1]'}
---
name: parity-malformed
old:
  base: tenant
  /spec/env: null
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new: {/spec/env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: '4'}]}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: parity-exactly-half
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
  /spec/env/0/value: 'EC:8'
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:2'}
expect: {verdict: allow}
---
name: small-pool-with-fitting-parity
old:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/name: pool-0
new:
  /spec/pools/1:
    name: pool-1
    servers: 4
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: allow}
---
name: small-pool-created-second
new: {base: tenant, /spec/env: null}
expect:
  verdict: confirm
  field: 'spec.pools[1]'
  says: ['sets of 4 drives, too few for parity 4 (the default', 'at most EC:2', at least 8 drives]
---
name: small-pool-appended-under-a-chosen-parity
old:
  base: tenant
  /spec/pools/1: null
  /spec/env/0/value: 'EC:3'
new:
  /spec/pools/1:
    name: b
    servers: 4
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: confirm, field: 'spec.pools[1]', says: [parity 3 (from MINIO_STORAGE_CLASS_STANDARD]}
---
name: parity-raised
old: {base: tenant}
new: {/spec/env/0/value: 'EC:3'}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: above-half-of-an-odd-set
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 7
  /spec/pools/0/volumesPerServer: 1
  /spec/env/0/value: 'EC:4'
expect: {verdict: confirm, field: 'spec.env[0].value', says: ['at most EC:3']}
---
name: highest-parity-on-a-small-pool
new:
  base: tenant
  /spec/pools/0: null
  /spec/env/0/value: 'EC:8'
expect: {verdict: confirm, field: 'spec.env[0].value', says: [at least 16 drives]}
---
name: above-any-set
new:
  base: tenant
  /spec/pools/1: null
  /spec/env/0/value: 'EC:9'
expect: {verdict: confirm, field: 'spec.env[0].value', says: ['at most EC:8.'], hides: [18 drives]}
---
name: default-of-seven-drives
new:
  base: tenant
  /spec/env: null
  /spec/pools/0/servers: 7
  /spec/pools/0/volumesPerServer: 1
  /spec/pools/1/servers: 5
expect: {verdict: confirm, field: 'spec.pools[1]', says: [parity 3]}
---
name: default-of-five-drives
new:
  base: tenant
  /spec/env: null
  /spec/pools/0/servers: 5
  /spec/pools/0/volumesPerServer: 1
  /spec/pools/1/servers: 1
  /spec/pools/1/volumesPerServer: 3
expect: {verdict: confirm, field: 'spec.pools[1]', says: [parity 2]}
---
name: default-is-at-most-four
new:
  base: tenant
  /spec/env: null
  /spec/pools/1/servers: 8
expect: {verdict: allow}
---
name: larger-pool-second
new:
  base: tenant
  /spec/env: null
  /spec/pools/0/name: b
  /spec/pools/0/volumesPerServer: 1
  /spec/pools/1/name: a
  /spec/pools/1/volumesPerServer: 4
expect: {verdict: allow}
---
name: first-pool-removed
old:
  base: tenant
  /spec/env: null
  /spec/pools/0/name: b
  /spec/pools/0/volumesPerServer: 1
  /spec/pools/1/name: a
  /spec/pools/1/volumesPerServer: 4
  /spec/pools/2:
    name: c
    servers: 4
    volumesPerServer: 1
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
new: {/spec/pools/0: null}
expect: {verdict: confirm, field: 'spec.pools[1]'}
---
name: zero
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 1
  /spec/pools/0/volumesPerServer: 1
  /spec/env/0/value: 'EC:0'
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: ''}
expect: {verdict: allow}
---
name: old-fault
old: {base: tenant, /spec/env: null}
new: {/spec/env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: 'EC:4'}]}
expect: {verdict: allow, audit: ['spec.pools[1]']}
---
name: old-fault-with-another-parity
old: {base: tenant, /spec/env: null}
new: {/spec/env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: 'EC:3'}]}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: lower-case-hides-the-small-pool
new: {base: tenant, /spec/env/0/value: 'ec:2'}
expect: {verdict: confirm, field: 'spec.env[0].value', says: [not of the form], hides: ['ec:2']}
---
name: reduced-malformed-hides-the-small-pool
new: {base: tenant, /spec/env/0: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:1 '}}
expect: {verdict: confirm, field: 'spec.env[0].value', says: [MINIO_STORAGE_CLASS_RRS]}
---
name: both-malformed
new:
  base: tenant
  /spec/pools/1: null
  /spec/env/0/value: 'EC:'
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:-1'}
expect: {verdict: confirm, field: 'spec.env[1].value', findings: 2}
---
name: old-misspelling
old:
  base: tenant
  /spec/pools/1: null
  /spec/env/0/value: '4'
new: {/spec/env: [{name: A, value: '1'}, {name: MINIO_STORAGE_CLASS_STANDARD, value: '4'}]}
expect: {verdict: allow}
---
name: another-misspelling
old:
  base: tenant
  /spec/pools/1: null
  /spec/env/0/value: '4'
new: {/spec/env/0/value: EC4}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: reduced-above-standard
new:
  base: tenant
  /spec/pools/1: null
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:3'}
expect:
  verdict: confirm
  field: 'spec.env[1].value'
  says: ['parity 3, more than the standard parity of 2', 'at most EC:2']
---
name: reduced-above-the-default
new:
  base: tenant
  /spec/pools/1: null
  /spec/env/0: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:5'}
expect: {verdict: confirm, field: 'spec.env[0].value'}
---
name: reduced-equals-standard
new:
  base: tenant
  /spec/pools/1: null
  /spec/env/0: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:4'}
expect: {verdict: allow}
---
name: reduced-beside-zero
new:
  base: tenant
  /spec/pools/1: null
  /spec/env/0/value: 'EC:0'
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:8'}
expect: {verdict: allow}
---
name: reduced-above-half
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 1
  /spec/pools/0/volumesPerServer: 3
  /spec/env/0/value: 'EC:0'
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:2'}
expect: {verdict: confirm, field: 'spec.env[1].value', says: [first pool's sets of 3 drives, 'at most EC:1']}
---
name: reduced-on-two-drives
new:
  base: tenant
  /spec/pools/1: null
  /spec/pools/0/servers: 1
  /spec/pools/0/volumesPerServer: 2
  /spec/env/0/value: 'EC:0'
  /spec/env/1: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:2'}
expect: {verdict: allow}
---
name: old-reduced-fault
old:
  base: tenant
  /spec/pools/1: null
  /spec/env/0: {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:5'}
new: {/spec/env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: 'EC:3'}, {name: MINIO_STORAGE_CLASS_RRS, value: 'EC:5'}]}
expect: {verdict: allow}
---
name: a-pool-without-a-set-size
old:
  base: tenant
  /spec/env: null
  /spec/pools/1: null
  /spec/pools/0/servers: 17
new: {/spec/env: [{name: MINIO_STORAGE_CLASS_STANDARD, value: '4'}]}
expect: {verdict: allow}

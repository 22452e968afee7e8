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
  tenant-with-status:
    base: tenant
    /status:
      currentState: Initialized
      availableReplicas: 4
      revision: 0
      syncVersion: v6.0.0
      certificates: {}
      pools: [{ssName: demo-pool-0, state: PoolInitialized}]
---
name: metrics-made-public
old: {base: tenant-with-status, /spec/pools/0/name: pool-0}
new: {/spec/env: [{name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}]}
expect: {verdict: warn, field: 'spec.env[0]'}
---
name: bucket-dns-enabled
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/features/bucketDNS: true}
expect: {verdict: warn, field: spec.features.bucketDNS}
---
name: env-reordered
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/env: [{name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}, {name: MINIO_BROWSER, value: 'off'}]
new:
  /spec/env: [{name: MINIO_BROWSER, value: 'off'}, {name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}]
  /spec/features/bucketDNS: false
expect: {verdict: allow}
---
name: env-edit-on-operator-5
old:
  base: tenant-with-status
  /spec/pools/0/name: pool-0
  /status/syncVersion: v5.0.0
new: {/spec/env: [{name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}]}
expect: {verdict: allow}
---
name: value-changed
old: {base: tenant, /spec/env: [{name: A, value: '1'}, {name: MINIO_IDENTITY_OPENID_CLIENT_SECRET, value: hunter2}]}
new: {/spec/env/1/value: hunter3}
expect: {verdict: warn, field: 'spec.env[1]', says: [changes "MINIO_IDENTITY_OPENID_CLIENT_SECRET"], hides: [hunter]}
---
name: dropped
old: {base: tenant, /spec/env: [{name: A, value: '1'}]}
new: {/spec/env: null}
expect: {verdict: warn, field: spec.env, says: [drops "A"]}
---
name: added-without-a-value
old: {base: tenant}
new: {/spec/env: [{name: A}]}
expect: {verdict: warn, field: 'spec.env[0]', says: [adds "A"]}
---
name: shadowed-by-a-later-entry
old: {base: tenant, /spec/env: [{name: A, value: '1'}]}
new: {/spec/env/1: {name: A, value: '2'}}
expect: {verdict: warn, field: 'spec.env[1]'}
---
name: shadowed-duplicate-dropped
old: {base: tenant, /spec/env: [{name: A, value: '1'}, {name: A, value: '2'}]}
new: {/spec/env/0: null}
expect: {verdict: allow}
---
name: empty-value-written-out
old: {base: tenant, /spec/env: [{name: A}]}
new: {/spec/env/0/value: ''}
expect: {verdict: allow}
---
name: bucket-dns-dropped
old: {base: tenant, /spec/features/bucketDNS: true}
new: {/spec/features: null}
expect: {verdict: warn, field: spec.features.bucketDNS, says: [bucket DNS off]}
---
name: domains-reordered
old: {base: tenant, /spec/features/domains/minio: [a.example, b.example]}
new: {/spec/features/domains/minio: [b.example, a.example]}
expect: {verdict: warn, field: spec.features.domains.minio}
---
name: console-domain-set
old: {base: tenant}
new: {/spec/features/domains/console: a.example}
expect: {verdict: warn, field: spec.features.domains.console}
---
name: empty-domains-written-out
old: {base: tenant}
new: {/spec/features/domains: {minio: [], console: ''}}
expect: {verdict: allow}
---
name: kes-env-changed
old: {base: tenant, /spec/kes/replicas: 2}
new: {/spec/kes: {env: [{name: A, value: '1'}]}}
expect: {verdict: allow}
---
name: features-on-operator-4
old: {base: tenant, /status/syncVersion: v4.5}
new: {/spec/features/bucketDNS: true}
expect: {verdict: allow}
---
name: unreadable-sync-version
old: {base: tenant, /status/syncVersion: dev}
new: {/spec/env: [{name: A, value: '1'}]}
expect: {verdict: warn, field: 'spec.env[0]'}
---
name: never-started
old: {base: tenant, /status: {currentState: Refused, pools: null}}
new: {/spec/env: [{name: A, value: '1'}]}
expect: {verdict: allow}
---
name: created
new: {base: tenant, /spec/env: [{name: A, value: '1'}]}
expect: {verdict: allow}

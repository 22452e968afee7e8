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
      kes: {kesSecret: {name: kes}}
---
name: kes-removed
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/kes: null}
expect: {verdict: confirm, field: spec.kes}
---
name: kes-key-renamed
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/kes/keyName: key-2}
expect: {verdict: confirm, field: spec.kes.keyName}
---
name: kes-default-key-written-out
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/kes/keyName: my-minio-key, /spec/kes/replicas: 3}
expect: {verdict: allow}
---
name: key-name-dropped
old: {base: tenant, /spec/kes/keyName: orders}
new: {/spec/kes/keyName: null}
expect: {verdict: confirm, field: spec.kes.keyName, says: [from "orders" to "my-minio-key" (the default)]}
---
name: removed-with-a-key-name
old: {base: tenant, /spec/kes/keyName: orders}
new: {/spec/kes: null}
expect: {verdict: confirm, field: spec.kes, says: [the key "orders"]}
---
name: added
old: {base: tenant, /spec/kes: null}
new: {/spec/kes: {kesSecret: {name: kes}, keyName: orders}}
expect: {verdict: allow}
---
name: secret-changed-and-empty-key-written-out
old: {base: tenant}
new: {/spec/kes: {kesSecret: {name: other}, keyName: ''}}
expect: {verdict: allow}
---
name: never-started
old: {base: tenant, /status: {currentState: Refused, pools: null}}
new: {/spec/kes: null}
expect: {verdict: allow}

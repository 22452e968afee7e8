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
      env: [{name: A, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}]
---
name: oidc-secret-by-reference
new:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/env:
  - {name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}
  - {name: MINIO_IDENTITY_OPENID_CLIENT_SECRET, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}
expect: {verdict: confirm, field: 'spec.env[1].valueFrom'}
---
name: old-reference-other-edit
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/env/0/name: MINIO_IDENTITY_OPENID_CLIENT_SECRET
new:
  /spec/env:
  - {name: MINIO_PROMETHEUS_AUTH_TYPE, value: public}
  - {name: MINIO_IDENTITY_OPENID_CLIENT_SECRET, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}
expect: {verdict: allow}
---
name: kes-env-by-reference
new:
  base: tenant
  /spec/env: null
  /spec/pools/0/name: pool-0
  /spec/kes: {kesSecret: {name: kes}, env: [{name: VAULT_SECRET, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}]}
expect: {verdict: allow}
---
name: literal-turned-into-a-reference
old:
  base: tenant
  /spec/env/0: {name: A, value: hunter2}
  /status/syncVersion: v6.0.0
new: {/spec/env/0: {name: A, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}}
expect: {verdict: confirm, field: 'spec.env[0].valueFrom', says: [is ignored for "A"], hides: [hunter2], audit: []}
---
name: second-reference
old: {base: tenant}
new: {/spec/env/0/name: B, /spec/env/1: {name: A, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}}
expect: {verdict: confirm, field: 'spec.env[0].valueFrom', audit: ['spec.env[0].valueFrom']}
---
name: on-operator-5
old: {base: tenant, /status/syncVersion: v5.0.0}
new: {/spec/env/1: {name: B, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}}
expect: {verdict: allow, audit: []}
---
name: never-started
old:
  base: tenant
  /spec/env: null
  /status: {currentState: Refused, pools: null}
new: {/spec/env: [{name: A, valueFrom: {secretKeyRef: {name: oidc, key: secret}}}]}
expect: {verdict: confirm, field: 'spec.env[0].valueFrom'}
---
name: shadowed
new: {base: tenant, /spec/env/1: {name: A, value: '1'}}
expect: {verdict: allow}
---
name: unshadowed
old: {base: tenant, /spec/env/1: {name: A, value: '1'}}
new: {/spec/env/1: null}
expect: {verdict: confirm, field: 'spec.env[0].valueFrom'}
---
name: empty
new: {base: tenant, /spec/env/0/valueFrom: {}}
expect: {verdict: allow}

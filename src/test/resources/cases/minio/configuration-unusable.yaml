bases:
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
---
name: edit-of-a-halted-tenant
old: {base: running, /status/currentState: empty tenant credentials}
new: {/spec/priorityClassName: high}
expect: {verdict: warn, field: spec.configuration.name}
---
name: pointed-at-another-secret
old: {base: running, /status/currentState: empty tenant credentials}
new: {/spec/configuration/name: other}
expect: {verdict: allow}
---
name: healthy-tenant
old: {base: running}
new: {/spec/priorityClassName: high}
expect: {verdict: allow}

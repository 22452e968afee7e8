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
name: server-without-scheme
new: {base: running, /spec/env: [{name: MINIO_SERVER_URL, value: s3.example.com}]}
expect: {verdict: deny, field: 'spec.env[0].value', hides: [s3.example]}
---
name: server-with-path
old: {base: running}
new: {/spec/env: [{name: MINIO_SERVER_URL, value: 'https://example.com/s3'}]}
expect: {verdict: deny, field: 'spec.env[0].value'}
---
name: server-with-port-and-slash
old: {base: running}
new: {/spec/env: [{name: MINIO_SERVER_URL, value: 'HTTPS://example.com:9000/'}]}
expect: {verdict: allow}
---
name: placeholder
old: {base: running}
new: {/spec/env: [{name: MINIO_SERVER_URL, value: '${URL}'}]}
expect: {verdict: allow}
---
name: redirect-without-scheme
old: {base: running}
new: {/spec/env: [{name: MINIO_BROWSER_REDIRECT_URL, value: example.com}]}
expect: {verdict: deny, field: 'spec.env[0].value'}
---
name: redirect-with-path
old: {base: running}
new: {/spec/env: [{name: MINIO_BROWSER_REDIRECT_URL, value: 'http://example.com/ui'}]}
expect: {verdict: allow}
---
name: redirect-with-the-browser-off
old: {base: running}
new: {/spec/env: [{name: MINIO_BROWSER_REDIRECT_URL, value: example.com}, {name: MINIO_BROWSER, value: 'off'}]}
expect: {verdict: allow}
---
name: old-fault
old: {base: running, /spec/env: [{name: MINIO_SERVER_URL, value: a}]}
new: {/spec/priorityClassName: high}
expect: {verdict: allow, audit: ['spec.env[0].value']}
---
name: another-bad-value
old: {base: running, /spec/env: [{name: MINIO_SERVER_URL, value: a}]}
new: {/spec/env/0/value: b}
expect: {verdict: deny, field: 'spec.env[0].value'}

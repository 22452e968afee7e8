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
      requestAutoCert: false
---
name: auto-cert-disabled
old:
  base: tenant
  /spec/requestAutoCert: null
  /spec/pools/0/name: pool-0
new: {/spec/requestAutoCert: false}
expect: {verdict: confirm, field: spec.requestAutoCert}
---
name: auto-cert-false-dropped
old: {base: tenant, /spec/pools/0/name: pool-0}
new: {/spec/requestAutoCert: null}
expect: {verdict: confirm, field: spec.requestAutoCert}
---
name: auto-cert-to-external-cert
old:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/requestAutoCert: true
new: {/spec/requestAutoCert: false, /spec/externalCertSecret: [{name: tls, type: kubernetes.io/tls}]}
expect: {verdict: allow}
---
name: external-cert-added
old: {base: tenant}
new: {/spec/externalCertSecret: [{name: tls}]}
expect:
  verdict: confirm
  field: spec.externalCertSecret
  says: ['externalCertSecret: turns TLS on', from port 80 to 443]
---
name: external-cert-dropped
old: {base: tenant, /spec/externalCertSecret: [{name: tls}]}
new: {/spec/externalCertSecret: null}
expect: {verdict: confirm, field: spec.externalCertSecret, says: ['externalCertSecret: turns TLS off']}
---
name: both-turned-off
old:
  base: tenant
  /spec/requestAutoCert: null
  /spec/externalCertSecret: [{name: tls}]
new: {/spec/requestAutoCert: false, /spec/externalCertSecret: []}
expect: {verdict: confirm, field: spec.requestAutoCert, says: ['requestAutoCert: turns TLS off']}
---
name: false-dropped-says-why
old: {base: tenant}
new: {/spec/requestAutoCert: null}
expect: {verdict: confirm, field: spec.requestAutoCert, says: ['is true when left out, and so turns TLS on']}
---
name: external-to-automatic
old: {base: tenant, /spec/externalCertSecret: [{name: tls}]}
new: {/spec/requestAutoCert: null, /spec/externalCertSecret: null}
expect: {verdict: allow}
---
name: true-written-out
old: {base: tenant, /spec/requestAutoCert: null}
new: {/spec/requestAutoCert: true}
expect: {verdict: allow}
---
name: ca-added
old: {base: tenant}
new: {/spec/externalCaCertSecret: [{name: tls}]}
expect: {verdict: allow}
---
name: never-started
old:
  base: tenant
  /spec/requestAutoCert: null
  /status: {currentState: Refused, pools: null}
new: {/spec/requestAutoCert: false}
expect: {verdict: allow}

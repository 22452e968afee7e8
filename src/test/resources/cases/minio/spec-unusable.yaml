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
---
name: configuration-missing
new:
  base: tenant
  /spec/configuration: null
  /spec/pools/0/name: pool-0
expect: {verdict: deny, field: spec.configuration.name}
---
name: volume-size-missing
new:
  base: tenant
  /spec/pools/0/name: pool-0
  /spec/pools/0/volumeClaimTemplate/spec/resources: null
expect: {verdict: deny, field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'}
---
name: two-mounts-one-volume
old: {base: tenant, /spec/pools/0/name: pool-0}
new:
  /spec/additionalVolumes: [{name: x, emptyDir: {}}]
  /spec/additionalVolumeMounts: [{name: x, mountPath: /a}, {name: x, mountPath: /b}]
expect: {verdict: deny, field: spec.additionalVolumeMounts}
---
name: broken-tenant-labelled
old:
  base: tenant
  /spec/configuration: null
  /spec/pools/0/name: pool-0
new: {/metadata/labels/team: a}
expect: {verdict: allow}
---
name: no-pools
new: {base: tenant, /spec/pools: []}
expect: {verdict: deny, field: spec.pools}
---
name: configuration-emptied
old: {base: tenant}
new: {/spec/configuration/name: ''}
expect: {verdict: deny, field: spec.configuration.name}
---
name: creds-secret
new:
  base: tenant
  /spec/configuration: null
  /spec/credsSecret/name: creds
expect: {verdict: allow}
---
name: creds-secret-migrated
old:
  base: tenant
  /spec/configuration: null
  /spec/credsSecret/name: creds
new:
  /spec/credsSecret: null
  /spec/configuration/name: env
  /spec/mountPath: /export
  /spec/subPath: ''
  /spec/requestAutoCert: true
expect: {verdict: allow}
---
name: size-zero
new: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 0}
expect:
  verdict: deny
  field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'
  says: ['is 0 in pool "a"']
---
name: size-negative
new: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: '-1Gi'}
expect: {verdict: deny, field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'}
---
name: size-is-no-quantity
new: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: '10GB'}
expect: {verdict: deny, field: 'spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage'}
---
name: second-pool-without-a-size
old: {base: tenant, /spec/pools/0/volumeClaimTemplate/spec/resources: null}
new:
  /spec/pools/1: {name: b, servers: 4, volumesPerServer: 4, volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce]}}}
expect:
  verdict: deny
  field: 'spec.pools[1].volumeClaimTemplate.spec.resources.requests.storage'
  audit: ['spec.pools[0].volumeClaimTemplate.spec.resources.requests.storage']
---
name: name-with-a-capital
new: {base: tenant, /spec/pools/0/name: Pool}
expect: {verdict: deny, field: 'spec.pools[0].name'}
---
name: name-with-an-underscore
old: {base: tenant, /spec/pools/0/name: a_1}
new:
  /spec/pools/1:
    name: a_2
    servers: 4
    volumesPerServer: 4
    volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
expect: {verdict: deny, field: 'spec.pools[1].name', says: ['"a_2"']}
---
name: name-with-a-dot
new:
  base: tenant
  /spec/pools/0/name: ssd.pool-0
  /spec/pools/0/volumeClaimTemplate/spec/resources/requests/storage: 1
expect: {verdict: allow}
---
name: gcp-secret-alone
new: {base: tenant, /spec/kes/gcpCredentialSecretName: gcp}
expect: {verdict: deny, field: spec.kes.gcpWorkloadIdentityPool, says: [though spec.kes.gcpCredentialSecretName is set]}
---
name: gcp-pool-alone
new: {base: tenant, /spec/kes: {gcpCredentialSecretName: '', gcpWorkloadIdentityPool: pool}}
expect: {verdict: deny, field: spec.kes.gcpCredentialSecretName, says: [though spec.kes.gcpWorkloadIdentityPool is set]}
---
name: gcp-both
new: {base: tenant, /spec/kes: {gcpCredentialSecretName: gcp, gcpWorkloadIdentityPool: pool}}
expect: {verdict: allow}
---
name: one-mount-two-volumes
new:
  base: tenant
  /spec/additionalVolumes: [{name: x}, {name: 'y'}]
  /spec/additionalVolumeMounts: [{name: x}]
expect:
  verdict: deny
  field: spec.additionalVolumeMounts
  says: ['has 1 mount, but spec.additionalVolumes has 2 volumes']
---
name: volumes-without-mounts
new: {base: tenant, /spec/additionalVolumes: [{name: x}]}
expect: {verdict: allow}
---
name: one-mount-each
new:
  base: tenant
  /spec/additionalVolumes: [{name: x}]
  /spec/additionalVolumeMounts: [{name: x}]
expect: {verdict: allow}
---
name: old-faults
old:
  base: tenant
  /spec/configuration: null
  /spec/additionalVolumeMounts: [{name: x}]
new: {/spec/additionalVolumeMounts/1: {name: 'y'}}
expect: {verdict: allow}

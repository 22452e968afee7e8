bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {auth: false, cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
---
name: auth-false-dropped
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/auth: null}
expect: {verdict: confirm, field: spec.auth}
---
name: turned-off
old: {base: cluster, /spec/auth: null}
new: {/spec/auth: false}
expect: {verdict: confirm, field: 'spec.auth', says: ['turns authentication off', 'anyone who can reach']}
---
name: turned-on
old: {base: cluster}
new: {/spec/auth: true}
expect: {verdict: confirm, field: 'spec.auth', says: ['turns authentication on', 'locked out']}
---
name: true-spelled-out
old: {base: cluster, /spec/auth: null}
new: {/spec/auth: true}
expect: {verdict: allow}
---
name: true-dropped
old: {base: cluster, /spec/auth: true}
new: {/spec/auth: null}
expect: {verdict: allow}
---
name: created-without-auth
new:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
expect: {verdict: allow}
---
name: no-datacenter-kept
old: {base: cluster, /spec: {cassandra: {datacenters: []}}}
new:
  /spec:
    auth: false
    cassandra:
      serverVersion: 4.1.8
      storageConfig:
        cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
      datacenters: [{metadata: {name: dc1}, size: 3}]
expect: {verdict: allow}

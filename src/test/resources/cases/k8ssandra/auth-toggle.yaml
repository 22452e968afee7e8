bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {auth: false, cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
  demo:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec:
            storageClassName: standard
            accessModes: [ReadWriteOnce]
            resources: {requests: {storage: 10Gi}}
        datacenters: [{metadata: {name: dc1}, size: 3}]
  managed:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1, labels: {k8ssandra.io/cluster-name: demo}}
    spec:
      clusterName: demo
      serverType: cassandra
      serverVersion: 4.1.8
      size: 3
      storageConfig:
        cassandraDataVolumeClaimSpec:
          storageClassName: standard
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 10Gi}}
      superuserSecretName: demo-superuser
      config: {cassandra-yaml: {num_tokens: 16}}
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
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
---
name: toggled-before-any-start
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new: {/spec/auth: false}
expect: {verdict: allow}

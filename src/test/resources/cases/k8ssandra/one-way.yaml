bases:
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
name: volume-growth-is-one-way
existing: [{base: managed}]
old:
  base: demo
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new:
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/resources/requests/storage: 20Gi
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/allow-storage-changes: 'true'}}
expect: {verdict: warn, field: spec.cassandra.storageConfig.cassandraDataVolumeClaimSpec.resources.requests.storage}
---
name: major-upgrade-is-one-way
old: {base: demo}
new: {/spec/cassandra/serverVersion: 5.0.4}
expect: {verdict: warn, field: spec.cassandra.serverVersion}
---
name: patch-and-nodes-are-routine
old: {base: demo}
new: {/spec/cassandra/serverVersion: 4.1.9, /spec/cassandra/datacenters/0/size: 6}
expect: {verdict: allow}
---
name: rack-appended
old: {base: demo}
new: {/spec/cassandra/datacenters/0/size: 6, /spec/cassandra/datacenters/0/racks: [{name: default}, {name: r2}]}
expect: {verdict: warn, field: 'spec.cassandra.datacenters[0].racks'}
---
name: one-warning-for-two-datacenters
old: {base: demo, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
new: {/spec/cassandra/serverVersion: 5.0.4}
expect: {verdict: warn, field: spec.cassandra.serverVersion}
---
name: already-running
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/serverVersion: 4.0.9}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: allow}
---
name: never-started
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new: {/spec/cassandra/serverVersion: 5.0.4}
expect: {verdict: allow}
---
name: warns-when-the-read-fails
unreadable: [cassandradatacenters]
old: {base: demo}
new: {/spec/cassandra/serverVersion: 5.0.4}
expect: {verdict: warn, field: spec.cassandra.serverVersion}

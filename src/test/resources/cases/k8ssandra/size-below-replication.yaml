bases:
  cluster:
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
  bare:
    apiVersion: cassandra.datastax.com/v1beta1
    kind: CassandraDatacenter
    metadata: {name: dc1}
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
    status:
      conditions: [{type: Initialized, status: 'True'}]
      nodeStatuses:
        demo-dc1-default-sts-0: {hostID: dc1-0}
        demo-dc1-default-sts-1: {hostID: dc1-1}
        demo-dc1-default-sts-2: {hostID: dc1-2}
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
name: scaled-down-to-two
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/size: 2}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[0].size'}
---
name: scaled-down-to-three
old: {base: cluster, /spec/cassandra/datacenters/0/size: 6}
new: {/spec/cassandra/datacenters/0/size: 3}
expect: {verdict: allow}
---
name: two-to-one
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 2}]}}
new: {/spec/cassandra/datacenters/0/size: 1}
expect:
  verdict: confirm
  field: 'spec.cassandra.datacenters[0].size'
  says: ['shrinks datacenter "dc1" from 2 to 1 node']
---
name: rises-to-two
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 1}]}}
new: {/spec/cassandra/datacenters/0/size: 2}
expect: {verdict: allow}
---
name: stays-small-beside-a-small-addition
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters/0/size: 2
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 1}}
expect: {verdict: allow}
---
name: missing-size-is-for-the-schema
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenters/0/size: null}
expect: {verdict: allow}
---
name: cassdc-scaled-to-one
old: {base: bare}
new: {/spec/size: 1}
expect: {verdict: confirm, field: spec.size}
---
name: cassdc-scaled-by-its-cluster
old: {base: managed}
new: {/spec/size: 1}
expect: {verdict: allow}
---
name: growth-that-never-happened-undone
existing: [{base: managed, /spec/size: 1}]
old: {base: demo}
new: {/spec/cassandra/datacenters/0/size: 1}
expect: {verdict: allow}

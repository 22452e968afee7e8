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

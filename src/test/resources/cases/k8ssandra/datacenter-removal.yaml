bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}}
  cluster-with-status:
    base: cluster
    /status: {datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True', reason: '', message: ''}]}}}}
---
name: dc-removed
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: dc-never-created-removed
old:
  base: cluster-with-status
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: allow}
---
name: counts-the-nodes
old:
  base: cluster
  /spec/cassandra/datacenters/1/size: 6
  /status/datacenters: {dc1: {}, dc2: {}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters', says: ['removes datacenter "dc2"', 'Its 6 nodes']}
---
name: two-removed
old: {base: cluster, /spec/cassandra/datacenters/2: {metadata: {name: dc3}, size: 3}}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc2}, size: 3}]}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters', findings: 2, says: ['"dc1"', '"dc3"']}
---
name: keeping-volumes-is-no-exemption
old: {base: cluster, /spec/cassandra/datacenters/1/metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters'}
---
name: reordered
old: {base: cluster}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc2}, size: 3}, {metadata: {name: dc1}, size: 3}]}
expect: {verdict: allow}

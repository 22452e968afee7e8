bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: customer-orders-production-eu-west-1}
    spec:
      cassandra:
        serverVersion: 4.1.8
        storageConfig:
          cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
        datacenters: [{metadata: {name: eu}, size: 3, racks: [{name: rack-nine}]}]
---
name: dc-name-upper-case
new:
  base: cluster
  /metadata/name: demo
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/0: {metadata: {name: DC1}, size: 3}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: stem-40
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 3}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: stem-39
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/0/racks: null
expect: {verdict: allow}
---
name: name-missing
new:
  base: cluster
  /metadata/name: demo
  /spec/cassandra: {datacenters: [{size: 3}]}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name', says: ['needs a name']}
---
name: name-ends-with-dash
new:
  base: cluster
  /metadata/name: demo
  /spec/cassandra: {datacenters: [{metadata: {name: dc-}, size: 3}]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].metadata.name'
  says: ['"dc-" is not a valid', lower-case letters]
---
name: name-starts-with-digit
old:
  base: cluster
  /metadata/name: demo
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/datacenters/1: {metadata: {name: '2dc'}, size: 3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1].metadata.name'}
---
name: says-how-much-too-long
new: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: west}, size: 3}]}}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].metadata.name'
  says: ['"customer-orders-production-eu-west-1-west", which has 41 characters where 39 fit', by 2 characters]
---
name: short-cluster-name-offsets-long-object-name
new:
  base: cluster
  /spec/cassandra/clusterName: Our Orders
  /spec/cassandra/datacenters/0: {metadata: {name: west}, size: 3, datacenterName: West Coast}
expect: {verdict: allow}
---
name: faulty-datacenter-exists
old:
  base: cluster
  /metadata/name: demo
  /spec/cassandra: {datacenters: [{metadata: {name: DC1}, size: 3}]}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow, audit: ['spec.cassandra.datacenters[0].metadata.name']}
---
name: faulty-datacenter-put-back
old:
  base: cluster
  /metadata/name: demo
  /spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 3}
  /status/datacenters: {dc1: {}, DC2: {}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: DC2}, size: 3}}
expect: {verdict: allow}
---
name: stateful-set-of-52
new: {base: cluster, /spec/cassandra/datacenters/0/racks/0/name: rack-one}
expect: {verdict: allow}
---
name: stateful-set-of-53
new: {base: cluster, /spec/cassandra/datacenters/0/racks: [{name: r1}, {name: rack-nine}]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].racks'
  says: ['rack "rack-nine" is too long for datacenter "eu", whose racks can have 8 characters']
---
name: spaces-in-rack-do-not-count
new: {base: cluster, /spec/cassandra/datacenters/0/racks/0/name: Rack one 1}
expect: {verdict: allow}
---
name: inherited-rack-too-long
new:
  base: cluster
  /spec/cassandra/racks: [{name: r1}, {name: rack-nine}, {name: r2}]
  /spec/cassandra/datacenters/0/racks: null
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['"rack-nine"']}
---
name: long-rack-appended
old: {base: cluster, /spec/cassandra/datacenters/0/racks/0/name: r1}
new: {/spec/cassandra/datacenters/0/size: 6, /spec/cassandra/datacenters/0/racks/1: {name: rack-nine}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].racks'}
---
name: long-inherited-rack-appended-after-a-longer-one
old:
  base: cluster
  /spec/cassandra/racks: [{name: rack-eleven}]
  /spec/cassandra/datacenters/0/racks: null
new: {/spec/cassandra/racks/1: {name: rack-nine}, /spec/cassandra/datacenters/0/size: 6}
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['"rack-nine"']}
---
name: long-rack-exists
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/size: 6, /spec/cassandra/datacenters/0/racks/1: {name: r2}}
expect: {verdict: allow, audit: ['spec.cassandra.datacenters[0].racks']}
---
name: long-rack-moves-to-cluster-level
old: {base: cluster}
new: {/spec/cassandra/racks: [{name: rack-nine}], /spec/cassandra/datacenters/0/racks: null}
expect: {verdict: allow}
---
name: long-inherited-rack-is-new-to-added-datacenter
old:
  base: cluster
  /spec/cassandra/racks: [{name: rack-nine}]
  /spec/cassandra/datacenters/0/racks: null
new: {/spec/cassandra/datacenters/1: {metadata: {name: us}, size: 3}}
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['datacenter "us"']}
---
name: long-stem-is-reported-alone
new: {base: cluster, /spec/cassandra/datacenters/0/metadata/name: west}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].metadata.name'}
---
name: racks-of-a-faulty-datacenter-are-not-judged
old: {base: cluster, /spec/cassandra/datacenters/0: {metadata: {name: west}, size: 3, racks: [{name: r1}]}}
new: {/spec/cassandra/datacenters/0/size: 6, /spec/cassandra/datacenters/0/racks/1: {name: rack-nine}}
expect: {verdict: allow}

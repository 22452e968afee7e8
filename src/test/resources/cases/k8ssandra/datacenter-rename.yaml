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
name: dc-renamed
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/metadata/name: main}
expect: {verdict: deny, field: spec.cassandra.datacenters}
---
name: dc-added-during-decommission
old:
  base: cluster
  /status/datacenters:
    dc1: {cassandra: {conditions: [{type: Ready, status: 'True', reason: '', message: ''}]}}
    dc2:
      cassandra: {conditions: [{type: Ready, status: 'True', reason: '', message: ''}]}
      decommissionProgress: Decommissioning
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc3}, size: 3}}
expect: {verdict: deny, field: spec.cassandra.datacenters}
---
name: datacenter-name-override-changed
old: {base: cluster, /spec/cassandra/datacenters/0/datacenterName: East}
new: {/spec/cassandra/datacenters/0/datacenterName: West}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].datacenterName'}
---
name: dcs-reordered
old:
  base: cluster
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2}
    size: 5
    storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 50Gi}}}}
    datacenterName: West
new:
  /spec/cassandra/datacenters:
  - metadata: {name: dc2}
    size: 5
    storageConfig: {cassandraDataVolumeClaimSpec: {resources: {requests: {storage: 50Gi}}}}
    datacenterName: West
  - {metadata: {name: dc1}, size: 3}
expect: {verdict: allow}
---
name: replaced-is-not-also-a-removal
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
new: {/spec/cassandra/datacenters/1/metadata/name: dc3}
expect:
  verdict: deny
  field: spec.cassandra.datacenters
  says: ['removes "dc2" and adds "dc3" in one edit']
  hides: [datacenter-removal]
---
name: old-one-removed-before-new-one-exists
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
  /status/datacenters/dc1: {}
new: {/spec/cassandra/datacenters/0: null}
expect:
  verdict: deny
  field: spec.cassandra.datacenters
  says: ['"dc2" would still have to be created while "dc1" is being removed', even a decommission]
  hides: [datacenter-removal]
---
name: brings-back-the-names-in-the-status
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters/1: {metadata: {name: dc3}, size: 3}
  /status/datacenters: {dc1: {}, dc2: {}}
new: {/spec/cassandra/datacenters/1/metadata/name: dc2}
expect: {verdict: allow}
---
name: names-unchanged-while-status-differs
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc3}, size: 3}]}
  /status/datacenters: {dc1: {}, dc2: {}}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow}
---
name: added-while-another-is-pending
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}
  /status/datacenters/dc1: {}
new: {/spec/cassandra/datacenters/2: {metadata: {name: dc3}, size: 3}}
expect: {verdict: allow}
---
name: pending-one-dropped-during-decommission
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc3}, size: 3}]}
  /status/datacenters: {dc1: {}, dc2: {}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: allow}
---
name: ring-name-changes-case
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: east}]}}
new: {/spec/cassandra/datacenters/0/datacenterName: East}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].datacenterName'
  says: ['from "east" to "East" in datacenter "dc1"', Leave datacenterName as it was]
---
name: copy-of-name-set
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenters/0/datacenterName: dc1}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].datacenterName', says: ['from unset to "dc1"']}
---
name: copy-of-name-dropped-beside-a-removal
old:
  base: cluster
  /spec/cassandra:
    datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: dc1}, {metadata: {name: dc2}, size: 3}]
new: {/spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3}]}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].datacenterName', hides: ['datacenter-removal']}
---
name: empty-ring-name-dropped
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, datacenterName: ''}]}}
new: {/spec/cassandra/datacenters/0/datacenterName: null}
expect: {verdict: allow}
---
name: cluster-level-name-is-unused
old: {base: cluster, /spec/cassandra: {datacenterName: east, datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenterName: west}
expect: {verdict: allow}

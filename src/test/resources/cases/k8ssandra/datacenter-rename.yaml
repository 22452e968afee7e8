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
---
name: uncreated-dc-renamed
old: {base: demo, /status: {error: must specify either a storage secret or use role-based credentials}}
new: {/spec/cassandra/datacenters/0/metadata/name: main}
expect: {verdict: allow}
---
name: never-started-dc-renamed
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo, /status: {error: None, datacenters: {dc1: {cassandra: {cassandraOperatorProgress: Updating}}}}}
new: {/spec/cassandra/datacenters/0/metadata/name: main}
expect: {verdict: deny, field: spec.cassandra.datacenters}
---
name: ring-name-undone
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/datacenters/0/datacenterName: East}
new: {/spec/cassandra/datacenters/0/datacenterName: null}
expect: {verdict: allow}
---
name: remote-datacenter-may-exist-despite-an-empty-status
old: {base: demo, /spec/cassandra/datacenters/0/k8sContext: east, /status: {error: failed}}
new: {/spec/cassandra/datacenters/0/metadata/name: main}
expect:
  verdict: deny
  field: spec.cassandra.datacenters
  says: [refuse all further work, never started can be deleted]

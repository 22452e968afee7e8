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
name: dc-put-back-as-it-runs
existing:
  - {base: managed}
  - base: managed
    /metadata/name: west
    /status/nodeStatuses:
      demo-west-default-sts-0: {hostID: west-0}
      demo-west-default-sts-1: {hostID: west-1}
      demo-west-default-sts-2: {hostID: west-2}
old:
  base: demo
  /status:
    error: None
    datacenters:
      dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}
      west: {cassandra: {conditions: [{type: Ready, status: 'True'}]}, decommissionProgress: UpdatingReplication}
new: {/spec/cassandra/datacenters/1: {metadata: {name: west}, size: 3}}
expect: {verdict: allow}
---
name: dc-put-back-with-other-racks
existing:
  - {base: managed}
  - base: managed
    /metadata/name: west
    /status/nodeStatuses:
      demo-west-default-sts-0: {hostID: west-0}
      demo-west-default-sts-1: {hostID: west-1}
      demo-west-default-sts-2: {hostID: west-2}
old:
  base: demo
  /status:
    error: None
    datacenters:
      dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}
      west: {cassandra: {conditions: [{type: Ready, status: 'True'}]}, decommissionProgress: UpdatingReplication}
new: {/spec/cassandra/datacenters/1: {metadata: {name: west}, size: 3, racks: [{name: zz}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1]'}
---
name: dc-put-back-while-decommissioning
existing:
  - {base: managed}
  - base: managed
    /metadata/name: west
    /status/nodeStatuses:
      demo-west-default-sts-0: {hostID: west-0}
      demo-west-default-sts-1: {hostID: west-1}
      demo-west-default-sts-2: {hostID: west-2}
old:
  base: demo
  /status:
    error: None
    datacenters:
      dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}
      west: {cassandra: {conditions: [{type: Ready, status: 'True'}]}, decommissionProgress: Decommissioning}
new: {/spec/cassandra/datacenters/1: {metadata: {name: west}, size: 3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1]'}
---
name: remote-dc-put-back
existing: [{base: managed}]
old:
  base: demo
  /status:
    error: None
    datacenters:
      dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}
      west: {cassandra: {conditions: [{type: Ready, status: 'True'}]}, decommissionProgress: UpdatingReplication}
new: {/spec/cassandra/datacenters/1: {metadata: {name: west}, size: 3, k8sContext: west}}
expect: {verdict: warn, field: 'spec.cassandra.datacenters[1]'}
---
name: put-back-with-another-class
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/datacenters/0/metadata/name: dc2, /status: {datacenters: {dc1: {}, dc2: {}}}}
new:
  /spec/cassandra/datacenters/1:
    metadata: {name: dc1}
    size: 3
    storageConfig: {cassandraDataVolumeClaimSpec: {storageClassName: fast}}
expect:
  verdict: deny
  field: spec.cassandra.datacenters[1]
  says: ['storageClassName: cannot change from "standard" to "fast"']
---
name: put-back-smaller
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/datacenters/0/metadata/name: dc2, /status: {datacenters: {dc1: {}, dc2: {}}}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: dc1}, size: 1}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[1]', says: [from 3 to 1 node]}
---
name: added-after-it-left-the-status
old: {base: demo, /status: {datacenters: {dc1: {}}}}
new: {/spec/cassandra/datacenters/1: {metadata: {name: west}, size: 1}}
expect: {verdict: allow}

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
        datacenters: [{metadata: {name: dc1}, size: 9, racks: [{name: r1}, {name: r2}]}]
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
name: size-below-rack-count
old:
  base: cluster
  /spec/cassandra/racks: [{name: r1}, {name: r2}, {name: r3}, {name: r4}]
  /spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 4}
new: {/spec/cassandra/datacenters/0/size: 3}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size'}
---
name: rack-added-same-size
old:
  base: cluster
  /spec/cassandra/datacenters/0/size: 6
  /spec/cassandra/datacenters/0/racks/2: {name: r3}
new: {/spec/cassandra/datacenters/0/racks/3: {name: r4}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size'}
---
name: rack-added-too-few-nodes
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/size: 12, /spec/cassandra/datacenters/0/racks/2: {name: r3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size'}
---
name: two-racks-added-too-few-nodes
old:
  base: cluster
  /spec/cassandra/racks: [{name: r1}, {name: r2}]
  /spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 6}
new: {/spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 11, racks: [{name: r3}, {name: r4}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size'}
---
name: rack-added-enough-nodes
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/size: 13, /spec/cassandra/datacenters/0/racks/2: {name: r3}}
expect: {verdict: allow}
---
name: created-with-too-few
new:
  base: cluster
  /spec/cassandra:
    racks: [{name: r1}, {name: r2}]
    datacenters: [{metadata: {name: dc1}, size: 2, racks: [{name: r2}, {name: r3}]}]
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size', says: ['has 2 nodes for 3 racks', 'at least 3.']}
---
name: one-node-in-each-rack
new:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
  /spec/cassandra/datacenters/0/size: 3
  /spec/cassandra/datacenters/0/racks/2: {name: r3}
expect: {verdict: allow}
---
name: no-multiple-of-the-racks
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, racks: [{name: r1}, {name: r2}, {name: r3}]}]}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: allow, audit: []}
---
name: already-too-few
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 1, racks: [{name: r1}, {name: r2}, {name: r3}]}]}
new: {/spec/cassandra/datacenters/0/size: 2}
expect: {verdict: allow, audit: ['spec.cassandra.datacenters[0].size']}
---
name: states-the-minimum
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig: null
new: {/spec/cassandra/datacenters/0/racks/2: {name: r3}}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].size'
  says: ['gains 1 rack, so its size must grow from 9 to at least 13, not 9', at least 13 in this same edit]
---
name: higher-minimum-alone-is-given
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 2, racks: [{name: r1}]}]}}
new: {/spec/cassandra/datacenters/0/racks: [{name: r1}, {name: r2}, {name: r3}]}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size', says: ['gains 2 racks', 'at least 6']}
---
name: must-grow-by-one-at-least
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 1, racks: [{name: r1}, {name: r2}]}]}
new: {/spec/cassandra/datacenters/0/racks/2: {name: r3}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size', says: ['at least 2']}
---
name: grows-by-one-while-still-too-few
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 1, racks: [{name: r1}, {name: r2}]}]}
new: {/spec/cassandra/datacenters/0/size: 2, /spec/cassandra/datacenters/0/racks/2: {name: r3}}
expect: {verdict: allow}
---
name: rack-appended-to-the-default
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 5, racks: [{name: default}, {name: r2}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size', says: ['at least 6']}
---
name: missing-size-is-for-the-schema
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1}]}]}}
new: {/spec/cassandra/datacenters/0: {metadata: {name: dc1}, racks: [{name: r1}, {name: r2}, {name: r3}]}}
expect: {verdict: allow}
---
name: cassdc-fewer-nodes-than-racks
new: {base: bare, /spec/size: 2, /spec/racks: [{name: r1}, {name: r2}, {name: r3}], /status: null}
expect: {verdict: deny, field: spec.size}
---
name: stopped-dc-shrunk
old:
  base: demo
  /spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 5, stopped: true}
  /status:
    error: None
    datacenters:
      dc1:
        cassandra:
          conditions: [{type: Initialized, status: 'True'}]
          nodeStatuses:
            demo-dc1-default-sts-0: {hostID: dc1-0}
            demo-dc1-default-sts-1: {hostID: dc1-1}
            demo-dc1-default-sts-2: {hostID: dc1-2}
            demo-dc1-default-sts-3: {hostID: dc1-3}
            demo-dc1-default-sts-4: {hostID: dc1-4}
new: {/spec/cassandra/datacenters/0/size: 4}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size'}
---
name: stopped-dc-back-to-its-nodes
old:
  base: demo
  /spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 8, stopped: true}
  /status:
    error: None
    datacenters:
      dc1:
        cassandra:
          conditions: [{type: Initialized, status: 'True'}]
          nodeStatuses:
            demo-dc1-default-sts-0: {hostID: dc1-0}
            demo-dc1-default-sts-1: {hostID: dc1-1}
            demo-dc1-default-sts-2: {hostID: dc1-2}
            demo-dc1-default-sts-3: {hostID: dc1-3}
            demo-dc1-default-sts-4: {hostID: dc1-4}
new: {/spec/cassandra/datacenters/0/size: 5}
expect: {verdict: allow}
---
name: enough-growth-from-what-runs
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/datacenters/0/size: 6}
new: {/spec/cassandra/datacenters/0/racks: [{name: default}, {name: r2}]}
expect: {verdict: allow}
---
name: shrunk-while-being-stopped
old: {base: demo, /spec/cassandra/datacenters/0/size: 5}
new: {/spec/cassandra/datacenters/0/size: 4, /spec/cassandra/datacenters/0/stopped: true}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size', says: [Keep size at 5 or more]}
---
name: shrunk-while-being-started
old: {base: demo, /spec/cassandra/datacenters/0/size: 5, /spec/cassandra/datacenters/0/stopped: true}
new: {/spec/cassandra/datacenters/0/size: 4, /spec/cassandra/datacenters/0/stopped: false}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size'}
---
name: uncreated-and-stopped-shrunk
old: {base: demo, /spec/cassandra/datacenters/0/stopped: true, /status: {error: failed}}
new: {/spec/cassandra/datacenters/0/size: 1}
expect: {verdict: allow}
---
name: stopped-cassdc-shrunk
old: {base: bare, /spec/stopped: true, /spec/size: 4}
new: {/spec/size: 2}
expect: {verdict: deny, field: spec.size, says: [Keep size at 3 or more]}
---
name: scaled-to-zero
old: {base: demo}
new: {/spec/cassandra/datacenters/0/size: 0}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].size', says: ['keep the size and set stopped: true']}

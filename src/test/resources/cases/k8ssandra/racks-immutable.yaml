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
name: rack-renamed
old: {base: cluster, /spec/cassandra/datacenters/0/racks: [{name: r1}, {name: r2}, {name: r3}]}
new: {/spec/cassandra/datacenters/0/racks/2/name: zone-c}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].racks'}
---
name: rack-removed
old:
  base: cluster
  /spec/cassandra/racks: [{name: r1}, {name: r2}, {name: r3}]
  /spec/cassandra/datacenters/0/size: 6
new: {/spec/cassandra/racks/2: null, /spec/cassandra/datacenters/0/size: 4}
expect: {verdict: deny, field: spec.cassandra.racks}
---
name: racks-named-on-rackless-dc
old: {base: cluster}
new: {/spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 9, racks: [{name: r1}, {name: r2}, {name: r3}]}}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].racks'}
---
name: rack-default-spelled-out
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/racks: [{name: default}]}
expect: {verdict: allow}
---
name: racks-union-unchanged
old: {base: cluster, /spec/cassandra/racks: [{name: r1}, {name: r2}, {name: r3}]}
new: {/spec/cassandra/datacenters/0/racks: [{name: r3, nodeAffinityLabels: {disk: ssd}}, {name: r1}]}
expect: {verdict: allow}
---
name: reordered
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1}, {name: r2}]}]}
new: {/spec/cassandra/datacenters/0/racks: [{name: r2}, {name: r1}]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].racks'
  says: ['moves rack "r1" of datacenter "dc1": its racks would go from ["r1", "r2"] to ["r2", "r1"] [']
---
name: case-changed
old:
  base: cluster
  /spec/cassandra: {racks: [{name: r1}, {name: r2}], datacenters: [{metadata: {name: dc1}, size: 6}]}
new: {/spec/cassandra/racks/1/name: R2}
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['drops rack "r2"'], hides: ['come first']}
---
name: all-dropped
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1}]}]}}
new: {/spec/cassandra/datacenters/0/racks: null}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].racks', says: ['to ["default"]']}
---
name: explains-the-implicit-rack
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6}]}}
new: {/spec/cassandra/racks: [{name: r1}]}
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['["default"] (as it names none)']}
---
name: inherited-rack-lands-before-own
old:
  base: cluster
  /spec/cassandra: {racks: [{name: r1}], datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r2}]}]}
new: {/spec/cassandra/racks/1: {name: r3}}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].racks'
  says: ['["r1", "r3", "r2"] (those of spec.cassandra.racks come first)']
  hides: [size-unworkable]
---
name: long-lists-are-cut
old:
  base: cluster
  /spec/cassandra:
    datacenters:
    - metadata: {name: dc1}
      size: 12
      racks:
      - {name: r1}
      - {name: r2}
      - {name: r3}
      - {name: r4}
      - {name: r5}
      - {name: r6}
      - {name: r7}
      - {name: r8}
      - {name: r9}
      - {name: r10}
      - {name: r11}
      - {name: r12}
new:
  /spec/cassandra/datacenters/0/racks:
  - {name: r1}
  - {name: r2}
  - {name: r3}
  - {name: r4}
  - {name: r5}
  - {name: r6}
  - {name: r7}
  - {name: r8}
  - {name: r9}
  - {name: r10}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].racks', says: ['"r10" and 2 more] to', '"r10"] [']}
---
name: appended-to-the-default-rack
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6}]}}
new: {/spec/cassandra/datacenters/0: {metadata: {name: dc1}, size: 12, racks: [{name: default}, {name: r2}]}}
expect: {verdict: allow}
---
name: default-dropped
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: default}]}]}}
new: {/spec/cassandra/datacenters/0/racks: null}
expect: {verdict: allow}
---
name: moved-between-levels
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1}, {name: r2}]}]}
new: {/spec/cassandra/racks: [{name: r1}], /spec/cassandra/datacenters/0/racks/0: null}
expect: {verdict: allow}
---
name: zone-changed
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1, zone: a}]}]}}
new: {/spec/cassandra/datacenters/0/racks: [{name: r1, zone: b}, {name: r2}]}
expect:
  verdict: deny
  field: 'spec.cassandra.datacenters[0].racks'
  says: ['zone of rack "r1" in datacenter "dc1" cannot change from "a" to "b"', Leave the zone]
  hides: [size-unworkable]
---
name: inherited-zone-set
old: {base: cluster, /spec/cassandra: {racks: [{name: r1}], datacenters: [{metadata: {name: dc1}, size: 6}]}}
new: {/spec/cassandra/racks/0/zone: a}
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['from unset to "a"']}
---
name: zone-set-on-the-default-rack
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6}]}}
new: {/spec/cassandra/datacenters/0/racks: [{name: default, zone: a}]}
expect: {verdict: deny, field: 'spec.cassandra.datacenters[0].racks'}
---
name: zone-override-dropped
old:
  base: cluster
  /spec/cassandra:
    racks: [{name: r1, zone: a}]
    datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1, zone: b}]}]
new: {/spec/cassandra/datacenters/0/racks: null}
expect: {verdict: deny, field: 'spec.cassandra.racks', says: ['from "b" to "a"']}
---
name: inherited-zone-is-overridden
old:
  base: cluster
  /spec/cassandra:
    racks: [{name: r1, zone: a}]
    datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1, zone: c}]}]
new: {/spec/cassandra/racks/0/zone: b}
expect: {verdict: allow}
---
name: zone-cleared
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1, zone: a}]}]}}
new: {/spec/cassandra/datacenters/0/racks/0/zone: null}
expect: {verdict: allow}
---
name: zone-moved-between-levels
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1, zone: a}]}]}}
new: {/spec/cassandra/racks: [{name: r1, zone: a}], /spec/cassandra/datacenters/0/racks/0/zone: null}
expect: {verdict: allow}
---
name: appended-rack-has-a-zone
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 6, racks: [{name: r1}]}]}}
new: {/spec/cassandra/datacenters/0/size: 12, /spec/cassandra/datacenters/0/racks/1: {name: r2, zone: b}}
expect: {verdict: allow}
---
name: only-inherited-rack-renamed
old: {base: cluster, /spec/cassandra: {racks: [{name: r1}], datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/racks/0/name: r2}
expect: {verdict: deny, field: spec.cassandra.racks}
---
name: cassdc-rack-renamed
old: {base: bare, /spec/racks: [{name: r1}, {name: r2}]}
new: {/spec/racks/1/name: r3}
expect: {verdict: deny, field: spec.racks}
---
name: cassdc-rack-appended
old: {base: bare, /spec/racks: [{name: r1}, {name: r2}]}
new: {/spec/size: 4, /spec/racks/2: {name: r3}}
expect: {verdict: allow}
---
name: stuck-racks-undone
existing: [{base: managed}]
old:
  base: demo
  /spec/cassandra/datacenters/0/racks: [{name: r1}, {name: r2}, {name: r3}]
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/datacenters/0/racks: null}
expect: {verdict: allow}
---
name: cassdc-racks-named-before-any-start
old: {base: bare, /status: {cassandraOperatorProgress: Updating}}
new: {/spec/racks: [{name: r1}]}
expect: {verdict: warn, field: spec.racks, says: [create it again from this spec]}

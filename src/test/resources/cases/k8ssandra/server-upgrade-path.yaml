bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec:
      cassandra:
        serverVersion: 4.1.8
        config: {cassandraYaml: {num_tokens: 16}}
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
name: server-type-changed
old:
  base: cluster
  /spec/cassandra/config: null
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/cassandra/serverVersion: 6.8.50, /spec/cassandra/serverType: dse}
expect: {verdict: confirm, field: spec.cassandra.serverType}
---
name: server-version-downgraded
old:
  base: cluster
  /spec/cassandra/config: null
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
new: {/spec/cassandra/serverVersion: 4.0.17}
expect: {verdict: confirm, field: spec.cassandra.serverVersion}
---
name: server-version-skips-major
old:
  base: cluster
  /spec/cassandra/serverVersion: 3.11.17
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/config/cassandraYaml/num_tokens: 256
new: {/spec/cassandra/datacenters/0/serverVersion: 5.0.4}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[0].serverVersion'}
---
name: server-patch-rollback-and-canary
old:
  base: cluster
  /spec/cassandra:
    serverVersion: 4.0.17
    storageConfig:
      cassandraDataVolumeClaimSpec:
        storageClassName: standard
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: 10Gi}}
    datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]
new: {/spec/cassandra/serverVersion: 4.0.9, /spec/cassandra/datacenters/1/serverVersion: 5.0.4}
expect: {verdict: allow}
---
name: type-change-is-reported-alone
old:
  base: cluster
  /spec/cassandra/serverVersion: 6.8.50
  /spec/cassandra/serverType: dse
new: {/spec/cassandra/serverVersion: 1.1.0, /spec/cassandra/serverType: hcd}
expect: {verdict: confirm, field: 'spec.cassandra.serverType', says: ['from "dse" to "hcd"', 'migration guide']}
---
name: major-downgraded
old: {base: cluster, /spec/cassandra/serverVersion: 5.0.4}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect:
  verdict: confirm
  field: spec.cassandra.serverVersion
  says: ['downgrades datacenter "dc1" from "5.0.4" to "4.1.8"', restore a backup]
---
name: override-removed
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.0.17
  /spec/cassandra/datacenters/0/serverVersion: 4.1.8
new: {/spec/cassandra/datacenters/0/serverVersion: null}
expect: {verdict: confirm, field: 'spec.cassandra.serverVersion'}
---
name: dse-downgraded
old:
  base: cluster
  /spec/cassandra/serverVersion: 6.9.0
  /spec/cassandra/serverType: dse
new: {/spec/cassandra/serverVersion: 6.8.50}
expect: {verdict: confirm, field: 'spec.cassandra.serverVersion'}
---
name: names-the-next-major
old: {base: cluster, /spec/cassandra/serverVersion: 3.11.17}
new: {/spec/cassandra/serverVersion: 5.0.4}
expect:
  verdict: confirm
  field: spec.cassandra.serverVersion
  says: [Upgrade to 4.x first, 'upgrades datacenter "dc1" from', '", skipping a major version']
---
name: dse-may-skip-majors
old:
  base: cluster
  /spec/cassandra/serverVersion: 5.1.0
  /spec/cassandra/serverType: dse
new: {/spec/cassandra/serverVersion: 7.0.0}
expect: {verdict: allow}
---
name: minors-compare-as-numbers
old: {base: cluster, /spec/cassandra/serverVersion: 3.9.0}
new: {/spec/cassandra/serverVersion: 3.11.17}
expect: {verdict: allow}
---
name: suffix-changed
old: {base: cluster, /spec/cassandra/serverVersion: 5.0.0}
new: {/spec/cassandra/serverVersion: 'v5.0.0-rc1+build.5'}
expect: {verdict: allow}
---
name: type-spelled-out
old: {base: cluster}
new: {/spec/cassandra/serverType: cassandra}
expect: {verdict: allow}
---
name: old-version-unusable
old: {base: cluster, /spec/cassandra/serverVersion: x5.0.4}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: allow}
---
name: no-datacenter-kept
old: {base: cluster, /spec/cassandra: {datacenters: []}}
new:
  /spec/cassandra:
    serverType: dse
    serverVersion: 6.8.50
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    datacenters: [{metadata: {name: dc1}, size: 3}]
expect: {verdict: allow}
---
name: cassdc-downgraded
old: {base: bare}
new: {/spec/serverVersion: 3.11.17}
expect: {verdict: confirm, field: spec.serverVersion}
---
name: cassdc-patch-reverted
old: {base: bare}
new: {/spec/serverVersion: 4.1.7}
expect: {verdict: allow}
---
name: unapplied-upgrade-undone
existing: [{base: managed}]
old:
  base: demo
  /spec/cassandra/serverVersion: 5.0.4
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: allow}
---
name: applied-upgrade-undone
existing: [{base: managed, /spec/serverVersion: 5.0.4}]
old:
  base: demo
  /spec/cassandra/serverVersion: 5.0.4
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
new: {/spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: confirm, field: spec.cassandra.serverVersion}
---
name: type-undone
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/serverType: dse, /spec/cassandra/serverVersion: 6.8.4}
new: {/spec/cassandra/serverType: cassandra, /spec/cassandra/serverVersion: 4.1.8}
expect: {verdict: allow}
---
name: type-undone-to-a-lower-version
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/serverType: dse, /spec/cassandra/serverVersion: 6.8.4}
new: {/spec/cassandra/serverType: cassandra, /spec/cassandra/serverVersion: 4.0.9}
expect: {verdict: confirm, field: spec.cassandra.serverVersion, says: [from "4.1.8" to "4.0.9"]}
---
name: downgraded-before-any-start
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new: {/spec/cassandra/serverVersion: 4.0.9}
expect: {verdict: allow}

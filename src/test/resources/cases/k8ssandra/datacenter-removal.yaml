bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}}
  cluster-with-status:
    base: cluster
    /status: {datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True', reason: '', message: ''}]}}}}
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
---
name: stopped-datacenter-removed
old: {base: demo, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3, stopped: true}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: confirm, field: spec.cassandra.datacenters, says: [would not be decommissioned, Start it first]}
---
name: never-started-datacenter-removed
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}}
new: {/spec/cassandra/datacenters/0: null}
expect: {verdict: allow}
---
name: uncreated-datacenter-removed
old: {base: demo, /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}, /status: {error: failed}}
new: {/spec/cassandra/datacenters/1: null}
expect: {verdict: allow}

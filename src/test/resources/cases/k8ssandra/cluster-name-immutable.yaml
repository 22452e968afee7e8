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
name: cluster-name-changed
old: {base: cluster, /spec/cassandra/clusterName: Orders}
new: {/spec/cassandra/clusterName: orders}
expect: {verdict: deny, field: spec.cassandra.clusterName}
---
name: cluster-name-spelled-out
old: {base: cluster}
new: {/spec/cassandra/clusterName: demo}
expect: {verdict: allow}
---
name: set-to-another-name
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/clusterName: orders}
expect: {verdict: deny, field: 'spec.cassandra.clusterName', says: ['from "demo" (the object''s name) to "orders" [']}
---
name: dropped
old: {base: cluster, /spec/cassandra: {clusterName: orders, datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/clusterName: null}
expect: {verdict: deny, field: 'spec.cassandra.clusterName'}
---
name: copy-dropped
old: {base: cluster, /spec/cassandra: {clusterName: demo, datacenters: [{metadata: {name: dc1}, size: 3}]}}
new: {/spec/cassandra/clusterName: null}
expect: {verdict: allow}
---
name: no-datacenter-kept
old: {base: cluster, /spec/cassandra: {datacenters: []}}
new:
  /spec/cassandra:
    serverVersion: 4.1.8
    storageConfig: {cassandraDataVolumeClaimSpec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
    clusterName: orders
    datacenters: [{metadata: {name: dc1}, size: 3}]
expect: {verdict: allow}
---
name: default-secret-is-not-reported-too
old:
  base: cluster
  /spec/cassandra: {superuserSecretRef: {name: demo-superuser}, datacenters: [{metadata: {name: dc1}, size: 3}]}
new: {/spec/cassandra/superuserSecretRef: null, /spec/cassandra/clusterName: orders}
expect: {verdict: deny, field: 'spec.cassandra.clusterName', hides: ['superuser-secret']}
---
name: rename-undone
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/clusterName: other}
new: {/spec/cassandra/clusterName: null}
expect: {verdict: allow}
---
name: object-of-another-owner-is-not-what-runs
existing:
  - {base: managed, /metadata/labels: {k8ssandra.io/cluster-name: demo, k8ssandra.io/cluster-namespace: elsewhere}}
old: {base: demo, /spec/cassandra/clusterName: other}
new: {/spec/cassandra/clusterName: null}
expect: {verdict: deny, field: spec.cassandra.clusterName}

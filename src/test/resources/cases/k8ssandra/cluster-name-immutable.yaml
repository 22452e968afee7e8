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

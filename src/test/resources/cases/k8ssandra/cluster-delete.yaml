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
        datacenters: [{metadata: {name: dc1, annotations: {cassandra.datastax.com/delete-pvc: 'false'}}, size: 3}]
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
name: delete-cluster
old: {base: cluster, /spec/cassandra/datacenters/0/metadata: {name: dc1}}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: delete-colliding-cluster
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra/datacenters/0/metadata: {name: dc1}
old: {base: cluster}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: delete-keeping-volumes
old:
  base: cluster
  /spec/cassandra/metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}
  /spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]
expect: {verdict: allow}
---
name: delete-by-namespace-controller
user: system:serviceaccount:kube-system:namespace-controller
old:
  base: cluster
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec/storageClassName: null
  /spec/cassandra/datacenters/0/metadata: {name: dc1}
expect: {verdict: allow}
---
name: one-datacenter-keeps-its-volumes
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/1: {metadata: {name: dc2}, size: 3}
expect:
  verdict: confirm
  field: spec.cassandra.datacenters
  says: ['the data of 1 datacenter: "dc2"', 'stopped: true']
---
name: each-datacenter-keeps-its-volumes
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig: null
  /spec/cassandra/datacenters/1:
    metadata: {name: dc2, annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
    size: 3
expect: {verdict: allow}
---
name: annotation-must-be-exact
old:
  base: cluster
  /spec/cassandra:
    datacenters: [{metadata: {name: dc1, annotations: {cassandra.datastax.com/delete-pvc: 'False'}}, size: 3}]
expect: {verdict: confirm, field: 'spec.cassandra.datacenters'}
---
name: cluster-level-annotation-wins
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig: null
  /spec/cassandra/metadata/annotations: {cassandra.datastax.com/delete-pvc: 'true'}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters'}
---
name: object-annotation-does-not-count
old:
  base: cluster
  /metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters'}
---
name: external-datacenters-discard-own-annotations
old:
  base: cluster
  /spec/externalDatacenters: [legacy]
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig: null
expect: {verdict: confirm, field: 'spec.cassandra.datacenters'}
---
name: external-datacenters-keep-cluster-level-annotations
old:
  base: cluster
  /spec:
    externalDatacenters: [legacy]
    cassandra:
      metadata: {annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
      datacenters: [{metadata: {name: dc1}, size: 3}]
expect: {verdict: allow}
---
name: no-datacenters
old: {base: cluster, /spec/cassandra: {datacenters: []}}
expect: {verdict: allow}
---
name: already-terminating
old:
  base: cluster
  /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
expect: {verdict: allow}
---
name: names-the-other-cluster
existing:
- base: cluster
  /metadata/name: first
  /metadata/namespace: shop
  /spec/cassandra:
    datacenters: [{metadata: {name: dc1, namespace: default}, size: 3}, {metadata: {name: dc2}, size: 3}]
old: {base: cluster, /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
expect:
  verdict: confirm
  field: spec.cassandra.datacenters
  says: ['also deletes datacenter "dc1" of K8ssandraCluster "shop/first"', "other cluster's data would be deleted"]
  hides: [dc2]
---
name: shared-stem-deletes-nothing-else
existing:
- base: cluster
  /metadata/name: shop-eu
  /spec/cassandra: {datacenters: [{metadata: {name: west}, size: 3}]}
old:
  base: cluster
  /metadata/name: shop
  /spec/cassandra:
    datacenters: [{metadata: {name: eu-west, annotations: {cassandra.datastax.com/delete-pvc: 'false'}}, size: 3}]
expect: {verdict: allow}
---
name: same-name-in-other-context
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3, k8sContext: west}]}
old:
  base: cluster
  /spec/cassandra/serverVersion: null
  /spec/cassandra/storageConfig: null
expect: {verdict: allow}
---
name: collision-names-the-own-losses-too
existing:
- base: cluster
  /metadata/name: first
  /spec/cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}
old:
  base: cluster
  /spec/cassandra: {datacenters: [{metadata: {name: dc2}, size: 3}, {metadata: {name: dc1}, size: 3}]}
expect:
  verdict: confirm
  field: spec.cassandra.datacenters
  says: ['the data of 2 datacenters: "dc1", "dc2", and also deletes datacenter "dc1" of']
---
name: keep-annotation-has-not-arrived
existing: [{base: managed}]
old:
  base: demo
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: keep-annotation-has-arrived
existing: [{base: managed, /metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}}]
old:
  base: demo
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
  /status: {error: None, datacenters: {dc1: {cassandra: {conditions: [{type: Ready, status: 'True'}]}}}}
expect: {verdict: allow}
---
name: uncreated-cluster-deleted
old: {base: demo, /status: {error: must specify either a storage secret or use role-based credentials}}
expect: {verdict: allow}
---
name: never-started-cluster-deleted
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo, /status: {error: None, datacenters: {dc1: {cassandra: {cassandraOperatorProgress: Updating}}}}}
expect: {verdict: allow}
---
name: failing-cluster-with-data-deleted
existing: [{base: managed}]
old: {base: demo, /status: {error: must specify either a storage secret or use role-based credentials}}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: annotation-is-said-to-be-late
existing: [{base: managed}]
old: {base: demo, /spec/cassandra/datacenters/0/metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
expect: {verdict: confirm, field: spec.cassandra.datacenters, says: [has not arrived on CassandraDatacenter "dc1"]}
---
name: uncreated-beside-an-unmanaged-namesake
existing: [{base: bare}]
old: {base: demo, /status: {error: failed}}
expect: {verdict: confirm, field: spec.cassandra.datacenters}
---
name: remote-datacenter-goes-by-the-spec
existing: [{base: managed}]
old:
  base: demo
  /spec/cassandra/datacenters/0/k8sContext: east
  /spec/cassandra/metadata: {annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
expect: {verdict: allow}

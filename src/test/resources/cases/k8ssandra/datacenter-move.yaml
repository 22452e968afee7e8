bases:
  cluster:
    apiVersion: k8ssandra.io/v1alpha1
    kind: K8ssandraCluster
    metadata: {name: demo}
    spec: {cassandra: {datacenters: [{metadata: {name: dc1}, size: 3}]}}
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
name: dc-context-changed
old:
  base: cluster
  /spec/cassandra/serverVersion: 4.1.8
  /spec/cassandra/storageConfig/cassandraDataVolumeClaimSpec:
    storageClassName: standard
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 10Gi}}
  /spec/cassandra/datacenters/0/k8sContext: east
new: {/spec/cassandra/datacenters/0/k8sContext: west}
expect: {verdict: confirm, field: 'spec.cassandra.datacenters[0].k8sContext'}
---
name: context-set
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/k8sContext: west}
expect:
  verdict: confirm
  field: 'spec.cassandra.datacenters[0].k8sContext'
  says: ['from the operator''s own Kubernetes cluster to context "west"']
---
name: namespace-changed
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/metadata/namespace: data}
expect:
  verdict: confirm
  field: 'spec.cassandra.datacenters[0].metadata.namespace'
  says: ['datacenter "dc1" from namespace "default" to "data"', in the new namespace]
---
name: both-changed
old:
  base: cluster
  /spec/cassandra/datacenters:
  - {metadata: {name: dc2}, size: 3}
  - {metadata: {name: dc1, namespace: data}, size: 3, k8sContext: east}
new: {/spec/cassandra/datacenters: [{metadata: {name: dc1}, size: 3}, {metadata: {name: dc2}, size: 3}]}
expect:
  verdict: confirm
  field: 'spec.cassandra.datacenters[0].metadata.namespace'
  findings: 2
  says: ['spec.cassandra.datacenters[0].k8sContext']
---
name: empty-context-spelled-out
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/k8sContext: ''}
expect: {verdict: allow}
---
name: own-namespace-spelled-out
old: {base: cluster}
new: {/spec/cassandra/datacenters/0/metadata/namespace: default}
expect: {verdict: allow}
---
name: own-namespace-dropped
old: {base: cluster, /spec/cassandra/datacenters/0/metadata/namespace: default}
new: {/spec/cassandra/datacenters/0/metadata: {name: dc1}}
expect: {verdict: allow}
---
name: never-started-datacenter-moved
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}]
old: {base: demo}
new: {/spec/cassandra/datacenters/0/metadata/namespace: west}
expect: {verdict: allow}

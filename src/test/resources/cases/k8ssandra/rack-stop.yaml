bases:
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
  rack:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: demo-dc1-default-sts
      labels: {cassandra.datastax.com/datacenter: dc1, cassandra.datastax.com/rack: default}
    spec: {replicas: 3}
    status: {readyReplicas: 3}
---
name: rack-statefulset-deleted
existing: [{base: bare}]
old: {base: rack}
expect: {verdict: confirm, field: metadata.name}
---
name: broken-rack-statefulset-deleted
existing: [{base: bare}]
old: {base: rack, /status/readyReplicas: 1}
expect: {verdict: allow}
---
name: rack-statefulset-without-datacenter
old: {base: rack}
expect: {verdict: allow}
---
name: orphan-delete
orphan: true
existing: [{base: bare}]
old: {base: rack}
expect: {verdict: allow}
---
name: datacenter-is-stopping
existing: [{base: bare, /spec/stopped: true}]
old: {base: rack}
expect: {verdict: allow}
---
name: owner-is-being-deleted
existing: [{base: managed}, {base: demo, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: rack}
expect: {verdict: allow}
---
name: name-only-begins-like-a-nodes
existing: [{base: bare}]
old: {base: rack, /metadata/name: demo-dc1}
expect: {verdict: allow}
---
name: scaled-down-by-two
scale: true
existing: [{base: bare}]
old: {base: rack}
new: {/spec/replicas: 1}
expect: {verdict: confirm, field: spec.replicas}
---
name: scaled-down-by-one
scale: true
existing: [{base: bare}]
old: {base: rack}
new: {/spec/replicas: 2}
expect: {verdict: allow}
---
name: replicas-edited-as-the-operator-does
existing: [{base: bare}]
old: {base: rack}
new: {/spec/replicas: 0}
expect: {verdict: allow}

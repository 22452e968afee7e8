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
  claim:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: server-data-demo-dc1-default-sts-1, labels: {cassandra.datastax.com/datacenter: dc1}}
    status: {phase: Bound}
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
name: cassdc-deleted
old: {base: bare}
expect: {verdict: confirm, field: metadata.name}
---
name: cassdc-without-status-deleted
old: {base: bare, /status: null}
expect: {verdict: confirm, field: metadata.name}
---
name: cassdc-deleted-keeping-claims
old: {base: bare, /metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}}
expect: {verdict: allow}
---
name: cassdc-decommissioned-keeping-claims
old:
  base: bare
  /metadata/annotations:
    cassandra.datastax.com/delete-pvc: 'false'
    cassandra.datastax.com/decommission-on-delete: 'true'
expect: {verdict: confirm, field: metadata.name}
---
name: cassdc-deleted-under-its-cluster
existing: [{base: demo}]
old: {base: managed}
expect: {verdict: confirm, field: metadata.name}
---
name: cassdc-dropped-by-its-cluster
existing: [{base: demo, /spec/cassandra/datacenters/0/metadata/name: dc2}]
old: {base: managed, /metadata/annotations: {cassandra.datastax.com/decommission-on-delete: 'true'}}
expect: {verdict: allow}
---
name: cassdc-left-behind-by-a-move
existing: [{base: demo, /spec/cassandra/datacenters/0/metadata/namespace: elsewhere}]
old: {base: managed}
expect: {verdict: confirm, field: metadata.name}
---
name: cassdc-remote-deleted-by-hand
old: {base: managed, /metadata/finalizers: [k8ssandracluster.k8ssandra.io/finalizer]}
expect: {verdict: confirm, field: metadata.name}
---
name: cassdc-remote-released
old: {base: managed}
expect: {verdict: allow}
---
name: cassdc-never-started-deleted
old: {base: bare, /status: {cassandraOperatorProgress: Updating}}
expect: {verdict: allow}
---
name: cassdc-never-started-over-old-claims
existing: [{base: claim}]
old: {base: bare, /status: {cassandraOperatorProgress: Updating}}
expect: {verdict: confirm, field: metadata.name}
---
name: listed-one-is-made-again
existing: [{base: demo}]
old: {base: managed}
expect: {verdict: confirm, field: metadata.name, says: ['make it again, empty', K8ssandraCluster]}
---
name: owner-is-being-deleted
existing: [{base: demo, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: managed}
expect: {verdict: allow}
---
name: owner-in-another-namespace-is-being-deleted
existing: [{base: demo, /metadata/namespace: control, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old:
  base: managed
  /metadata/labels/k8ssandra.io~1cluster-namespace: control
  /metadata/finalizers: [k8ssandracluster.k8ssandra.io/finalizer]
expect: {verdict: allow}
---
name: decommissioned-while-still-listed
existing: [{base: demo}]
old: {base: managed, /metadata/annotations: {cassandra.datastax.com/decommission-on-delete: ''}}
expect: {verdict: confirm, field: metadata.name, says: [decommissions its nodes]}
---
name: never-started-with-younger-claims
existing: [{base: claim, /metadata/creationTimestamp: '2026-01-01T00:00:01Z'}]
old: {base: bare, /metadata/creationTimestamp: '2026-01-01T00:00:00Z', /status: {cassandraOperatorProgress: Updating}}
expect: {verdict: allow}
---
name: older-claims-under-its-ring-name
existing: [{base: claim, /metadata/labels: {cassandra.datastax.com/datacenter: East}}]
old: {base: bare, /spec/datacenterName: East, /status: {cassandraOperatorProgress: Updating}}
expect: {verdict: confirm, field: metadata.name}

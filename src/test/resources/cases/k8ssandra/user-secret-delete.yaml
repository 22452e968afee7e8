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
  secret:
    apiVersion: v1
    kind: Secret
    metadata: {name: demo-superuser, labels: {cassandra.datastax.com/watched: 'true'}}
    data: {username: YWRtaW4=, password: ZXhhbXBsZS0x}
---
name: superuser-secret-deleted
existing: [{base: bare, /spec/superuserSecretName: admin}]
old: {base: secret, /metadata/name: admin}
expect: {verdict: confirm, field: metadata.name}
---
name: generated-superuser-secret-deleted
existing: [{base: bare}]
old: {base: secret}
expect: {verdict: confirm, field: metadata.name}
---
name: user-secret-deleted
existing: [{base: bare, /spec/users: [{secretName: app, superuser: false}]}]
old: {base: secret, /metadata/name: app}
expect: {verdict: confirm, field: metadata.name}
---
name: former-user-secret-deleted
existing: [{base: bare}]
old: {base: secret, /metadata/name: app}
expect: {verdict: allow}
---
name: superuser-secret-left-behind
old: {base: secret}
expect: {verdict: allow}
---
name: superuser-secret-of-dc-that-keeps-claims
existing: [{base: bare, /metadata/annotations: {cassandra.datastax.com/delete-pvc: 'false'}}]
old: {base: secret}
expect: {verdict: confirm, field: metadata.name}
---
name: superuser-secret-of-never-started-dc
existing: [{base: bare, /status: {cassandraOperatorProgress: Updating}}]
old: {base: secret}
expect: {verdict: warn, field: metadata.name}
---
name: datacenter-is-being-deleted
existing: [{base: bare, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: secret}
expect: {verdict: warn, field: metadata.name, says: [cannot finish deleting]}
---
name: owner-is-being-deleted
existing: [{base: managed}, {base: demo, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: secret}
expect: {verdict: warn, field: metadata.name}
---
name: another-datacenter-still-needs-it
existing: [{base: managed, /status: {cassandraOperatorProgress: Updating}}, {base: bare, /metadata/name: dc2}]
old: {base: secret}
expect: {verdict: confirm, field: metadata.name, says: [CassandraDatacenter "dc2"], hides: [ZXhhbXBsZS0x, example-1]}
---
name: not-watched
existing: [{base: bare}]
old: {base: secret, /metadata/labels: null}
expect: {verdict: allow}
---
name: copy-in-another-datacenters-namespace
existing: [{base: managed}, {base: demo}]
old: {base: secret, /metadata/labels: {k8ssandra.io/replicated-by: k8ssandracluster-controller}}
expect: {verdict: confirm, field: metadata.name}

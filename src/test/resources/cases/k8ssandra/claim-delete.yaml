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
---
name: cassandra-claim-of-running-node
existing: [{base: bare}]
old: {base: claim}
expect: {verdict: confirm, field: metadata.name}
---
name: cassandra-claim-of-stopped-node
existing: [{base: bare, /spec/stopped: true}]
old: {base: claim}
expect: {verdict: confirm, field: metadata.name}
---
name: cassandra-claim-being-replaced
existing: [{base: bare, /status/nodeReplacements: [demo-dc1-default-sts-1]}]
old: {base: claim}
expect: {verdict: allow}
---
name: cassandra-claim-during-scale-down
existing:
  - base: bare
    /status/conditions/1: {type: ScalingDown, status: 'True'}
    /status/nodeStatuses/demo-dc1-default-sts-3: {hostID: dc1-3}
old: {base: claim, /metadata/name: server-data-demo-dc1-default-sts-3}
expect: {verdict: allow}
---
name: cassandra-claim-of-no-node
existing: [{base: bare}]
old: {base: claim, /metadata/name: server-data-demo-dc1-default-sts-7}
expect: {verdict: allow}
---
name: cassandra-claim-left-behind
old: {base: claim}
expect: {verdict: allow}
---
name: cassandra-claim-unbound
existing: [{base: bare}]
old: {base: claim, /status/phase: Pending}
expect: {verdict: allow}
---
name: cassandra-claim-of-extra-volume
existing: [{base: bare}]
old: {base: claim, /metadata/name: commitlog-demo-dc1-default-sts-1}
expect: {verdict: allow}
---
name: datacenter-is-being-deleted
existing: [{base: bare, /metadata/deletionTimestamp: '2026-01-01T00:00:00Z'}]
old: {base: claim}
expect: {verdict: allow}
---
name: pod-that-never-joined
existing: [{base: bare, /status/nodeStatuses/demo-dc1-default-sts-1: {ip: 10.0.0.1}}]
old: {base: claim}
expect: {verdict: allow}
---
name: claim-without-the-label
existing: [{base: bare}]
old: {base: claim, /metadata/labels: null}
expect: {verdict: allow}
---
name: operators-delete-that-cannot-be-checked
unreadable: [cassandradatacenters]
user: system:serviceaccount:db:cass-operator
old: {base: claim}
expect: {verdict: allow}
